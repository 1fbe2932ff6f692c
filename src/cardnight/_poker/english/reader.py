"""From a text of one or more variants to playable games, or to every problem with it."""

from collections.abc import Iterator

from msgspec import Struct, structs

from cardnight._core.limits import LONGEST_RULE, LONGEST_VARIANT_NAME, MOST_CHARACTERS, MOST_RULES
from cardnight._core.rules import Sheet, slug
from cardnight._core.wording import shortened

from ..assembly.fold import assemble
from ..nodes import Rules
from ..plan import Plan
from ..problems import Problem, RuleError
from ..rulings import rulings
from ..stakes import options_of
from ..variant import Variant
from .grouping import rules_among
from .lines import Line, lines_of
from .pages import Page
from .patience import Patience
from .sentences import described
from .splitting import split_pages

_MOST_SUGGESTED = 5
_STEPS_A_NODE = 40
"""What assembling costs, in steps of the matcher."""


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
    number: int | None = None


def read_rules(text: str) -> list[Variant]:
    """Every variant in the text. Raises `RuleError`, listing every problem with its line."""
    return variants_in(check_rules(text))


def check_rules(text: str) -> list[Report]:
    """A report on each variant. Raises `RuleError` only if the text as a whole is unusable."""
    return list(reports_on(text))


def reports_on(text: str) -> Iterator[Report]:
    """As `check_rules`, but each variant is read only when it is asked for."""
    if not isinstance(text, str):
        raise RuleError([Problem(1, f"Rules are given as text, not as {type(text).__name__}.")])
    if len(text) > MOST_CHARACTERS:
        raise RuleError([Problem(1, f"Rules may have at most {MOST_CHARACTERS:,} characters.")])
    return Reader().reports(text)


def variants_in(reports: list[Report]) -> list[Variant]:
    if problems := [problem for report in reports for problem in report.problems]:
        raise RuleError(problems)
    return [report.variant for report in reports if report.variant]


class Reader:
    """Reads the texts of one file, with one store of patience for them all."""

    def __init__(self) -> None:
        self.patience = Patience()

    def reports(self, text: str) -> Iterator[Report]:
        if not (lines := lines_of(text)):
            raise RuleError(
                [Problem(1, "There is nothing here. Write a name, then one rule to a line.")]
            )
        for page in split_pages(lines, self.patience.reads):
            self.patience.line = page.title.number
            report = self._report(page)
            if report.variant:
                self.patience.renew()
            yield report

    def _report(self, page: Page) -> Report:
        name = shortened(page.name, LONGEST_RULE)
        report = Report(name, page.title.number, [], [], number=page.number)
        written = rules_among(page.lines, self.patience.reads)
        self._note(report, *self._page_problems(page, len(written)))
        if report.problems:
            return report
        rules = [(line.number, rule) for line in written for rule in self._read(line, report)]
        if report.problems:
            return report
        self.patience.spend(_STEPS_A_NODE * len(rules))
        plan = assemble(rules, report.line)
        if isinstance(plan, list):
            self._note(report, *plan)
            return report
        sheet = _sheet(page, [line.text for line in written], plan, tuple(r for _, r in rules))
        meanings = tuple(rule.meaning for rule in report.rules)
        return structs.replace(report, variant=Variant(sheet, plan, meanings))

    def _read(self, line: Line, report: Report) -> Rules:
        self.patience.line = line.number
        tried = self.patience.attempt(line.text)
        text = shortened(line.text, LONGEST_RULE)
        report.rules.append(Understood(line.number, text, described(tried.rules)))
        if not tried.rules:
            suggest = len(report.problems) < _MOST_SUGGESTED
            self._note(report, self.patience.explained(line, suggest=suggest))
        return tried.rules

    def _note(self, report: Report, *problems: Problem) -> None:
        report.problems.extend(problems)
        self.patience.bear(problems)

    def _page_problems(self, page: Page, rules: int) -> Iterator[Problem]:
        line, name = page.title.number, page.name
        if len(name) > LONGEST_VARIANT_NAME or not slug(name):
            yield Problem(
                line, f"The first line is the name: 1 to {LONGEST_VARIANT_NAME} letters or digits."
            )
        elif len(name.split()) > 4 and self.patience.reads(name.lstrip("1.)-*• ")):
            yield Problem(line, "The first line must be the game's name, but this is a rule.")
        if not 1 <= rules <= MOST_RULES:
            yield Problem(line, f"A variant has 1 to {MOST_RULES} rules, and this has {rules:,}.")


def _sheet(page: Page, written: list[str], plan: Plan, rules: Rules) -> Sheet:
    return Sheet(
        **structs.asdict(page.listing(plan.players, page.tidied(written))),
        usual_players=min(max(4, plan.players[0]), plan.players[-1]),
        rules=tuple(written),
        rulings=(*page.headings.get("note", ()), *rulings(plan, rules)),
        options=options_of(plan.settings),
        credit=page.heading("source"),
    )
