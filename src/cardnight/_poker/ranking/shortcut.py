"""Checking and ranking a caller's cards in one sum.

From the lowest bit up, the sum holds the counts of the low ranks, the counts of the high ranks,
the length of each suit, and a bit for each card, in which a repeat shows as a carry. The two counts
lead to a place in one list of hands, which unlike a dict is small enough to stay in the processor's
cache. No rule is written here: each place is filled by the ranking when it is first wanted.
"""

from array import array
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import lru_cache
from typing import Any

from cardnight._core.cards import Card, rank_of, suit_of

from .hands import NOTHING, WILD, Hand
from .patterns import ByPattern, ranks_of

Ranker = Callable[[str | Sequence[Card]], Hand]

_MOST_LISTED = 7
"""Cards in a hand. Larger hands have too many patterns to list."""
_MOST_FLUSHES = 1 << 15
_COUNT_BITS = 21
_COUNTS = (1 << _COUNT_BITS) - 1
_SUIT_LENGTHS = [1 << 2 * _COUNT_BITS + 4 * suit for suit in range(4)]
_EACH_SUIT = sum(_SUIT_LENGTHS)
_LONG_SUITS = _EACH_SUIT << 3
_CARDS_AT = 2 * _COUNT_BITS + 16


def shortcut(
    ranking: ByPattern, roles: Mapping[Card, Card], sizes: Collection[int], otherwise: Ranker
) -> Ranker:
    """`ranking.best` for so many different cards, each in its role. The rest go to `otherwise`."""
    book = _book(ranking, tuple(roles.items()))
    weights, rows, columns, hands = book.weights, book.rows, book.columns, book.hands
    empty_sums = {size: book.empty_sum for size in sizes if size <= _MOST_LISTED}

    def rank(cards: Any) -> Hand:
        try:
            size = len(cards)
            total = empty_sums[size]
            if size == _MOST_LISTED:  # the same sum, a sixth quicker
                a, b, c, d, e, f, g = cards
                total += weights[a] + weights[b] + weights[c] + weights[d]
                total += weights[e] + weights[f] + weights[g]
            else:
                for card in cards:
                    total += weights[card]
        except (KeyError, TypeError):
            return unlisted(cards)
        if (total >> _CARDS_AT).bit_count() != size or type(cards) is bytes:
            return otherwise(cards)
        place = rows[total & _COUNTS] + columns[total >> _COUNT_BITS & _COUNTS]
        hand = hands[place] or book.fill(place, cards)
        return book.with_long_suit(cards, total, hand) if total & _LONG_SUITS else hand

    def unlisted(cards: Any) -> Hand:
        try:
            usual = len(cards) in sizes and len(roles.keys() & cards) == len(cards)
        except TypeError:
            usual = False
        return (
            ranking.best(book.played(cards))
            if usual and type(cards) is not bytes
            else otherwise(cards)
        )

    return rank


class _Book:
    """The hands of one ranking, for one deck's cards in their roles."""

    def __init__(self, ranking: ByPattern, roles: Mapping[Card, Card]) -> None:
        self._ranking, self._roles = ranking, roles
        supply = sorted(Counter(map(rank_of, roles.values())).items())
        half = (len(supply) + 1) // 2
        digits, low = _counts(supply[:half])
        high_digits, high = _counts(supply[half:])
        digits |= {rank: digit << _COUNT_BITS for rank, digit in high_digits.items()}

        # A row has a column for each count of high ranks that its low ranks leave room for.
        self.rows, self.columns = (array("I", [0]) * (max(each) + 1) for each in (low, high))
        for column, counts in enumerate(sorted(high, key=high.__getitem__)):
            self.columns[counts] = column
        widths = [sum(held <= room for held in high.values()) for room in range(_MOST_LISTED + 1)]
        self.hands: list[Hand | None] = []
        for counts, held in low.items():
            self.rows[counts] = len(self.hands)
            self.hands += [None] * widths[_MOST_LISTED - held]

        self.weights = {
            card: digits[rank_of(role)] + _length(role) + (1 << _CARDS_AT + bit)
            for bit, (card, role) in enumerate(roles.items())
        }
        long = ranking.suits_matter_from
        self.empty_sum = _EACH_SUIT * (8 - long) if long else 0
        """Each suit's length starts where a long suit will carry into its top bit."""
        self._cards_of_suit = {
            length << 3: sum(
                1 << _CARDS_AT + bit
                for bit, role in enumerate(roles.values())
                if _length(role) & length
            )
            for length in _SUIT_LENGTHS
            if ranking.flushes_help
        }
        self._flushes: dict[int, Hand] = {}

    def played(self, cards: Sequence[Card]) -> list[Card]:
        return [self._roles[card] for card in cards]

    def fill(self, place: int, cards: Sequence[Card]) -> Hand:
        hand = self.hands[place] = self._ranking.of_ranks(ranks_of(self.played(cards)))
        return hand

    def with_long_suit(self, cards: Sequence[Card], total: int, unsuited: Hand) -> Hand:
        suit = total & self._cards_of_suit.get(total & _LONG_SUITS, 0)
        if not suit:  # two are long, or flushes count against a hand
            return self._ranking.best(self.played(cards))
        flush = self._flushes.get(suit)
        if flush is None:
            if len(self._flushes) >= _MOST_FLUSHES:
                self._flushes.clear()
            suits = [_SUIT_LENGTHS.index((total & _LONG_SUITS) >> 3)]
            flush = self._ranking.with_long_suits(self.played(cards), suits, NOTHING)
            self._flushes[suit] = flush
        return flush if flush > unsuited else unsuited


@lru_cache(maxsize=16)
def _book(ranking: ByPattern, roles: tuple[tuple[Card, Card], ...]) -> _Book:
    return _Book(ranking, dict(roles))


def _counts(supply: Sequence[tuple[int, int]]) -> tuple[dict[int, int], dict[int, int]]:
    """A digit for each of these ranks, and each sum of digits with how many cards make it."""
    digits, sums, digit = {}, {0: 0}, 1
    for rank, cards in supply:
        copies = range(min(cards, _MOST_LISTED) + 1)
        sums = {
            total + more * digit: held + more
            for total, held in sums.items()
            for more in copies
            if held + more <= _MOST_LISTED
        }
        digits[rank], digit = digit, digit * len(copies)
    return digits, sums


def _length(role: Card) -> int:
    return _EACH_SUIT if role >= WILD else _SUIT_LENGTHS[suit_of(role)]
