"""A ranking applied to a whole array of hands.

No rule is written here. Hands that a ranking cannot tell apart share a key, and the first hand
seen with each key is put to the ranking itself.
"""

from collections.abc import Callable
from functools import lru_cache, partial
from threading import Lock
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from cardnight._core.cards import Card, rank_of, suit_of
from cardnight._poker.ranking.hands import BUG, WILD, Hand, Ranking
from cardnight._poker.ranking.patterns import RANK_DIGITS, ByPattern, ranks_of

Hands = NDArray[np.intp]
"""A card to a row and a hand to a column, so that each step works along a row."""
Values = NDArray[np.int64]
"""The `Hand.value` of each hand."""
Keys = NDArray[np.uint64]
Weight = TypeVar("Weight", bound=np.unsignedinteger[Any])

BATCH = 16_384
"""So many hands at a time stay in the processor's cache."""

_CARDS = range(BUG + 1)
_IS_WILD = np.array([card >= WILD for card in _CARDS])
_SUIT = np.array([suit_of(card) for card in _CARDS])
_IN_SUIT = np.array([_IS_WILD | (suit == _SUIT) for suit in range(4)])
_SUIT_BYTES = np.ascontiguousarray(_IN_SUIT.T).view(np.uint32).ravel()
_RANK_KEYS = np.array([RANK_DIGITS[rank_of(card)] for card in _CARDS], np.uint64)
_RANK_KEYS[0] = 0  # 0 stands for a card of another suit
_OF_SUIT = (np.array(_CARDS) * _IN_SUIT).ravel()
_ONE_SUIT = np.uint64(1 << 63)

_SLOT_BITS = 20
_GOLDEN = np.uint64(0x9E3779B97F4A7C15)
_MOST_KEYS = 1 << 18


def has_table(ranking: Ranking) -> bool:
    return isinstance(ranking, ByPattern) or ranking.suits_matter_from is None


@lru_cache(maxsize=4)
def table_of(ranking: Ranking) -> "HandTable":
    return HandTable(ranking)


class HandTable:
    """For a ranking that `has_table`. It takes cards as the ranking does, wild ones as WILD."""

    def __init__(self, ranking: Ranking) -> None:
        self._ranking = ranking
        self._memo = _Memo()

    def values(self, hands: Hands) -> Values:
        values = self._memo.values(summed(_RANK_KEYS, hands), hands, self._of_ranks)
        if long := self._ranking.suits_matter_from:
            lengths = summed(_SUIT_BYTES, hands).view(np.uint8)
            which, suits = np.divmod(np.flatnonzero(lengths >= long), 4)
            self._count_flushes(hands, which, suits, values)
        return values

    def _of_ranks(self, cards: list[Card]) -> Hand:
        ranking = self._ranking
        if isinstance(ranking, ByPattern):
            return ranking.of_ranks(ranks_of(cards))
        return ranking.best(cards)

    def _count_flushes(
        self, hands: Hands, which: NDArray[np.intp], suits: NDArray[np.intp], values: Values
    ) -> None:
        ranking, long = self._ranking, hands.take(which, axis=1)
        if not (isinstance(ranking, ByPattern) and ranking.flushes_help):
            values[which] = [ranking.best(cards).value for cards in long.T.tolist()]
            return
        suited = _OF_SUIT.take(long + suits * len(_CARDS))
        keys = summed(_RANK_KEYS, suited) | _ONE_SUIT
        np.maximum.at(values, which, self._memo.values(keys, suited, partial(_of_suit, ranking)))


def _of_suit(ranking: ByPattern, cards: list[Card]) -> Hand:
    return ranking.of_suit(ranks_of(filter(None, cards)))


def summed(weights: NDArray[Weight], hands: Hands) -> NDArray[Weight]:
    """Each hand's total, by a table of what each card weighs."""
    total: NDArray[Weight] = weights.take(hands, mode="clip").sum(axis=0, dtype=weights.dtype)
    return total  # "clip" is three times quicker than checking each index


class _Memo:
    """A hash table that answers a whole array, over a dict for the few keys that collide."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._slots = np.zeros((1 << _SLOT_BITS, 2), np.int64)  # a key beside its value
        self._known: dict[int, int] = {}

    def values(self, keys: Keys, hands: Hands, rank: Callable[[list[Card]], Hand]) -> Values:
        slots = (keys * _GOLDEN >> np.uint64(64 - _SLOT_BITS)).view(np.int64)
        signed, known = keys.view(np.int64), self._known
        with self._lock:
            found = self._slots.take(slots, axis=0, mode="clip")
            values: Values = found[:, 1].copy()
            missed = np.flatnonzero(found[:, 0] != signed)
            if len(known) > _MOST_KEYS:
                known.clear()
            values[missed] = [
                known.get(key) or known.setdefault(key, rank(hands[:, at].tolist()).value)
                for at, key in zip(missed.tolist(), signed[missed].tolist(), strict=True)
            ]
            free = missed[found[missed, 0] == 0]  # common keys come early, and keep their slots
            self._slots[slots[free]] = np.column_stack([signed[free], values[free]])
        return values
