"""Reading the HTML and Markdown pages of Ichabod's Poker Variant Database."""

import re
from html.parser import HTMLParser

from .published import Published

_BLOCKS = frozenset({"h1", "h2", "h3", "p", "li", "tr"})


def read_markdown(text: str) -> list[Published]:
    from markdown_it import MarkdownIt  # noqa: PLC0415  (slow to import)

    # The pages write rules unescaped, so a "<" in one is a character and not a tag.
    return read_html(MarkdownIt("commonmark", {"html": False}).enable("table").render(text))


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
        parser = cls()
        parser.feed(html)
        parser.close()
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
