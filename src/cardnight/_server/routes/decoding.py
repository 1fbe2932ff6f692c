"""Reading the JSON that a browser sends."""

from typing import TypeVar

import msgspec

from ..refusals import Refused

T = TypeVar("T")
_LONGEST_COMPLAINT = 120  # it may quote the sender


def decoded(text: str | bytes, decoder: msgspec.json.Decoder[T]) -> T:
    try:
        return decoder.decode(text)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refused(f"That is not understood: {error!s:.{_LONGEST_COMPLAINT}}.") from None
