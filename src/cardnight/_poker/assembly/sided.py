"""Finding the rules that speak of one side of the pot."""

from typing import TypeVar

from ..nodes import Side
from ..standing.winning import SideRule
from .draft import Draft

SideRuleT = TypeVar("SideRuleT", bound=SideRule)


class Sided:
    def __init__(self, draft: Draft, sides: tuple[Side, ...]) -> None:
        self.draft, self.sides = draft, sides

    def of(self, kind: type[SideRuleT], side: Side) -> list[SideRuleT]:
        return [rule for rule in self.draft.every(kind) if rule.applies_to(side, self.sides)]

    def one(self, kind: type[SideRuleT], side: Side) -> SideRuleT | None:
        return self.draft.agreed(self.of(kind, side))
