"""All the hands of a pack, as far fewer examples that each stand for many.

Nothing here ranks a hand. It only groups hands that no ranking of a given sort can tell apart.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, combinations, combinations_with_replacement, product
from math import comb, factorial, prod

from msgspec import Struct

from cardnight._core.cards import Card, card_of, rank_of, suit_of

Example = tuple[Sequence[Card], int]
"""A hand, and how many it stands for."""


class Classes(Struct, frozen=True):
    about: int
    """Roughly how many examples there are."""
    examples: Callable[[], Iterable[Example]]


def one_by_one(cards: Sequence[Card], size: int) -> Classes:
    return Classes(comb(len(cards), size), lambda: ((h, 1) for h in combinations(cards, size)))


def with_blanks(blanks: Sequence[Card], size: int, rest: Callable[[int], Classes]) -> Classes:
    """Hands with any number of ``blanks``, which are all alike, filled up from the rest."""
    parts = [rest(size - held) for held in range(min(len(blanks), size) + 1)]

    def examples() -> Iterator[Example]:
        for held, classes in enumerate(parts):
            ways = comb(len(blanks), held)
            for cards, count in classes.examples():
                yield (*cards, *blanks[:held]), count * ways

    return Classes(sum(classes.about for classes in parts), examples)


def by_suit_symmetry(ranks: Sequence[int], size: int) -> Classes:
    """Hands that differ only by exchanging suits, from all four suits of these ranks."""

    def examples() -> Iterator[Example]:
        for lengths in combinations_with_replacement(range(size + 1), 4):
            if sum(lengths) != size:
                continue
            equally_long = [
                combinations_with_replacement(combinations(ranks, length), suits)
                for length, suits in Counter(lengths).items()
            ]
            for groups in product(*equally_long):
                suits = list(chain(*groups))
                cards = [card_of(rank, suit) for suit, held in enumerate(suits) for rank in held]
                yield cards, 24 // prod(map(factorial, map(suits.count, set(suits))))

    return Classes(comb(4 * len(ranks), size) // 18 + 1, examples)


def by_ranks(cards: Sequence[Card], size: int, flush: int | None) -> Classes:
    """Hands with the same ranks, and the same cards in a suit that has ``flush`` or more.

    The cards are all different, and there is room for one such suit at most.
    """
    supply = Counter(map(rank_of, cards))
    suits = Counter(
        tuple(sorted(rank_of(card) for card in cards if suit_of(card) == suit)) for suit in range(4)
    )
    lengths = range(flush, size + 1) if flush else range(0)

    def examples() -> Iterator[Example]:
        unsuited = dict(_rank_patterns(supply, size))
        for (suit, copies), length in product(suits.items(), lengths):
            rests = list(_rank_patterns(supply - Counter(suit), size - length))
            for long in combinations(suit, length):
                suited = [card_of(rank, 3) for rank in long]
                for rest, ways in rests:
                    unsuited[tuple(sorted(long + rest))] -= ways * copies
                    yield suited + _spread(rest, 3), ways * copies
        yield from ((_spread(ranks, 4), ways) for ranks, ways in unsuited.items() if ways)

    def patterns(size: int) -> int:
        return comb(len(supply) + size - 1, size) if supply else 1

    flushes = sum(comb(len(suit), n) * patterns(size - n) for suit in suits for n in lengths)
    return Classes(patterns(size) + flushes, examples)


def for_plain_ranking(
    naturals: Sequence[Card], wilds: Sequence[Card], size: int, suits_matter_from: int | None
) -> Classes:
    def rest(count: int) -> Classes:
        flush = None if suits_matter_from is None else suits_matter_from - (size - count)
        if len(set(naturals)) == len(naturals) and (flush is None or 2 * flush > count):
            return by_ranks(naturals, count, flush)
        return for_any_suit(naturals, count)

    return with_blanks(wilds, size, rest)


def for_any_suit(cards: Sequence[Card], size: int) -> Classes:
    """For rules that favour no suit, though the cards themselves may."""
    ranks = sorted(set(map(rank_of, cards)))
    whole = sorted(cards) == [card_of(rank, suit) for rank in ranks for suit in range(4)]
    return by_suit_symmetry(ranks, size) if whole else one_by_one(cards, size)


def _rank_patterns(supply: Counter[int], size: int) -> Iterator[tuple[tuple[int, ...], int]]:
    """Each sorted choice of ranks, and the ways to make it."""
    for ranks in combinations_with_replacement(sorted(supply), size):
        if ways := prod([comb(supply[rank], ranks.count(rank)) for rank in set(ranks)]):
            yield ranks, ways


def _spread(ranks: Sequence[int], suits: int) -> list[Card]:
    """Sorted ranks, dealt round the suits so that each is as short as it can be."""
    return [card_of(rank, place % suits) for place, rank in enumerate(ranks)]
