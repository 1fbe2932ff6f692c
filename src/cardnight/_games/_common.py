"""Moves, values and endings that several family games share."""

from collections.abc import Callable, Iterable
from typing import Any

from cardnight._core.cards import ACE, Card, rank_of
from cardnight._core.events import DECK
from cardnight._core.layout import Offer, Spot
from cardnight._core.moves import move_of

DRAW = move_of("draw")
DRAW_OFFER = Offer("draw", "Draw", zone=DECK)
THE_DECK = Spot(DECK, "pile", "Deck")


def points(card: Card) -> int:
    """Face value, with court cards 10 and an ace 11."""
    return 11 if rank_of(card) == ACE else min(rank_of(card), 10)


def best_of(seats: Iterable[int], merit: Callable[[int], Any]) -> tuple[int, ...]:
    """The seats that share the greatest merit."""
    merits = {seat: merit(seat) for seat in seats}
    top = max(merits.values())
    return tuple(seat for seat, value in merits.items() if value == top)
