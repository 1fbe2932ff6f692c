"""Remembering hands by their ranks, since suits seldom matter.

The sum of a hand's weights is its pattern. From the lowest bit up it holds a digit for the count
of each rank, a number for the ranking, and a byte for the length of each suit.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import combinations, count
from typing import ClassVar

from cardnight._core.cards import Card, rank_of, suit_of
from cardnight._core.limits import MOST_DECKS

from .hands import BUG, WILD, Graded, Hand

# A base of 11 has room for two decks, and spreads keys evenly over a dict, as 9 would not.
_BASE = 4 * MOST_DECKS + 3
RANK_DIGITS: list[int] = [_BASE ** max(0, rank - 1) for rank in range(rank_of(WILD) + 1)]
RANK_DIGITS.append(RANK_DIGITS[-1] * 63)  # bugs, after room for a hand of wild cards
"""By rank. Summed over a hand, they fit 63 bits."""
_RANKING = RANK_DIGITS[-1] * 63
_SUITS_AT = _RANKING.bit_length() + 30
_SUIT_BYTES = [1 << _SUITS_AT + 8 * suit for suit in range(4)]
_EACH_SUIT = sum(_SUIT_BYTES)
_LONG_SUITS = _EACH_SUIT << 7
_SUITS = {
    sum(_SUIT_BYTES[suit] << 7 for suit in suits): suits
    for many in range(1, 5)
    for suits in combinations(range(4), many)
}

_KEY = (1 << _SUITS_AT) - 1 | _LONG_SUITS
"""The part of a pattern to look up. It says of a suit only whether it is long enough to matter."""

_WEIGHTS = [
    RANK_DIGITS[rank_of(card)] + (_EACH_SUIT if card >= WILD else _SUIT_BYTES[suit_of(card)])
    for card in range(BUG + 1)
]
_WEIGHTS_IN_SUIT = [
    [
        RANK_DIGITS[rank_of(card)] * (card >= WILD or suit_of(card) == suit)
        for card in range(BUG + 1)
    ]
    for suit in range(4)
]
_ONE_SUIT = _SUIT_BYTES[0]
"""Marks the key of one suit's cards. No key of a whole hand has this bit."""

_KNOWN: dict[int, Hand] = {}
"""For all rankings. Seven cards have 49,205 keys in each, and 4,719 more for long suits."""
_MOST_KNOWN = 1 << 18
_numbers = count()


class ByPattern(Graded, frozen=True):
    """A ranking that needs only the ranks, unless a suit has `suits_matter_from` cards."""

    flushes_help: ClassVar[bool] = True
    """If so, a hand is the better of what its ranks make and what any long suit makes."""

    def of_ranks(self, ranks: list[int]) -> Hand:
        """The best hand from these ranks, highest first, with no regard to suits."""
        raise NotImplementedError

    def of_suit(self, ranks: list[int]) -> Hand:
        """The best hand that needs a long suit, from its ranks and any wild ones, highest first."""
        raise NotImplementedError

    def best(self, cards: Sequence[Card]) -> Hand:
        pattern = self._empty_pattern
        for card in cards:
            pattern += _WEIGHTS[card]
        return _KNOWN.get(pattern & _KEY) or self._work_out(cards, pattern & _KEY)

    def _work_out(self, cards: Sequence[Card], key: int) -> Hand:
        long_suits = key & _LONG_SUITS
        key -= long_suits
        unsuited = _KNOWN.get(key) or _learn(key, self.of_ranks(ranks_of(cards)))
        return self.with_long_suits(cards, _SUITS[long_suits], unsuited) if long_suits else unsuited

    def with_long_suits(self, cards: Sequence[Card], suits: Sequence[int], unsuited: Hand) -> Hand:
        best = unsuited
        for suit in suits:
            key, weights = self._empty_suit, _WEIGHTS_IN_SUIT[suit]
            for card in cards:
                key += weights[card]
            suited = _KNOWN.get(key) or _learn(
                key, self.of_suit(ranks_of(filter(weights.__getitem__, cards)))
            )
            if suited > best:
                best = suited
        return best

    @cached_property
    def _empty_pattern(self) -> int:
        """Each suit's byte starts where a long suit will carry into its top bit."""
        long = self.suits_matter_from
        return _number_of(self) * _RANKING + (_EACH_SUIT * (128 - long) if long else 0)

    @cached_property
    def _empty_suit(self) -> int:
        return self._empty_pattern & _KEY | _ONE_SUIT


def ranks_of(cards: Iterable[Card]) -> list[int]:
    return sorted([card >> 2 for card in cards], reverse=True)


def _learn(key: int, hand: Hand) -> Hand:
    if len(_KNOWN) >= _MOST_KNOWN:
        _KNOWN.clear()
    _KNOWN[key] = hand
    return hand


@lru_cache(maxsize=1 << 10)
def _number_of(ranking: ByPattern) -> int:
    """Equal rankings in different games get the same one, and so learn from each other."""
    return next(_numbers)
