"""Joining wrapped lines into rules. Without numbers, only the grammar can tell where one ends."""

from collections.abc import Iterator, Sequence

from .actions import Rules
from .pages import Line, Page
from .sentences import Unreadable, read_sentences

_MOST_WRAPS = 8


def attempt(text: str) -> Rules | Unreadable:
    try:
        return read_sentences(text)
    except Unreadable as error:
        return error


def read_lines(page: Page) -> Iterator[tuple[Line, Rules | Unreadable]]:
    lines, start = page.rules, 0
    while start < len(lines):
        for end in range(
            start + 1 if page.marked else min(start + _MOST_WRAPS, len(lines)), start, -1
        ):
            run = lines[start:end]
            if any(line.after_gap for line in run[1:]) or _breaks_between_rules(run):
                continue
            joined = Line(run[0].number, " ".join(line.text for line in run))
            meaning = attempt(joined.text)
            if len(run) == 1 or not isinstance(meaning, Unreadable):
                break
        yield joined, meaning
        start = end


def _breaks_between_rules(run: Sequence[Line]) -> bool:
    """Whether the run has a full stop at a line's end with whole rules on both sides of it."""
    for cut in range(1, len(run)):
        if run[cut - 1].text.endswith("."):
            halves = (" ".join(line.text for line in half) for half in (run[:cut], run[cut:]))
            if not any(isinstance(attempt(half), Unreadable) for half in halves):
                return True
    return False
