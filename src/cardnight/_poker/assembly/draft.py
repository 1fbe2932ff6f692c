"""The rules of a variant as written, each with its line, and the problems found in them."""

from collections.abc import Iterable, Sequence
from copy import copy
from typing import TypeVar

from ..nodes import Rule
from ..problems import Problem

RuleT = TypeVar("RuleT", bound=Rule)


class Draft:
    def __init__(self, rules: Sequence[tuple[int, Rule]], first_line: int) -> None:
        """Problems of the whole variant point at ``first_line``."""
        # Copied, since a sentence that is repeated gives the same object and each needs its line.
        self.rules = [(line, copy(rule)) for line, rule in rules]
        self.first_line = first_line
        self.problems: list[Problem] = []

    def every(self, kind: type[RuleT]) -> list[RuleT]:
        return [rule for _, rule in self.rules if isinstance(rule, kind)]

    def one(self, kind: type[RuleT]) -> RuleT | None:
        found = self.every(kind)
        for rule in found[1:]:
            self.need(rule == found[0], rule, f"This contradicts line {self.line(found[0])}.")
        return found[0] if found else None

    def line(self, rule: Rule | None) -> int:
        return next((line for line, other in self.rules if other is rule), self.first_line)

    def need(self, condition: object, rule: Rule | None, reason: str) -> None:
        if not condition:
            self.problems.append(Problem(self.line(rule), reason))

    def complain(self, rule: Rule | None, reasons: Iterable[str]) -> None:
        self.problems += [Problem(self.line(rule), reason) for reason in reasons]

    def need_for(self, kind: type[Rule], condition: object, reason: str) -> None:
        for rule in self.every(kind):
            self.need(condition, rule, reason)
