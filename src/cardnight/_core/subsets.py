"""The ways to pick or order some cards, by their places. Two copies of a card make no new way."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from itertools import combinations, permutations
from typing import Any

from .cards import Card

Places = tuple[int, ...]


@cache
def subsets(size: int, counts: tuple[int, ...]) -> Sequence[Places]:
    return tuple(subset for count in counts for subset in combinations(range(size), count))


def distinct_subsets(
    cards: Sequence[Card], counts: tuple[int, ...], keepers: tuple[bool, ...] | None
) -> Sequence[Places]:
    """With ``keepers``, a subset of the largest count must leave one of the cards so marked."""
    return _distinct_subsets(_likeness(cards), counts, keepers)


def distinct_orders(cards: Sequence[Card]) -> Sequence[Places]:
    return _orders(_likeness(cards))


def _likeness(cards: Sequence[Card]) -> Places:
    """Each card as the place of its first copy."""
    return tuple([cards.index(card) for card in cards])


class _Subsets(Sequence[Places]):
    """Counted without being listed, since a bot asks how many there are far more often."""

    def __init__(
        self, likeness: Places, counts: tuple[int, ...], keepers: tuple[bool, ...] | None
    ) -> None:
        self._likeness, self._counts, self._keepers = likeness, counts, keepers

    def __len__(self) -> int:
        ways = _ways_by_count(self._likeness)
        total = sum(ways[count] for count in self._counts)
        if self._keepers is None:
            return total
        others = [
            card for card, keeper in zip(self._likeness, self._keepers, strict=True) if not keeper
        ]
        return total - _ways_by_count(others)[self._counts[-1] - sum(self._keepers)]

    def __getitem__(self, index: Any) -> Any:
        return self._listed[index]

    @cached_property
    def _listed(self) -> list[Places]:
        likeness = self._likeness
        allowed = filter(self._leaves_a_keeper, subsets(len(likeness), self._counts))
        return list(dict.fromkeys(tuple(sorted(likeness[i] for i in each)) for each in allowed))

    def _leaves_a_keeper(self, subset: Places) -> bool:
        if self._keepers is None or len(subset) < self._counts[-1]:
            return True
        return sum(self._keepers) > sum(self._keepers[i] for i in subset)


_distinct_subsets = lru_cache(maxsize=32)(_Subsets)


def _ways_by_count(cards: Sequence[int]) -> Counter[int]:
    ways = Counter({0: 1})
    for copies in Counter(cards).values():
        before, ways = ways, Counter()
        for count, earlier in before.items():
            ways.update(dict.fromkeys(range(count, count + copies + 1), earlier))
    return ways


@lru_cache(maxsize=32)
def _orders(likeness: Places) -> Sequence[Places]:
    return tuple(dict.fromkeys(permutations(likeness)))
