"""High hands, from any number of cards, in any order of kinds, with wild cards and bugs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from itertools import combinations

from cardnight._core.cards import ACE, JACK, KING, QUEEN, RANKS, Card, rank_of
from cardnight._core.wording import counted

from .hands import (
    BLAZE,
    BUG,
    CATS_AND_DOGS,
    CORNER_STRAIGHT,
    FLUSH,
    FOUR_STRAIGHT,
    HIGH_CARD,
    PART_FLUSHES,
    SKIP_STRAIGHT,
    STRAIGHT,
    STRAIGHT_FLUSH,
    WILD,
    Graded,
    Hand,
    describe,
    grouped,
    spelled,
)

Reading = tuple[str, Sequence[int]]
"""A kind of hand, and the ranks that decide between two of that kind."""

_MOST_REMEMBERED = 1 << 17
_EACH_SUIT, _SUIT_BITS = 0x01010101, 32


def _weight(card: Card) -> int:
    """Summed over a hand, this counts each suit in a byte, and above those each rank."""
    suits = _EACH_SUIT if card >= WILD else 1 << 8 * (card & 3)
    return suits + (1 << _SUIT_BITS + 5 * rank_of(card))


_weigh = [_weight(card) for card in range(BUG + 1)].__getitem__


class High(Graded, frozen=True):
    order: tuple[str, ...]
    """The kinds that count, worst first."""
    ladder: tuple[int, ...] = tuple(RANKS)
    """The ranks in the deck, lowest first; an ace that is always low is 1."""
    ace_both_ends: bool = True

    def best(self, cards: Sequence[Card]) -> Hand:
        total = sum(map(_weigh, cards))
        hand = self._by_ranks.get(total >> _SUIT_BITS) or self._unsuited(cards, total)
        if flushes := (total + self._flush_bias) & _EACH_SUIT << 7:
            for suit in range(4):
                if flushes >> 8 * suit & 128:
                    suited = sorted(
                        [card >> 2 for card in cards if card & 3 == suit or card >= WILD]
                    )
                    hand = max(hand, _best_suited(self, tuple(suited)) or hand)
        return hand

    def reaches(self, hand: Hand, kind: str, rank: int | None) -> bool:
        return hand._strength[:2] >= (self.order.index(kind), rank or 0)

    def explain(self) -> str:
        order = ", ".join(self.order[::-1])
        said = f"Hands are {counted(self.size, 'card')}. From best to worst: {order}."
        runs = [spelled(ranks) for ranks, _ in _straights(self)]
        if STRAIGHT not in self.order or not runs:
            return said
        said += f" {runs[0]} is the lowest straight and {runs[-1]} the highest"
        return said + ("." if CORNER_STRAIGHT in self.order else "; none goes round the corner.")

    @cached_property
    def _by_ranks(self) -> dict[int, Hand]:
        return _shared_memory(self)

    @property
    def suits_matter_from(self) -> int | None:
        lengths = [length for length, kind in PART_FLUSHES.items() if kind in self.order]
        return min([*lengths, self.size]) if self.size > 2 else None

    @cached_property
    def _flush_bias(self) -> int:
        """Added to a hand's weight, this sets the top bit of each suit that is long enough."""
        return _EACH_SUIT * (128 - self.suits_matter_from) if self.suits_matter_from else 0

    def _unsuited(self, cards: Sequence[Card], total: int) -> Hand:
        if len(self._by_ranks) > _MOST_REMEMBERED:
            self._by_ranks.clear()
        held, wilds, bugs = self._split([card >> 2 for card in cards])
        ace = 1 if 1 in self.ladder else ACE
        readings = [self._sets([*held, *[ace] * bugs], wilds)]
        for kind, ranks, deciding in _patterns(self):
            if _lacking(ranks, held) <= wilds + bugs * (kind != BLAZE):
                readings.append((kind, deciding))
        hand = self._by_ranks[total >> _SUIT_BITS] = self._best_of(readings)
        return hand

    def _split(self, ranks: Sequence[int]) -> tuple[list[int], int, int]:
        """The natural ranks, and how many wild cards and bugs there are."""
        ace = 1 if 1 in self.ladder else ACE
        held = [ace if rank == ACE else rank for rank in ranks if rank <= ACE]
        return held, ranks.count(rank_of(WILD)), ranks.count(rank_of(BUG))

    def _sets(self, held: list[int], wilds: int) -> Reading:
        size, counts = self.size, Counter(held)
        ranks = [*counts, self.ladder[-1]]
        most, top = max((min(counts[rank] + wilds, size), rank) for rank in ranks)
        others = sorted((rank for rank in counts if rank != top), reverse=True)
        pairs = [rank for rank in others if counts[rank] > 1][: (size - most) // 2][:1]
        hand = [*[top] * most, *pairs, *pairs, *(rank for rank in others if rank not in pairs)]
        kind, deciding = grouped(hand[:size])
        if kind in self.order:
            return kind, deciding
        return HIGH_CARD, sorted([*held, *[self.ladder[-1]] * wilds], reverse=True)[:size]

    def _suited(self, ranks: tuple[int, ...]) -> Iterator[Reading]:
        held, wilds, bugs = self._split(ranks)
        missing = [rank for rank in reversed(self.ladder) if rank not in held]
        suit = sorted([*held, *missing[: wilds + bugs]], reverse=True)[: self.size]
        yield (FLUSH if len(suit) == self.size else PART_FLUSHES.get(len(suit), "")), suit
        for run, top in _straights(self):
            if _lacking(run, held) <= wilds + bugs:
                yield STRAIGHT_FLUSH, [top]

    def _best_of(self, readings: Sequence[Reading]) -> Hand:
        strength, kind = max(((self.order.index(kind), *ranks), kind) for kind, ranks in readings)
        return Hand(strength, kind, describe(kind, strength[1:]))


@lru_cache(maxsize=64)
def _shared_memory(ranking: High) -> dict[int, Hand]:
    """Equal rankings in different games learn from each other."""
    return {}


@lru_cache(maxsize=1 << 15)
def _best_suited(ranking: High, ranks: tuple[int, ...]) -> Hand | None:
    readings = [reading for reading in ranking._suited(ranks) if reading[0] in ranking.order]
    return ranking._best_of(readings) if readings else None


def _lacking(wanted: Sequence[int], held: list[int]) -> int:
    if len(set(wanted)) == len(wanted):
        return len(set(wanted).difference(held))
    left = list(held)
    for rank in wanted:
        if rank in left:
            left.remove(rank)
    return len(wanted) - len(held) + len(left)


@cache
def _straights(ranking: High) -> list[tuple[tuple[int, ...], int]]:
    """The ranks of each straight and its top one, lowest first."""
    ladder, size = ranking.ladder, ranking.size
    if ranking.ace_both_ends and len(ladder) > size:
        ladder = (ACE, *ladder)
    runs = [ladder[start : start + size] for start in range(len(ladder) - size + 1)]
    return [(run, run[-1]) for run in runs]


@cache
def _patterns(ranking: High) -> list[tuple[str, Sequence[int], Sequence[int]]]:
    """Kinds that are a list of ranks: the kind, the ranks needed, and those that decide."""
    found: list[tuple[str, Sequence[int], Sequence[int]]] = [
        (STRAIGHT, run, [top]) for run, top in _straights(ranking)
    ]
    for top in range(9, ACE + 1):
        skipping = [ACE if rank == 1 else rank for rank in range(top - 8, top + 1, 2)]
        found.append((SKIP_STRAIGHT, skipping, [top]))
    for top in range(4, ACE + 1):
        found.append(
            (FOUR_STRAIGHT, [rank if rank > 1 else ACE for rank in range(top - 3, top + 1)], [top])
        )
    for top in (2, 3, 4):
        found.append((CORNER_STRAIGHT, [*range(top + 9, ACE + 1), *range(2, top + 1)], [top]))
    for kind, top in CATS_AND_DOGS.items():
        for inner in combinations(range(top - 1, top - 5, -1), 3):
            found.append((kind, [top, *inner, top - 5], [top, *inner, top - 5]))
    for high, low, odd in ((KING, QUEEN, JACK), (KING, JACK, QUEEN), (QUEEN, JACK, KING)):
        found.append((BLAZE, [high, high, low, low, odd], [high, high, low, low, odd]))
    ladder = set(ranking.ladder)
    return [each for each in found if each[0] in ranking.order and ladder.issuperset(each[1])]
