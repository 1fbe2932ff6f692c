"""Reading any file of variants, which is recognised by what it holds and not by its name."""

import re
from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct

from cardnight._core.limits import MOST_VARIANTS

from . import poker_db, web_pages
from .entry import Origin
from .files import decoded, read_bytes
from .published import Published

_HTML = re.compile(r"\s*<(!doctype|!--|\?xml|html|head|body|h[12])", re.I)
_MARKDOWN = re.compile(r"^## .*\(#\d+\)\s*$", re.M)
_LIST_ITEM = re.compile(r"^[ \t>]*(\d+[.)]|[-*+])\s", re.M)
_START_OF_A_COUNT = re.compile(r"^1[.)] .*\n2[.)] ", re.M)
"""Numbered variants can be counted by this, without the grammar."""


class Excerpt(Struct, frozen=True):
    text: str
    """As a rules file."""
    rendered: int = 0
    """The characters of Markdown that it came from, which are slow to read."""


class Source(Struct, frozen=True):
    path: Path
    excerpts: Iterable[Excerpt]
    """They can be gone through only once."""
    origin: Origin
    """Plain text is the user's own, and its line numbers are the file's. In the database's forms
    each variant counts its lines afresh."""
    variants: int | None = None
    """How many it holds, if that is known before they are read."""


def read_source(path: Path) -> Source:
    """A text file, or the poker variant database as SQLite, Markdown or HTML."""
    data = read_bytes(path)
    if data.startswith(poker_db.SIGNATURE):
        return _from_published(path, poker_db.read_database(path))
    text = decoded(data, path).replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise ValueError(f"{path} is empty. Write a name, then one rule to a line.")
    try:
        if _HTML.match(text):
            return _from_published(path, web_pages.read_html(text))
        if _MARKDOWN.search(text):
            return _from_markdown(path, text)
    except web_pages.BadPage as error:
        raise ValueError(f"Cannot read {path}: {error}") from None
    _check_count(path, len(_START_OF_A_COUNT.findall(text)))
    return Source(path, [Excerpt(text)], "own")


def database_texts(path: Path) -> dict[int, str]:
    """Each variant in the database's SQLite file as a rules file, by its number."""
    return {variant.number: variant.text() for variant in poker_db.read_database(path)}


def _from_published(path: Path, variants: list[Published]) -> Source:
    if not any(variant.rules for variant in variants):
        raise _no_variants(path)
    _check_count(path, len(variants))
    return Source(path, (Excerpt(each.text()) for each in variants), "imported", len(variants))


def _from_markdown(path: Path, text: str) -> Source:
    sections = web_pages.markdown_sections(text)
    if not _LIST_ITEM.search(text):
        raise _no_variants(path)
    _check_count(path, len(sections))
    excerpts = (
        Excerpt(variant.text(), len(section))
        for section in sections
        for variant in web_pages.read_markdown(section)
    )
    return Source(path, excerpts, "imported", len(sections))


def _check_count(path: Path, variants: int) -> None:
    if variants > MOST_VARIANTS:
        raise ValueError(
            f"{path} holds {variants:,} variants, and a file or a library may hold "
            f"{MOST_VARIANTS:,}."
        )


def _no_variants(path: Path) -> ValueError:
    return ValueError(
        f"{path} holds no variants in a form that the poker variant database publishes. Save "
        "rules of your own as plain text."
    )
