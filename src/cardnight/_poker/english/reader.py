"""From a text of one or more variants to playable games, or to every problem with it."""

from collections.abc import Iterator

from msgspec import Struct

from cardnight._core.limits import LONGEST_VARIANT_NAME, MOST_CHARACTERS, MOST_RULES
from cardnight._core.rules import Sheet, slug

from ..assembly.fold import assemble
from ..nodes import Rule, Rules
from ..plan import Plan
from ..problems import Problem, RuleError
from ..rulings import rulings
from ..stakes import options_of
from ..variant import Variant
from .pages import Page, split_number, split_pages
from .refusals import explained
from .sentences import Unreadable, described
from .wrapping import attempt, read_lines

_MOST_SUGGESTED = 5


class Understood(Struct, frozen=True):
    """One rule as written, and what it means in the project's own words."""

    line: int
    text: str
    meaning: str
    """Empty if the rule could not be read."""


class Report(Struct, frozen=True):
    """How one variant was read. It has a variant exactly when it has no problems."""

    name: str
    line: int
    rules: list[Understood]
    problems: list[Problem]
    variant: Variant | None = None


def read_rules(text: str) -> list[Variant]:
    """Every variant in the text. Raises `RuleError`, listing every problem with its line."""
    reports = check_rules(text)
    if problems := [problem for report in reports for problem in report.problems]:
        raise RuleError(problems)
    return [report.variant for report in reports if report.variant]


def check_rules(text: str) -> list[Report]:
    """A report on each variant. Raises `RuleError` only if the text as a whole is unusable."""
    if not isinstance(text, str):
        raise RuleError([Problem(1, f"Rules are given as text, not as {type(text).__name__}.")])
    if len(text) > MOST_CHARACTERS:
        raise RuleError([Problem(1, f"Rules may have at most {MOST_CHARACTERS:,} characters.")])
    if not (pages := split_pages(text)):
        raise RuleError(
            [Problem(1, "There is nothing here. Write a name, then one rule to a line.")]
        )
    return [check_page(page) for page in pages]


def check_page(page: Page) -> Report:
    name, first = split_number(page.title.text)[0], page.title.number
    if problems := list(_page_problems(page)):
        return Report(name, first, [], problems)
    understood: list[Understood] = []
    rules: list[tuple[int, Rule]] = []
    for line, meaning in read_lines(page):
        if isinstance(meaning, Unreadable):
            problems.append(
                explained(line.number, line.text, meaning, suggest=len(problems) < _MOST_SUGGESTED)
            )
            understood.append(Understood(line.number, line.text, ""))
        else:
            understood.append(Understood(line.number, line.text, described(meaning)))
            rules += [(line.number, rule) for rule in meaning]
    plan = problems or assemble(rules, first)
    if isinstance(plan, list):
        return Report(name, first, understood, plan)
    sheet = _sheet(page, [rule.text for rule in understood], plan, tuple(rule for _, rule in rules))
    return Report(
        name,
        first,
        understood,
        [],
        Variant(sheet, plan, tuple(rule.meaning for rule in understood)),
    )


def _page_problems(page: Page) -> Iterator[Problem]:
    line, name = page.title.number, split_number(page.title.text)[0]
    if not slug(name) or len(name) > LONGEST_VARIANT_NAME:
        yield Problem(
            line, f"The first line is the name: 1 to {LONGEST_VARIANT_NAME} letters or digits."
        )
    elif len(name.split()) > 4 and not isinstance(attempt(name.lstrip("1.)-*• ")), Unreadable):
        yield Problem(line, "The first line must be the game's name, but this is a rule.")
    if not 1 <= len(page.rules) <= MOST_RULES:
        yield Problem(
            line, f"A variant has 1 to {MOST_RULES} rules, and this has {len(page.rules):,}."
        )


def _sheet(page: Page, written: list[str], plan: Plan, rules: Rules) -> Sheet:
    name, number = split_number(page.title.text)
    return Sheet(
        name=name,
        number=number,
        summary=page.heading("summary"),
        players=plan.players,
        usual_players=min(max(4, plan.players[0]), plan.players[-1]),
        rules=tuple(written),
        rulings=(*page.headings.get("note", ()), *rulings(plan, rules)),
        options=options_of(plan.settings),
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
