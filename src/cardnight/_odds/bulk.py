"""A contest applied to a whole array of hands, where its rules allow that."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import Any

import numpy as np
from msgspec import structs
from numpy.typing import NDArray

from cardnight._core.cards import FULL_PACK, JOKER, Card
from cardnight._poker.cardsets import NO_CARDS
from cardnight._poker.plan import Contest
from cardnight._poker.ranking.hands import HIGH_CARD, NOTHING, Hand, Ranking
from cardnight._poker.ranking.high import High

from .hand_tables import BATCH, Hands, Values, table_of

Appraisal = Callable[[Contest, Sequence[Card]], Hand]
"""One of the game's own ways to find the best hand among some cards."""


class Watched(Ranking, frozen=True):
    """A ranking that notes what it is asked."""

    ranking: Ranking
    asked: list[tuple[Card, ...]]

    def best(self, cards: Sequence[Card]) -> Hand:
        self.asked.append(tuple(cards))
        return self.ranking.best(cards)


class Bulk:
    """An appraisal of so many cards, for a ranking that `has_table` and cards with fixed roles.

    Which of the cards may go together is learned by watching the appraisal once.
    """

    def __init__(
        self, appraise: Appraisal, size: int, contest: Contest, roles: Mapping[Card, Card]
    ) -> None:
        self._table = table_of(contest.ranking)
        self._roles = np.array([roles.get(card, card) for card in range(JOKER + 1)], np.intp)
        self._recasts = any(card != role for card, role in roles.items())
        watched = Watched(contest.ranking.size, High(1, (HIGH_CARD,)), [])  # any will do
        as_printed = structs.replace(
            contest, ranking=watched, castings=(), among=NO_CARDS, natural=True, plain=False
        )
        appraise(as_printed, FULL_PACK[:size])
        self._choices = [list(map(FULL_PACK.index, cards)) for cards in watched.asked]

    def values(self, hands: Hands) -> Values:
        if self._recasts:
            hands = self._roles.take(hands)
        best = np.full(hands.shape[1], NOTHING.value)
        for choice in self._choices:
            chosen = hands if len(choice) == len(hands) else hands[choice]
            np.maximum(best, self._table.values(chosen), out=best)
        return best


def batches(hands: Iterable[Sequence[Card]], size: int) -> Iterator[Hands]:
    cards = chain.from_iterable(hands)
    while len(batch := np.fromiter(islice(cards, BATCH * size), np.intp)):
        yield np.ascontiguousarray(batch.reshape(-1, size).T)


def one_of_each(kinds: NDArray[Any], hands: Hands) -> Iterator[tuple[list[Card], int]]:
    """The first hand of each kind, in their order, and how many are of that kind."""
    _, first, counts = np.unique(kinds, axis=0, return_index=True, return_counts=True)
    order = first.argsort()
    return zip(hands[:, first[order]].T.tolist(), counts[order].tolist(), strict=True)
