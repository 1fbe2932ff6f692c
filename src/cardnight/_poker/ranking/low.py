"""The lowball orders. In all of them a bug is as good as a wild card."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from cardnight._core.cards import ACE, RANKS, Card

from .hands import (
    FLUSH,
    HIGH_CARD,
    SET_KINDS,
    STRAIGHT,
    STRAIGHT_FLUSH,
    USUAL_ORDER,
    WILD,
    Graded,
    Hand,
    Ranking,
    describe,
    grouped,
    spelled,
)

NO_PAIR = "no pair"


class Low(Graded, frozen=True):
    """Ace to five by default. More cards beat fewer."""

    aces_low: bool = True
    runs_count: bool = False
    """Whether straights and flushes count against a hand."""
    ladder: tuple[int, ...] = tuple(RANKS)

    def best(self, cards: Sequence[Card]) -> Hand:
        if not self.runs_count:
            return _lowest(self, tuple(sorted([card >> 2 for card in cards])), False)
        if len(cards) > self.size:
            return max(map(self.best, combinations(cards, self.size)))
        suited = len({card & 3 for card in cards}) == 1 and max(cards) < WILD
        return _lowest(self, tuple(sorted([card >> 2 for card in cards])), suited)

    def reaches(self, hand: Hand, kind: str, rank: int | None) -> bool:
        return hand._strength[:3] >= (self.size, -self.order.index(kind), -(rank or ACE))

    @property
    def order(self) -> tuple[str, ...]:
        return USUAL_ORDER[self.size] if self.runs_count and self.size > 2 else SET_KINDS

    @property
    def suits_matter_from(self) -> int | None:
        return self.size if self.runs_count else None

    def perfect(self) -> tuple[int, ...]:
        """The ranks of the best hand, lowest first."""
        return tuple(-rank for rank in self.best([WILD] * self.size)._strength[:1:-1])

    def explain(self) -> str:
        runs = (
            "count against you, as pairs do"
            if self.runs_count
            else "are ignored, and pairs count against you"
        )
        return (
            f"In low hands aces are {'low' if self.aces_low else 'high'}, straights and flushes "
            f"{runs}. Compare the highest card first; the best hand is {spelled(self.perfect())}."
        )

    def valued(self, ranks: Sequence[int]) -> list[int]:
        return sorted(1 if rank == ACE and self.aces_low else rank for rank in ranks if rank <= ACE)

    def _judged(self, ranks: Sequence[int], suited: bool) -> Hand:
        kind, deciding = grouped(ranks)
        if self.runs_count and kind == HIGH_CARD and len(ranks) == self.size > 2:
            if deciding[0] - deciding[-1] == self.size - 1:
                kind, deciding = STRAIGHT_FLUSH if suited else STRAIGHT, deciding[:1]
            elif suited:
                kind = FLUSH
        strength = (len(ranks), -self.order.index(kind), *(-rank for rank in deciding))
        if kind == HIGH_CARD:
            return Hand(strength, NO_PAIR, f"{spelled(deciding)} low")
        return Hand(strength, kind, describe(kind, deciding))


@lru_cache(maxsize=1 << 16)
def _lowest(ranking: Low, ranks: tuple[int, ...], suited: bool) -> Hand:
    held = ranking.valued(ranks)
    wilds = len(ranks) - len(held)
    missing = [rank for rank in ranking.valued(ranking.ladder) if rank not in held]
    missing += ranking.valued(ranking.ladder) * max(0, wilds - len(missing))
    if ranking.runs_count:  # the lowest cards might make a straight
        fillings = combinations(missing[: wilds + 2], wilds)
        return max(ranking._judged([*held, *filling], suited) for filling in fillings)
    held = sorted(held + missing[:wilds])
    copies = sorted((held[:place].count(rank), rank) for place, rank in enumerate(held))
    return ranking._judged([rank for _, rank in copies[: ranking.size]], False)


class Badugi(Ranking, frozen=True):
    def best(self, cards: Sequence[Card]) -> Hand:
        return _badugi(self.size, tuple(sorted(cards)))

    def explain(self) -> str:
        return (
            "In a badugi hand only cards of different ranks and different suits count. More cards "
            "beat fewer, and then the lowest top card wins. Aces are low."
        )


@lru_cache(maxsize=1 << 14)
def _badugi(size: int, cards: tuple[Card, ...]) -> Hand:
    naturals = [card for card in cards if card < WILD]
    wilds = min(size, len(cards) - len(naturals))
    counting = (
        ranks
        for count in range(size - wilds + 1)
        for chosen in combinations(naturals, count)
        if len(ranks := {1 if card >> 2 == ACE else card >> 2 for card in chosen}) == count
        and len({card & 3 for card in chosen}) == count
    )
    filled = ([*held, *[r for r in range(1, ACE) if r not in held][:wilds]] for held in counting)
    strength = max((len(ranks), *sorted(-rank for rank in ranks)) for ranks in filled)
    name = ("one-card hand", "two-card hand", "three-card hand", "badugi")[strength[0] - 1]
    return Hand(strength, name, f"{spelled([-rank for rank in strength[1:]])} {name}")
