"""Seven-card hands, dealt afresh for every batch, and given to each library in its own form."""

from collections.abc import Callable, Iterator
from typing import Any

import eval7
import numpy as np
import treys
from timing import OURS, Work

import cardnight

_PACK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
_rng = np.random.default_rng(0)


def _dealt(count: int, parse: Callable[[str], Any]) -> np.ndarray:
    """Up to so many hands: those with a repeated card are thrown in."""
    hands = _rng.integers(len(_PACK), size=(count, 7))
    different = np.bitwise_count(np.bitwise_or.reduce(1 << hands, axis=1)) == 7
    return np.array([parse(card) for card in _PACK])[hands[different]]


def _ours(card: str) -> int:
    return cardnight.parse_cards(card)[0]


class _OneByOne:
    def __init__(self, parse: Callable[[str], Any], rank: Callable[..., Any]) -> None:
        self.parse, self.rank = parse, rank

    def prepare(self) -> None:
        self.hands = _dealt(10_000, self.parse).tolist()

    def __call__(self) -> int:
        rank = self.rank
        for hand in self.hands:
            rank(hand)
        return len(self.hands)


class _HoleAndBoard(_OneByOne):
    def prepare(self) -> None:
        super().prepare()
        self.hands = [(hand[:2], hand[2:]) for hand in self.hands]

    def __call__(self) -> int:
        rank = self.rank
        for hole, board in self.hands:
            rank(hole, board)
        return len(self.hands)


class _InBulk:
    def __init__(self, game: cardnight.Game) -> None:
        self.game = game

    def prepare(self) -> None:
        self.hands = _dealt(500_000, _ours)

    def __call__(self) -> int:
        return len(self.game.rank_many(self.hands))


def ranking() -> Iterator[Work]:
    game = cardnight.load("texas-holdem")
    singly = {
        OURS: _OneByOne(_ours, game.rank),
        "treys": _HoleAndBoard(treys.Card.new, treys.Evaluator().evaluate),
        "eval7": _OneByOne(eval7.Card, eval7.evaluate),
    }
    yield Work("Ranking seven cards, one hand a call", "hands", singly, {"treys": 10})
    yield Work("Ranking seven cards in bulk", "hands", {OURS: _InBulk(game)}, {OURS: 10_000_000})
