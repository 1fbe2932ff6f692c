"""Hands put in order by their prospects, and the draw that gives each its best."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations
from math import comb
from random import Random

from cardnight._core.audience import only
from cardnight._core.cards import Card
from cardnight._core.moves import Move
from cardnight._poker.ranking.hands import Hand
from cardnight._poker.steps.drawing import Draw
from cardnight._poker.table import DEALT, HAND, PokerTable
from cardnight._poker.values.appraisal import hand_of

from .scope import OutOfScope

Cards = tuple[Card, ...]
"""In ascending order."""

MOST_HANDS = 30_000
RIVALS = 3
"""A finished hand is worth its chance of beating this many random ones."""


class HandBook:
    """The hands of one size under one set of wild cards: all of them, or a sample if too many."""

    def __init__(self, table: PokerTable, size: int) -> None:
        self._table = table.copy()
        self._table.pieces, self._table.memos = {}, {}  # no real card may affect a hand's worth
        self._size, pack, draws = size, table.plan.pack, table.plan.every(Draw)
        self.wild = table.wild
        self.complete = comb(len(pack), size) <= MOST_HANDS
        if self.complete:
            self._hands = list(combinations(pack, size))
        elif draws:
            raise OutOfScope(
                f"its draw would have to be weighed for {comb(len(pack), size):,} hands, and the "
                f"limit is {MOST_HANDS:,}"
            )
        else:
            rng = Random(0)
            self._hands = [tuple(sorted(rng.sample(pack, size))) for _ in range(MOST_HANDS)]
        self._ranked = {cards: self._rank(cards) for cards in self._hands}
        self._field = sorted(self._ranked[cards] for cards in self._hands)
        self._worth = {cards: self._finished(hand) for cards, hand in self._ranked.items()}
        self._worth_of_keeping: list[dict[Cards, float]] = []
        for draw in reversed(draws):
            self._allow_for(draw)
        self._ladder = sorted(self._worth[cards] for cards in self._hands)
        self._draws: dict[tuple[int, Cards], Move] = {}

    def span(self, cards: Cards) -> tuple[float, float]:
        """The shares of hands that are better than this one, and that are no worse."""
        worth = self._worth[cards] if self.complete else self._finished(self._rank(cards))
        ladder = self._ladder
        return (
            1 - bisect_right(ladder, worth) / len(ladder),
            1 - bisect_left(ladder, worth) / len(ladder),
        )

    def best_draw(self, number: int, cards: Cards, legal: Sequence[Move]) -> Move:
        """The move for the deal's draw of this number, counting from 0."""
        number = min(number, len(self._worth_of_keeping) - 1)
        if (number, cards) not in self._draws or self._draws[number, cards] not in legal:
            keeping = self._worth_of_keeping[number]
            self._draws[number, cards] = max(
                legal, key=lambda move: keeping.get(_without(cards, move.cards), -1.0)
            )
        return self._draws[number, cards]

    def hand_at(self, share: float) -> tuple[Cards, Hand]:
        """The worst of the best so many hands."""
        cards = self._best_first[max(0, round(share * len(self._hands)) - 1)]
        return cards, self._ranked[cards]

    def kinds_within(self, share: float) -> dict[str, float]:
        """For each kind of hand, best first, how many of them are among the best so many."""
        kinds: dict[str, list[int]] = {hand.name: [] for hand in reversed(self._field)}
        for place, cards in enumerate(self._best_first):
            kinds[self._ranked[cards].name].append(place)
        cut = round(share * len(self._hands))
        return {kind: bisect_left(places, cut) / len(places) for kind, places in kinds.items()}

    @cached_property
    def _best_first(self) -> list[Cards]:
        return sorted(self._hands, key=lambda c: (self._worth[c], self._ranked[c]), reverse=True)

    def _rank(self, cards: Cards) -> Hand:
        table = self._table
        table.pieces[HAND[0]] = tuple([(card, only(0), only(0)) for card in cards])
        table.memos[DEALT[0]] = cards
        return hand_of(table, 0, table.plan.contested[0])

    def _finished(self, hand: Hand) -> float:
        place = bisect_left(self._field, hand) + bisect_right(self._field, hand)
        return (place / 2 / len(self._field)) ** RIVALS

    def _allow_for(self, draw: Draw) -> None:
        """Step back before a draw: cards kept are worth the mean of the hands that hold them."""
        table = self._table
        # Winning is two pots better than losing.
        fee = draw.fee.chips(table.stakes, table.pot) / (2 * table.pot) if draw.fee else 0.0
        sizes = [self._size - count for count in draw.counts if count <= self._size]
        outcomes: defaultdict[Cards, list[float]] = defaultdict(list)
        for cards in self._hands:
            for kept in _parts(cards, sizes):
                outcomes[kept].append(self._worth[cards])
        keeping = {
            # Rounding makes hands that differ only in their suits exactly equal.
            kept: round(sum(worths) / len(worths) - fee * (self._size - len(kept)), 10)
            for kept, worths in outcomes.items()
        }
        self._worth_of_keeping.insert(0, keeping)
        self._worth = {c: max([keeping[kept] for kept in _parts(c, sizes)]) for c in self._worth}


def _parts(cards: Cards, sizes: list[int]) -> Iterator[Cards]:
    for size in sizes:
        yield from combinations(cards, size)


def _without(cards: Cards, thrown: Sequence[Card]) -> Cards:
    kept = list(cards)
    for card in thrown:
        kept.remove(card)
    return tuple(kept)
