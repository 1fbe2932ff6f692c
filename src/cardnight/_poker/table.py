"""The state of a poker game."""

from dataclasses import dataclass, field
from typing import final

from cardnight._core.cards import UNSEEN, Card
from cardnight._core.events import EVERYONE, Zone
from cardnight._core.limits import MOST_POKER_PLAYERS
from cardnight._core.table import Table, zones

from .cardsets import NO_CARDS, Cards
from .nodes import Action, Place, Side
from .plan import Plan
from .stakes import Stakes

HAND, UP, BLIND, STACK = (
    zones(name, MOST_POKER_PLAYERS) for name in ("hand", "up", "blind", "stack")
)
ZONES: dict[Place, tuple[Zone, ...]] = {"down": HAND, "up": UP, "blind": BLIND, "stack": STACK}
PASSING = zones("passing", MOST_POKER_PLAYERS)
KITTY = zones("kitty", 110)
COMMON: Zone = "common"
DISCARDS: Zone = "discards"
OFFERED: Zone = "offered"
GHOST: Zone = "ghost"
"""Cards off the deck that a winner must beat."""

WENT_IN, DEALT = zones("went in", MOST_POKER_PLAYERS), zones("dealt", MOST_POKER_PLAYERS)
"""Memos: a hand as it went in, and the order in which its cards came."""

THE_BOARD, THE_TABLE = -1, -2
"""The owners of common cards and table cards, where a seat would stand."""

UNLIMITED = 1 << 62


@final
@dataclass(eq=False, repr=False, slots=True)
class PokerTable(Table):
    """Scores are net chips. A field that is "by bits" is a set of seats."""

    plan: Plan = field(kw_only=True)
    stakes: Stakes = field(kw_only=True)
    deal_number: int = 0
    last_deal: bool = False
    legs: tuple[int, ...] = ()
    order: tuple[int, ...] = ()
    """Every seat, from the dealer's left round to the dealer."""
    live: tuple[int, ...] = ()
    """The seats still in this deal, in that order."""
    notes: list[str] = field(default_factory=list)
    """What each seat last did, in a word or two."""

    next_action: int = 0
    agenda: tuple[Action, ...] = ()
    """Steps that the present action has still to take."""
    due: tuple[Action, ...] = ()
    """Steps that a card has triggered. They come before the agenda."""
    cause: Card = UNSEEN
    """The face-up card that triggered the present step."""
    repeats: int = 0
    lead: int = -1
    """The seat that last turned no-peek cards, or won an auction."""
    accepted: int = 0
    declined: int = 0
    """By bits, who took up and who turned down the last offer to each player."""
    drew: int = 0
    spent: frozenset[tuple[str, int]] = frozenset()
    """Privileges that can be used once in a deal, with the seats that have used them."""

    shown: tuple[tuple[int, Card], ...] = ()
    """Every card that came face up in play, in order, with its owner."""
    revealed: tuple[Card, ...] = ()
    """The first hand shown, once hands have been."""
    named: Cards = NO_CARDS
    """Cards that a player has made wild."""
    wild: Cards = NO_CARDS
    """The cards that are wild for everyone now."""
    struck: Cards = NO_CARDS
    """Common cards that no longer count."""
    last_common: int = -1
    kitties: int = 0
    kitties_kept: bool = False

    sides: tuple[Side, ...] = ()
    calls: list[str] = field(default_factory=list)
    """What each seat has declared."""
    matched: list[int] = field(default_factory=list)
    """Chips that each seat has paid to match the pot in this deal."""
    penalty_pot: int = 0
    """While penalties are being paid, the pot as it stood before the first."""
    staked: list[int] = field(default_factory=list)
    """Antes and bets in the pot by seat, from which side pots are made."""

    round_number: int = 0
    waiting: tuple[int, ...] = ()
    """The seats yet to bet or declare."""
    bets: list[int] = field(default_factory=list)
    acted: int = 0
    """By bits, who has acted since the last full bet or raise."""
    high_bet: int = 0
    last_raise: int = 0
    full_bets: int = 0
    """The bet and the raises so far in this round, not counting short all-ins."""
    raiser: int = -1
    """The last seat to bet or raise in this deal."""
    bid: int = 0
    bids: int = 0
    """In an auction, the highest bid and how many there have been."""
    no_openers: bool = False
    """A round that needed a certain hand to open was passed out."""

    @property
    def dealer(self) -> int:
        return self.order[-1]

    def chips_left(self, seat: int) -> int:
        if (stacks := self.stakes.stacks) is None:
            return UNLIMITED
        left = stacks[seat] + self.scores[seat]
        return left if left > 0 else 0

    def stake(self, seat: int, chips: int) -> None:
        self.pay(seat, chips)
        self.staked[seat] += chips

    def live_from(self, seat: int) -> tuple[int, ...]:
        """The seats still in, clockwise, starting with this one or the next."""
        live = self.live
        if seat in live:
            at = live.index(seat)
            return live[at:] + live[:at]
        return tuple(sorted(live, key=lambda other: (other - seat) % len(self.order)))

    def live_after(self, seat: int) -> tuple[int, ...]:
        """The others who are still in, clockwise from a seat that is."""
        at = self.live.index(seat)
        return self.live[at + 1 :] + self.live[:at]

    def held(self, seat: int) -> int:
        return sum(self.count(ZONES[place][seat]) for place in self.plan.places)

    def hidden(self, zone: Zone) -> list[int]:
        """Where a zone's face-down cards lie."""
        return [i for i, piece in enumerate(self.pieces.get(zone, ())) if piece[1] != EVERYONE]

    def showing(self, zone: Zone) -> list[Card]:
        return [piece[0] for piece in self.pieces.get(zone, ()) if piece[1] == EVERYONE]

    def schedule(self, *steps: Action) -> None:
        """Take these steps next, in this order."""
        self.agenda = steps + self.agenda
