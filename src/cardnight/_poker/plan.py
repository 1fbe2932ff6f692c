"""A variant once it has been read: its actions in order, and the rules that stand throughout."""

from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from cardnight._core.cards import Card
from cardnight._core.questions import Next

from .rankings import Ranking

if TYPE_CHECKING:
    from .table import PokerTable

Side = Literal["high", "low"]
Extreme = Literal["lowest", "highest"]


class Rule(Struct, frozen=True):
    """What one phrase of a variant means."""

    def rulings(self, plan: "Plan") -> tuple[str, ...]:
        """What Cardnight does where this rule leaves something open."""
        return ()


class Action(Rule, frozen=True):
    """A rule that is a step of the deal, carried out in its turn."""

    def run(self, table: "PokerTable") -> Next:
        raise NotImplementedError


class Consequence(Rule, frozen=True):
    """Something that a trigger brings about."""

    def happen(self, table: "PokerTable", pot: int) -> None:
        """``pot`` is the pot as it stood when the trigger fired."""
        raise NotImplementedError


class IfFewIn(Rule, frozen=True):
    """Fires once everyone has declared, if fewer than so many went in."""

    fewer_than: int
    consequence: Consequence

    def rulings(self, plan: "Plan") -> tuple[str, ...]:
        return self.consequence.rulings(plan)


class Plan(Struct, frozen=True, kw_only=True, cache_hash=True):
    """Two variants with equal plans are the same game."""

    pack: tuple[Card, ...]
    actions: tuple[Action, ...]
    high: Ranking
    low: Ranking
    sides: tuple[Side, ...]
    """The hands that win: one side, or both for a split pot."""
    wild: frozenset[Card]
    wild_first_shown: tuple[Extreme, ...]
    wild_table_card: bool
    triggers: tuple[IfFewIn, ...]
    guts: bool
    """Players declare in or out."""
    losers_match: bool
    match_again_for: int | None
    """A rank: losers match once more for each such card shown."""
    beat_table: bool
    table_stays: bool
    legs: int
    """Legs that take the pot, or 0."""
    rounds: int
    table_cards: int
    extra_cards: bool
    """Whether going in with a certain rank earns more cards."""
    most_held: int
    most_used: int
    """The most cards that can pass through one hand in a deal."""

    def ranking(self, side: Side) -> Ranking:
        return self.high if side == "high" else self.low

    @property
    def runs_on(self) -> bool:
        """Whether a pot can be left over for another deal, so that ``max_deals`` applies."""
        return self.guts or self.beat_table

    @property
    def most_players(self) -> int:
        return min(10, (len(self.pack) - self.table_cards) // self.most_held)
