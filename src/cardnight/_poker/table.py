"""The state of a poker game."""

from cardnight._core.cards import RANKS, Card, card_of, rank_plural
from cardnight._core.events import Zone
from cardnight._core.table import Table, zones

from .hands import Hand
from .plan import Plan, Side
from .stakes import Stakes

HAND, KITTY = zones("hand", 10), zones("kitty", 60)
DISCARDS: Zone = "discards"
UNLIMITED = 1 << 62


class PokerTable(Table, kw_only=True):
    """Scores are net chips."""

    plan: Plan
    stakes: Stakes
    deal_number: int = 0
    next_action: int = 0
    order: tuple[int, ...] = ()
    """Every seat, from the dealer's left round to the dealer."""
    live: tuple[int, ...] = ()
    """The seats still in this deal, in that order."""
    waiting: tuple[int, ...] = ()
    """The seats yet to act in the present action."""
    notes: list[str] = []
    """What each seat last did, in a word or two."""
    wild: frozenset[Card] = frozenset()
    last_deal: bool = False
    kitties: int = 0
    kitties_kept: bool = False
    calls: list[str] = []
    """What each seat has declared."""
    matched: list[int] = []
    """Chips that each seat has paid to match the pot in this deal."""
    legs: tuple[int, ...] = ()
    staked: list[int] = []
    """Antes and bets in the pot by seat, from which side pots are made."""
    round_number: int = 0
    bets: list[int] = []
    acted: int = 0
    """The seats that have acted in this round, a bit each."""
    high_bet: int = 0
    last_raise: int = 0
    full_bets: int = 0
    """The bet and the raises so far in this round, not counting short all-ins."""

    @property
    def dealer(self) -> int:
        return self.order[-1]

    def chips_left(self, seat: int) -> int:
        stacks = self.stakes.stacks
        return UNLIMITED if stacks is None else max(0, stacks[seat] + self.scores[seat])

    def stake(self, seat: int, chips: int) -> None:
        self.pay(seat, chips)
        self.staked[seat] += chips

    def hand(self, zone: Zone, side: Side) -> Hand:
        return self.plan.ranking(side).best(self.cards(zone), self.wild)

    def make_wild(self, rank: int) -> None:
        cards = {card_of(rank, suit) for suit in range(4)}
        if rank in RANKS and not cards <= self.wild:  # a joker has no rank to share
            self.wild |= cards
            self.say("That made {0} wild.", rank_plural(rank))
