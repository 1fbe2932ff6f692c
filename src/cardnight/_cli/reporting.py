"""What `odds`, `simulate` and `solve` share: a progress bar, printing a report, and saving one."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from .common import console, print_json

if TYPE_CHECKING:
    from cardnight._analysis.document import Document
    from cardnight._odds.progress import Progress

HtmlFile = Annotated[
    Path | None, typer.Option("--html", metavar="FILE", help="Also write a page with charts.")
]


@contextmanager
def progress_bar(doing: str, *, measured: bool = True) -> Iterator["Progress"]:
    """On standard error, and only for a person to see."""
    from rich.console import Console
    from rich.progress import Progress

    errors = Console(stderr=True)
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task = bar.add_task(doing, total=1 if measured else None)
        yield lambda done: bar.update(task, completed=done)


def print_result(result: object) -> None:
    print_json(msgspec.to_builtins(result))


def print_document(document: "Document") -> None:
    from rich import box
    from rich.table import Table

    out = console()
    out.print(document.title, style="bold")
    for line in document.lines:
        out.print(line)
    for section in document.sections:
        out.print(f"\n{section.title}", style="bold")
        for line in section.lines:
            out.print(line)
        if section.rows:
            table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, header_style="")
            for place, name in enumerate(section.header):
                table.add_column(name, justify="right" if place else "left", overflow="fold")
            for row in section.rows:
                table.add_row(*row)
            out.print(table)
        for line in section.warnings:
            out.print(line, style="yellow")


def check_writable(*paths: Path | None) -> None:
    """Before the work, so that a slip in a path does not waste it."""
    for path in filter(None, paths):
        target = path if os.path.exists(path) else path.parent
        if os.path.isdir(path) or not os.path.isdir(path.parent) or not os.access(target, os.W_OK):
            raise ValueError(f"Cannot write {path}. Name a file in a folder that you may write to.")


def save(path: Path, text: str, encoding: str = "utf-8") -> None:
    try:
        path.write_text(text, encoding, newline="")
    except OSError as error:
        raise ValueError(f"Cannot write {path}: {error.strerror}.") from None
