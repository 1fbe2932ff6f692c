"""The options of a poker table, and prices that depend on them."""

from collections.abc import Mapping
from typing import Any, Literal

from msgspec import Struct

from cardnight._core.options import ChipsBySeat, OneOf, Whole
from cardnight._core.wording import counted

_USUAL_STACK = 200

OPTIONS = (
    Whole("ante", 1, "Chips that everyone puts in at the start.", least=0),
    Whole("min_bet", 1, "The smallest bet."),
    Whole("max_bet", 5, "The largest bet, and the most that a raise may add."),
    Whole("raises", 3, "Raises allowed in one betting round.", least=0, most=100),
    OneOf("limit", "spread", "How bets are sized.", ("spread", "fixed", "pot", "no-limit")),
    ChipsBySeat("stacks", None, "Chips that each player brings; with none, play is on credit."),
    Whole("max_match", 100, "The most one player pays to match the pot in a deal.", or_none=True),
    Whole("max_deals", 20, "The deal on which a guts game must end.", most=100_000, or_none=True),
)


class Stakes(Struct, frozen=True):
    ante: int
    min_bet: int
    max_bet: int
    raises: int
    limit: str
    stacks: tuple[int, ...] | None
    max_match: int | None
    max_deals: int | None

    @classmethod
    def from_options(cls, options: Mapping[str, Any], players: int) -> "Stakes":
        stacks, limit = options["stacks"], options["limit"]
        if stacks is None and limit in ("pot", "no-limit"):
            stacks = _USUAL_STACK
        by_seat = (stacks,) * players if isinstance(stacks, int) else stacks
        return cls(**{**options, "stacks": by_seat})


class Price(Struct, frozen=True):
    """So many chips, antes, smallest bets or largest bets."""

    unit: Literal["chip", "ante", "min_bet", "max_bet"]
    times: int = 1

    def chips(self, stakes: Stakes) -> int:
        each: int = 1 if self.unit == "chip" else getattr(stakes, self.unit)
        return self.times * each

    def __str__(self) -> str:
        noun = {"min_bet": "minimum bet", "max_bet": "maximum bet"}.get(self.unit, self.unit)
        return f"the {noun}" if self.times == 1 and noun != "chip" else counted(self.times, noun)
