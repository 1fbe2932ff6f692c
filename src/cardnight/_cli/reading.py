"""What `check` and `import` share: reading files of variants, and showing their problems."""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from msgspec import Struct

from cardnight._library.sources import Source, read_source
from cardnight._poker.english.pages import Page
from cardnight._poker.english.reader import Report, check_page
from cardnight._poker.problems import Problem

_WORTH_A_PROGRESS_BAR = 50


class Checked(Struct, frozen=True):
    source: Source
    page: Page
    report: Report

    @property
    def title(self) -> str:
        return shortened(self.page.title.text, 90)

    def place(self, line: int) -> str:
        """A line of a text file. In the database's forms, whose lines nobody sees, a rule."""
        if self.source.origin == "own":
            return f"line {line}"
        numbers = {rule.number: number for number, rule in enumerate(self.page.rules, 1)}
        return f"rule {numbers[line]}" if line in numbers else "as a whole"

    def as_data(self, problems: Iterable[Problem]) -> dict[str, Any]:
        return {
            "name": self.report.name,
            "file": str(self.source.path),
            "line": self.report.line,
            "problems": [
                {"line": p.line, "reason": p.reason, "words": p.words, "suggestion": p.suggestion}
                for p in problems
            ],
        }


def check_files(paths: Iterable[Path]) -> list[Checked]:
    """Every file is opened before any rule is read, so that a wrong name is reported at once."""
    sources = [read_source(path.expanduser()) for path in paths]
    pages = [(source, page) for source in sources for page in source.pages]
    return [Checked(source, page, check_page(page)) for source, page in _with_progress(pages)]


def shortened(text: str, width: int) -> str:
    return text if len(text) <= width else text[: width - 3] + "..."


def _with_progress(pages: list[tuple[Source, Page]]) -> Iterator[tuple[Source, Page]]:
    if len(pages) < _WORTH_A_PROGRESS_BAR:
        yield from pages
    elif sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import track

        yield from track(pages, "Reading", console=Console(stderr=True), transient=True)
    else:
        for done, page in enumerate(pages, 1):
            yield page
            if done % 100 == 0 or done == len(pages):
                print(f"Read {done:,} of {len(pages):,} variants.", file=sys.stderr)
