"""The options of a poker table, and prices that depend on them."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal

from msgspec import Struct, structs

from cardnight._core.options import ChipsBySeat, OneOf, Option, Whole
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
    Whole("max_deals", 20, "The deal on which a game must end.", most=100_000, or_none=True),
)
BLINDS = (
    Whole("small_blind", 1, "The first forced bet.", least=0),
    Whole("big_blind", 2, "The second forced bet; no bet may be smaller."),
)
BRING_IN = Whole("bring_in", 1, "The forced bet that opens a stud game.")


def options_of(settings: Iterable[tuple[str, int | str]]) -> tuple[Option, ...]:
    """A variant's options, given the defaults that its rules set."""
    defaults = dict(settings)
    extra = [option for option in (*BLINDS, BRING_IN) if option.name in defaults]
    return tuple(
        structs.replace(option, default=defaults.get(option.name, option.default))
        for option in (*OPTIONS, *extra)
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
    small_blind: int = 0
    big_blind: int = 0
    bring_in: int = 0

    @classmethod
    def from_options(cls, options: Mapping[str, Any], players: int) -> "Stakes":
        stacks, limit = options["stacks"], options["limit"]
        if stacks is None and limit in ("pot", "no-limit"):
            stacks = _USUAL_STACK
        by_seat = (stacks,) * players if isinstance(stacks, int) else stacks
        min_bet = max(options["min_bet"], options.get("big_blind", 0))
        return cls(**{**options, "stacks": by_seat, "min_bet": min_bet})

    def conflict(self, bets_matter: bool) -> str | None:
        """Why these values cannot be used together, if they cannot."""
        smallest = "big_blind" if self.big_blind == self.min_bet else "min_bet"
        most = self.max_bet if bets_matter and self.limit == "spread" else self.min_bet
        for name, value, other, bound in (
            (smallest, self.min_bet, "max_bet", most),
            ("small_blind", self.small_blind, "big_blind", self.big_blind),
            ("bring_in", self.bring_in, "min_bet", self.min_bet),
        ):
            if value > bound:
                return f"The option {name} ({value}) must be at most {other} ({bound})."
        return None


class Price(Struct, frozen=True):
    """So many chips, antes, smallest bets, largest bets or pots; or a share of the pot."""

    unit: Literal["chip", "ante", "min_bet", "max_bet", "pot"]
    times: int = 1
    share: int = 1

    def chips(self, stakes: Stakes, pot: int) -> int:
        each: int = {"chip": 1, "pot": pot}.get(self.unit) or getattr(stakes, self.unit, 0)
        return -(-self.times * each // self.share)

    def __str__(self) -> str:
        if self.unit == "chip":
            return counted(self.times, "chip") if self.times else "nothing"
        noun = {"min_bet": "minimum bet", "max_bet": "maximum bet"}.get(self.unit, self.unit)
        if self.share > 1:
            return f"{'half' if self.share == 2 else f'1/{self.share} of'} the {noun}"
        return {1: "", 2: "double "}.get(self.times, f"{self.times} times ") + f"the {noun}"


FREE, ANTE, THE_POT = Price("chip", 0), Price("ante"), Price("pot")
