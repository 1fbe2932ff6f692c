"""Reading any file of variants, which is recognised by what it holds and not by its name."""

import re
from pathlib import Path

from msgspec import Struct

from cardnight._poker.english.pages import Page, split_pages

from . import poker_db, web_pages
from .entry import Origin
from .files import decoded, read_bytes
from .published import Published

_HTML = re.compile(r"\s*<(!doctype|!--|\?xml|html|head|body|h[12])", re.I)
_MARKDOWN = re.compile(r"^## .*\(#\d+\)\s*$", re.M)


class Source(Struct, frozen=True):
    path: Path
    pages: list[Page]
    origin: Origin
    """Plain text is the user's own, and its line numbers are the file's. In the database's forms
    each variant counts its lines afresh."""


def read_source(path: Path) -> Source:
    """A text file, or the poker variant database as SQLite, Markdown or HTML."""
    data = read_bytes(path)
    if data.startswith(poker_db.SIGNATURE):
        return _from_published(path, poker_db.read_database(path))
    text = re.sub("\r\n?", "\n", decoded(data, path))
    if _HTML.match(text):
        return _from_published(path, web_pages.read_html(text))
    if _MARKDOWN.search(text):
        return _from_published(path, web_pages.read_markdown(text))
    if pages := split_pages(text):
        return Source(path, pages, "own")
    raise ValueError(f"{path} is empty. Write a name, then one rule to a line.")


def database_texts(path: Path) -> dict[int, str]:
    """Each variant in the database's SQLite file as a rules file, by its number."""
    return {variant.number: variant.text() for variant in poker_db.read_database(path)}


def _from_published(path: Path, variants: list[Published]) -> Source:
    if not any(variant.rules for variant in variants):
        raise ValueError(
            f"{path} holds no variants in a form that the poker variant database publishes. Save "
            "rules of your own as plain text."
        )
    return Source(path, [page for v in variants for page in split_pages(v.text())], "imported")
