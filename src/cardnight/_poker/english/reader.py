"""From a text of one or more variants to playable games, or to every problem with it."""

from collections.abc import Iterator, Sequence

from cardnight._core.rules import Sheet, slug

from ..assemble import assemble
from ..draft import Problem
from ..plan import Plan, Rule
from ..rulings import rulings
from ..stakes import OPTIONS
from ..variant import Variant
from .actions import Rules
from .pages import Line, Page, split_number, split_pages
from .sentences import Unreadable, read_sentences

MOST_CHARACTERS = 2_000_000
MOST_RULES = 100
LONGEST_NAME = 80
_MOST_WRAPS = 8
_MOST_LISTED = 200


class RuleError(ValueError):
    """Rules that cannot be played. ``problems`` has each one's ``line`` and ``reason``."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(list(problems))
        self.problems = list(problems)

    def __str__(self) -> str:
        unlisted = len(self.problems) - _MOST_LISTED
        more = [f"... and {unlisted:,} more."] if unlisted > 0 else []
        return "\n".join([*map(str, self.problems[:_MOST_LISTED]), *more])


def read_rules(text: str) -> list[Variant]:
    """Every variant in the text. Raises `RuleError`, listing every problem with its line."""
    if not isinstance(text, str):
        raise RuleError([Problem(1, f"Rules are given as text, not as {type(text).__name__}.")])
    if len(text) > MOST_CHARACTERS:
        raise RuleError([Problem(1, f"Rules may have at most {MOST_CHARACTERS:,} characters.")])
    results = [_read_page(page) for page in split_pages(text)]
    problems = [problem for result in results if isinstance(result, list) for problem in result]
    if not results:
        problems.append(Problem(1, "There is nothing here. Write a name, then one rule to a line."))
    if problems:
        raise RuleError(problems)
    return [result for result in results if isinstance(result, Variant)]


def _read_page(page: Page) -> Variant | list[Problem]:
    problems = list(_page_problems(page))
    if problems:
        return problems
    written: list[str] = []
    rules: list[tuple[int, Rule]] = []
    for line, meaning in _read_lines(page):
        if isinstance(meaning, Unreadable):
            problems.append(Problem(line.number, str(meaning)))
        else:
            written.append(line.text)
            rules += [(line.number, rule) for rule in meaning]
    plan = problems or assemble(rules, page.title.number)
    if isinstance(plan, list):
        return plan
    return Variant(_sheet(page, written, plan, [rule for _, rule in rules]), plan)


def _page_problems(page: Page) -> Iterator[Problem]:
    line, name = page.title.number, split_number(page.title.text)[0]
    if not slug(name) or len(name) > LONGEST_NAME:
        yield Problem(line, f"The first line is the name: 1 to {LONGEST_NAME} letters or digits.")
    elif len(name.split()) > 4 and not isinstance(_attempt(name.lstrip("1.)-*• ")), Unreadable):
        yield Problem(line, "The first line must be the game's name, but this is a rule.")
    if not 1 <= len(page.rules) <= MOST_RULES:
        yield Problem(
            line, f"A variant has 1 to {MOST_RULES} rules, and this has {len(page.rules):,}."
        )


def _attempt(text: str) -> Rules | Unreadable:
    try:
        return read_sentences(text)
    except Unreadable as error:
        return error


def _read_lines(page: Page) -> Iterator[tuple[Line, Rules | Unreadable]]:
    """Without numbers, only the grammar can tell a wrapped line from a new rule."""
    lines, start = page.rules, 0
    while start < len(lines):
        for end in range(
            start + 1 if page.marked else min(start + _MOST_WRAPS, len(lines)), start, -1
        ):
            run = lines[start:end]
            if any(line.after_gap for line in run[1:]) or _breaks_between_rules(run):
                continue
            joined = Line(run[0].number, " ".join(line.text for line in run))
            meaning = _attempt(joined.text)
            if len(run) == 1 or not isinstance(meaning, Unreadable):
                break
        yield joined, meaning
        start = end


def _breaks_between_rules(run: Sequence[Line]) -> bool:
    """Whether the run has a full stop at a line's end with whole rules on both sides of it."""
    for cut in range(1, len(run)):
        if run[cut - 1].text.endswith("."):
            halves = (" ".join(line.text for line in half) for half in (run[:cut], run[cut:]))
            if not any(isinstance(_attempt(half), Unreadable) for half in halves):
                return True
    return False


def _sheet(page: Page, written: list[str], plan: Plan, rules: list[Rule]) -> Sheet:
    name, number = split_number(page.title.text)
    return Sheet(
        name=name,
        number=number,
        summary=page.heading("summary"),
        players=range(2, plan.most_players + 1),
        usual_players=min(4, plan.most_players),
        rules=tuple(written),
        rulings=(*page.headings.get("note", ()), *rulings(plan, rules)),
        options=OPTIONS,
        tags=tuple(tag.lower() for tag in page.listed("tags")),
        aliases=page.listed("aliases"),
        parent=split_number(page.heading("parent"))[0] or None,
        credit=page.heading("source"),
        source=_source(page, written),
    )


def _source(page: Page, written: list[str]) -> str:
    titles = {"aliases": "Also known as"}
    headings = [
        f"{titles.get(name, name.title())}: {value}"
        for name, values in page.headings.items()
        for value in values
    ]
    rules = [f"{number}. {text}" for number, text in enumerate(written, 1)]
    return "\n".join([page.title.text, *headings, "", *rules, ""])
