"""Every way that the cards can fall in one step, found by running the step again for each."""

from collections import Counter
from collections.abc import Iterator
from math import factorial, prod
from random import Random
from typing import Any

from cardnight._core.cards import Card
from cardnight._core.chance import Chance
from cardnight._core.events import Dealt, oldest_first
from cardnight._core.moves import Move
from cardnight._core.position import Position
from cardnight._core.rules import Rules
from cardnight._poker.rules import Poker
from cardnight._poker.table import HAND

Turn = tuple[Position, int, Move] | None
"""A position and the move that a seat makes in it. None is the start of the game."""


class _Fork:
    """Chance that takes the given branches, then the first or a random one, and counts them."""

    def __init__(self, picks: list[int], rng: Random | None = None) -> None:
        self.picks, self.rng = picks, rng
        self.widths: list[int] = []
        self.probability = 1.0

    def take(self, deck: list[Card], count: int) -> list[Card]:
        cards = []
        for _ in range(count):
            faces, depth = list(dict.fromkeys(deck)), len(self.widths)
            if depth == len(self.picks):
                self.picks.append(self.rng.randrange(len(faces)) if self.rng else 0)
            card = faces[self.picks[depth]]
            self.widths.append(len(faces))
            self.probability *= deck.count(card) / len(deck)
            deck.remove(card)
            cards.append(card)
        return cards

    def copy(self) -> Chance:
        return self


def outcomes(rules: Rules[Any], turn: Turn) -> Iterator[tuple[Position, float]]:
    """Each position that can follow, with its chance. A hand comes in one order only."""
    picks: list[int] = []
    while True:
        fork = _Fork(picks)
        after = _take(rules, turn, fork)
        hands = _unordered_hands(turn, after) if picks else []
        if all(hand == sorted(hand) for hand in hands):
            yield after, fork.probability * prod(map(_orders, hands))
        while picks and picks[-1] + 1 == fork.widths[len(picks) - 1]:
            picks.pop()
        if not picks:
            return
        picks[-1] += 1


def one_outcome(rules: Rules[Any], turn: Turn, rng: Random) -> tuple[Position, int, int]:
    """One at random, with about how many runs `outcomes` would make and how many it would yield."""
    fork = _Fork([], rng)
    after = _take(rules, turn, fork)
    runs = prod(fork.widths)
    return after, runs, max(1, runs // prod(map(_orders, _unordered_hands(turn, after))))


def _take(rules: Rules[Any], turn: Turn, chance: Chance) -> Position:
    if turn is None:
        return Position.start(rules, chance)
    before, seat, move = turn
    after = before.copy()
    after.table.chance = chance
    after.apply(seat, move)
    return after


def _unordered_hands(turn: Turn, after: Position) -> list[list[Card]]:
    """The cards that came together to each hand, where no rule asks which came first."""
    if not isinstance(after.rules, Poker) or after.rules.plan.minds_order:
        return []
    return [
        list(event.cards[at :: len(event.zones)])
        for event in oldest_first(after.table.history, turn[0].table.history if turn else None)
        if isinstance(event, Dealt)
        for at, zone in enumerate(event.zones)
        if zone in HAND
    ]


def _orders(hand: list[Card]) -> int:
    return factorial(len(hand)) // prod(map(factorial, Counter(hand).values()))
