"""Reading the HTML and Markdown pages of Ichabod's Poker Variant Database."""

import re
from functools import cache
from html.parser import HTMLParser
from typing import TYPE_CHECKING

from cardnight._core.limits import LONGEST_MARKDOWN_SECTION, MOST_TAGS

from .published import Published

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_BLOCKS = frozenset({"h1", "h2", "h3", "p", "li", "tr"})
_LONGEST_LOOSE_END = 1_000


class BadPage(ValueError):
    pass


def markdown_sections(text: str) -> list[str]:
    """One to a variant, so that each can be rendered when it is wanted."""
    sections = re.split(r"(?m)^(?=## )", text)[1:]
    if (longest := max(map(len, sections), default=0)) > LONGEST_MARKDOWN_SECTION:
        raise BadPage(
            f"a variant in Markdown may have {LONGEST_MARKDOWN_SECTION:,} characters, and one here "
            f"has {longest:,}."
        )
    return sections


def read_markdown(section: str) -> list[Published]:
    return read_html(_markdown().render(section))


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # noqa: PLC0415  (slow to import)

    # The pages write rules unescaped, so a "<" in one is a character and not a tag.
    return MarkdownIt("commonmark", {"html": False}).enable("table")


def read_html(text: str) -> list[Published]:
    """Each ``h2`` starts a variant. Its list items are the rules; statistics are left out."""
    variants: list[Published] = []
    for tag, words in _Blocks.of(text):
        if tag == "h2":
            variants.append(Published(words))
        elif variants:
            _add(variants[-1], tag, words)
    return variants


def _add(variant: Published, tag: str, words: str) -> None:
    label, _, value = words.partition(" " if tag == "tr" else ": ")
    if tag == "li":
        variant.rules.append(words)
    elif (tag, label) == ("tr", "Source") and not variant.rules:  # after them, a row is a child
        variant.source = value
    elif (tag, label) == ("p", "Also known as"):
        variant.aliases = value.removesuffix(".").split(", ")
    elif (tag, label) == ("p", "Tags"):
        variant.tags = value.split(", ")
    elif (tag, label) == ("p", "Parent"):
        variant.parent = value


class _Blocks(HTMLParser):
    """The words of each heading, paragraph, list item and table row."""

    def __init__(self) -> None:
        super().__init__()
        self.blocks: list[tuple[str, list[str]]] = []
        self.open: str | None = None

    @classmethod
    def of(cls, html: str) -> list[tuple[str, str]]:
        if html.count("<") > MOST_TAGS:
            raise BadPage(f"a page may have at most {MOST_TAGS:,} tags.")
        parser = cls()
        try:
            parser.feed(html)
            # Some Pythons take quadratic time to close a page that ends inside a tag or comment.
            whole = len(parser.rawdata) <= _LONGEST_LOOSE_END
            if whole:
                parser.close()
        except (AssertionError, ValueError):  # how html.parser refuses "<![" and "&#" with junk
            whole = False
        if not whole:
            raise BadPage(f"its HTML is broken at line {parser.getpos()[0]}.")
        return [(tag, re.sub(r"\s+", " ", "".join(parts)).strip()) for tag, parts in parser.blocks]

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag in _BLOCKS and (self.open, tag) != ("li", "p"):
            self.blocks.append((tag, []))
            self.open = tag
        elif tag in ("td", "br", "p"):
            self.handle_data(" ")

    def handle_endtag(self, tag: str) -> None:
        if tag == self.open:
            self.open = None

    def handle_data(self, data: str) -> None:
        if self.open:
            self.blocks[-1][1].append(data)
