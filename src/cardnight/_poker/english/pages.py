"""Splitting a text into variants, each with its name, its headings and its rules as written."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

_HEADING = re.compile(
    r"(also known as|aliases|tags|summary|source|note|parent|children|rules)\s*(?::\s*(.*)|$)", re.I
)
_MARKED = re.compile(
    r"(?:\(?(\d{1,3})(?:[.):](?!\d)|(?= [A-Z][a-z]*\b.*\.$))|[-*•‣◦–—](?=\s))\s*(.*)"
)
_NUMBERED_NAME = re.compile(r"(.*?) ?\(#(\d{1,6})\)")
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|"  # colours pasted from a terminal
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b-\u200f\u202a-\u202e\u2066-\u2069\ufeff\xad]"
)


@dataclass
class Line:
    number: int
    text: str
    after_gap: bool = False
    overflowed: bool = False
    """Its first word would not have fitted on the line before."""


@dataclass
class Page:
    """One variant as written."""

    title: Line
    headings: dict[str, list[str]] = field(default_factory=dict)
    rules: list[Line] = field(default_factory=list)
    marked: bool = False
    """Whether its rules carry numbers or bullets."""

    def heading(self, name: str) -> str:
        return " ".join(self.headings.get(name, ()))

    def listed(self, name: str) -> tuple[str, ...]:
        items = ",".join(self.headings.get(name, ())).rstrip(".").split(",")
        return tuple(item.strip() for item in items if item.strip())


def split_number(name: str) -> tuple[str, int | None]:
    """``Three Card Guts (#6)`` is the name and the number 6."""
    match = _NUMBERED_NAME.fullmatch(name)
    return (match[1], int(match[2])) if match else (name, None)


def split_pages(text: str) -> list[Page]:
    lines = _lines(text)
    pages: list[Page] = []
    last = "title"  # what the previous line was: "title", "rule" or a heading's name
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        heading, mark = _HEADING.fullmatch(line.text), _MARKED.fullmatch(line.text)
        if not pages or (not heading and not mark and _is_title(line, following, pages[-1], last)):
            pages.append(Page(line))
            last = "title"
        elif heading:
            last = heading[1].lower().replace("also known as", "aliases")
            if last == "rules" and heading[2]:
                pages[-1].rules.append(Line(line.number, heading[2]))
            elif heading[2]:
                pages[-1].headings.setdefault(last, []).append(heading[2])
        elif mark or not _continues(line, pages[-1], last):
            pages[-1].rules.append(
                Line(line.number, mark[2] if mark else line.text, line.after_gap)
            )
            pages[-1].marked |= bool(mark)
            last = "rule"
        elif last == "rule":
            pages[-1].rules[-1].text += " " + line.text
        else:
            pages[-1].headings.setdefault(last, [""])[-1] += " " + line.text
    return pages


def _lines(text: str) -> list[Line]:
    lines: list[Line] = []
    after_gap, width = False, 0
    for number, raw in enumerate(re.split("\r\n|[\r\n\x85\u2028\u2029]", text), 1):
        words = " ".join(_INVISIBLE.sub("", raw).split())
        if lines and not after_gap and _NUMBERED_NAME.fullmatch(words) and words[0] == "(":
            lines[-1].text += f" {words}"  # a name wrapped before its number
        elif words:
            lines.append(Line(number, words, after_gap))
        after_gap, width = not words, max(width, len(words))
    for before, line in pairwise(lines):
        line.overflowed = len(f"{before.text} {line.text.split()[0]}") > width
    return lines


def _is_title(line: Line, following: Line | None, page: Page, last: str) -> bool:
    """Whether a line that is neither a heading nor a marked rule starts the next variant."""
    if not page.rules or following is None:
        return False
    if last == "children" or _NUMBERED_NAME.fullmatch(line.text):
        return not _continues(line, page, last) or last == "rule"
    if line.text.endswith("."):
        return False
    heading, mark = _HEADING.fullmatch(following.text), _MARKED.fullmatch(following.text)
    if heading:
        return heading[1].lower() not in ("parent", "children", "note", "source")
    if mark and page.marked:
        return mark[1] == "1" or (mark[1] is None and line.after_gap)
    return line.after_gap and (
        last == "parent" or not any(rule.after_gap for rule in page.rules[1:])
    )


def _continues(line: Line, page: Page, last: str) -> bool:
    """Whether a line is the wrapped end of the one before."""
    if line.after_gap:
        return False
    if last == "rule":
        return page.marked
    # A heading takes any words, so only the look of wrapping keeps a rule from vanishing into one.
    return last in page.headings and line.overflowed and not page.heading(last).endswith(".")
