"""Where pages meet the grammar. Without numbers, only it can tell where a wrapped rule ends."""

from collections.abc import Iterator

from ..nodes import Rules
from .lines import Line
from .pages import Page
from .sentences import Unreadable, read_sentences


def attempt(text: str) -> Rules | Unreadable:
    try:
        return read_sentences(text)
    except Unreadable as error:
        return error


def reads(text: str) -> bool:
    """Asked a few times a line where wrapping is in doubt, so refusing should be quick."""
    return not isinstance(attempt(text), Unreadable)


def read_lines(page: Page) -> Iterator[tuple[Line, Rules | Unreadable]]:
    return ((rule, attempt(rule.text)) for rule in page.rules)
