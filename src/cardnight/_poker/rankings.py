"""Ways to rank hands: high, low and closest-to. Each makes the best use of wild cards."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, combinations_with_replacement

from msgspec import Struct

from cardnight._core.cards import ACE, RANKS, Card, rank_of, rank_plural
from cardnight._core.wording import counted

from .hands import (
    FLUSH,
    HIGH_CARD,
    SET_KINDS,
    STRAIGHT,
    STRAIGHT_FLUSH,
    Hand,
    describe,
    grouped,
    spelled,
)

_NO_PAIR = "no pair"
_COUNTS = {2: "two", 3: "three", 4: "four", 5: "five"}


class Ranking(Struct, frozen=True, cache_hash=True):
    size: int

    def best(self, cards: Sequence[Card], wild: Collection[Card]) -> Hand:
        """The best hand of ``size`` cards among these."""
        if len(cards) > self.size:
            return max(self.best(chosen, wild) for chosen in combinations(cards, self.size))
        ranks, suits = [], set()
        for card in cards:
            if card not in wild:
                ranks.append(card >> 2)  # rank_of and suit_of, without the calls
                suits.add(card & 3)
        ranks.sort()
        return _remembered(self, tuple(ranks), len(suits) <= 1)

    def complete(self, ranks: tuple[int, ...], suited: bool) -> Hand:
        """The best hand of these natural ranks, with wild cards for the rest."""
        raise NotImplementedError


@lru_cache(maxsize=1 << 16)
def _remembered(ranking: Ranking, ranks: tuple[int, ...], suited: bool) -> Hand:
    return ranking.complete(ranks, suited)


class High(Ranking, frozen=True):
    order: tuple[str, ...]
    """The kinds that count, worst first."""
    supreme: tuple[int, int] | None = None
    """A count and a rank: that many real cards of the rank beat everything."""

    def best(self, cards: Sequence[Card], wild: Collection[Card]) -> Hand:
        if self.supreme:
            count, rank = self.supreme
            if sum(rank_of(card) == rank for card in cards) >= count:
                name = f"{_COUNTS[count]} natural {rank_plural(rank)}"
                return Hand((len(self.order),), name, name)
        return Ranking.best(self, cards, wild)

    def complete(self, ranks: tuple[int, ...], suited: bool) -> Hand:
        return max(
            Hand((self.order.index(kind), *deciding), kind, describe(kind, deciding))
            for kind, deciding in self._readings(ranks, suited)
            if kind in self.order
        )

    def _readings(self, ranks: tuple[int, ...], suited: bool) -> Iterator[tuple[str, list[int]]]:
        wilds = self.size - len(ranks)
        commonest = max(ranks, key=lambda rank: (ranks.count(rank), rank), default=ACE)
        yield grouped([*ranks, *[commonest] * wilds])
        if suited:
            missing = [rank for rank in reversed(RANKS) if rank not in ranks]
            yield FLUSH, sorted([*ranks, *missing[:wilds]], reverse=True)
        for top in range(self.size, ACE + 1):
            run = {ACE if rank == 1 else rank for rank in range(top - self.size + 1, top + 1)}
            if len(run.intersection(ranks)) == len(ranks):
                yield STRAIGHT, [top]
                if suited:
                    yield STRAIGHT_FLUSH, [top]


class Low(Ranking, frozen=True):
    """Aces are low; straights and flushes are ignored."""

    def complete(self, ranks: tuple[int, ...], suited: bool) -> Hand:
        held = [1 if rank == ACE else rank for rank in ranks]
        missing = [rank for rank in range(1, ACE) if rank not in held]
        kind, deciding = grouped(held + missing[: self.size - len(held)])
        strength = tuple(-number for number in (SET_KINDS.index(kind), *deciding))
        if kind == HIGH_CARD:
            return Hand(strength, _NO_PAIR, f"{spelled(deciding)} low")
        return Hand(strength, kind, describe(kind, deciding))


class Closest(Ranking, frozen=True):
    """The least total distance, card by sorted card, from a target."""

    target: tuple[int, ...]
    """Ascending. An ace in the hand counts 1 if the target has a 1, and otherwise 14."""
    pairs_lose: bool

    def complete(self, ranks: tuple[int, ...], suited: bool) -> Hand:
        fillings = combinations_with_replacement(RANKS, self.size - len(ranks))
        return max(self._measured([*ranks, *filling]) for filling in fillings)

    def _measured(self, ranks: list[int]) -> Hand:
        held = sorted(1 if rank == ACE and 1 in self.target else rank for rank in ranks)
        distance = sum(abs(rank - aim) for rank, aim in zip(held, self.target, strict=True))
        paired = self.pairs_lose and len(set(held)) < len(held)
        away = f"{counted(distance, 'step')} from" if distance else "exactly"
        text = f"{'paired, ' if paired else ''}{away} {spelled(self.target)}"
        name = "paired" if paired else _NO_PAIR if self.pairs_lose else "any hand"
        return Hand((not paired, -distance), name, text)
