"""Reading a rules file, however it was saved."""

import codecs
from pathlib import Path

from cardnight._core.limits import MOST_FILE_BYTES
from cardnight._core.wording import shortened

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: Path) -> str:
    return decoded(read_bytes(path), path)


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_FILE_BYTES + 1)
    except OSError as error:
        reason = error.strerror or error
        raise ValueError(f"Cannot read {shortened(str(path), 500)}: {reason}.") from None
    if len(data) > MOST_FILE_BYTES:
        raise ValueError(f"{path} is too large: a rules file may have {MOST_FILE_BYTES:,} bytes.")
    return data


def decoded(data: bytes, path: Path) -> str:
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise ValueError(f"{path} is not a text file. Save the rules as plain text.")


def _likely_encodings(data: bytes) -> list[str]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return [encoding]
    # Unmarked UTF-16 shows itself by the zero byte beside each plain letter.
    for encoding, high_bytes in (("utf-16-le", data[1::2]), ("utf-16-be", data[::2])):
        if high_bytes.count(0) > len(high_bytes) / 2:
            return [encoding]
    return ["utf-8-sig", "cp1252"]
