"""Moves, values and endings that several family games share."""

from collections.abc import Callable, Iterable
from typing import Any

from cardnight._core.cards import ACE, Card, rank_of
from cardnight._core.events import DECK
from cardnight._core.layout import Offer, Spot
from cardnight._core.moves import Move, move_of
from cardnight._core.rules import Rules, TableT
from cardnight._core.table import Table

DRAW = move_of("draw")
THE_DECK = Spot(DECK, "pile", "Deck")


def points(card: Card) -> int:
    """Face value, with court cards 10 and an ace 11."""
    return 11 if rank_of(card) == ACE else min(rank_of(card), 10)


def best_of(seats: Iterable[int], merit: Callable[[int], Any]) -> tuple[int, ...]:
    """The seats that share the greatest merit."""
    merits = {seat: merit(seat) for seat in seats}
    top = max(merits.values())
    return tuple(seat for seat, value in merits.items() if value == top)


def leaders(table: Table) -> list[int]:
    """The seats that share the highest score."""
    top = max(table.scores)
    return [seat for seat, score in enumerate(table.scores) if score == top]


class FromTheDeck(Rules[TableT]):
    """A game in which players turn cards by tapping the deck, and suits do not matter."""

    def offer(self, table: TableT, seat: int, move: Move) -> Offer:
        if move == DRAW:
            return Offer("draw", "Draw", zone=DECK)
        return super().offer(table, seat, move)

    def alike(self, card: Card) -> int:
        return rank_of(card)
