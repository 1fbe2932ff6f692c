"""Cards that are wild only when they are held together."""

import math
from collections.abc import Iterable, Iterator
from itertools import combinations, product
from typing import Literal

from cardnight._core.cards import ACE, JOKER, rank_of
from cardnight._core.limits import MOST_CARDS_MERGED
from cardnight._core.wording import either

from ..nodes import Casting
from ..plan import Plan
from ..ranking.hands import WILD
from ..table import PokerTable
from .holding import DEAD, Held
from .tests import Holds
from .wilds import WILD_RULING


class Merged(Casting, frozen=True):
    """Some cards that go together by their numbers may be played as wild."""

    makes_wild = True
    stage = 3
    counts: tuple[int, ...]
    relation: Literal["add to", "differ by", "multiply to"]
    number: int
    each: bool = False
    """They are all wild, instead of one wild card between them."""

    def cast(self, table: PokerTable, held: Held) -> Iterable[Held]:
        pips = {
            i: 1 if rank_of(role) == ACE else rank_of(role)
            for i, role in enumerate(held.roles)
            if DEAD < role < JOKER
        }
        groups = [
            group
            for count in self.counts
            for group in combinations(pips, count)
            if self._fit([pips[index] for index in group])
        ]
        rest = WILD if self.each else DEAD
        found: list[tuple[set[int], Held]] = [(set(), held)]
        for group in groups:
            found += [
                (used | set(group), way.recast(group[:1], WILD).recast(group[1:], rest))
                for used, way in found
                if used.isdisjoint(group)
            ]
        return {tuple(sorted(way.roles)): way for _, way in found}.values()

    def _fit(self, pips: list[int]) -> bool:
        if self.relation == "add to":
            return sum(pips) == self.number
        if self.relation == "multiply to":
            return math.prod(pips) == self.number
        low, high = sorted(pips)
        return self.number == high - low or (low == 1 < high and self.number == ACE - high)

    def describe(self) -> str:
        counts = either(map(str, self.counts))
        result = "make each other wild" if self.each else "count as one wild card"
        return f"any {counts} cards that {self.relation} {self.number} {result}"

    def rulings(self, plan: Plan) -> Iterator[str]:
        yield (
            "Cards are combined only where that helps, each card once. An ace is 1"
            + (", or next to the king." if self.relation == "differ by" else ".")
        )
        yield WILD_RULING

    def objections(self, plan: Plan) -> Iterator[str]:
        if plan.widest_hand > MOST_CARDS_MERGED:
            yield f"Cards can be combined only in hands of up to {MOST_CARDS_MERGED}."
        if plan.most_held + len(plan.board) < self.counts[0]:
            yield "No hand has that many cards."


class Together(Casting, frozen=True):
    """Certain cards are wild when held together, as many whole sets as the hand has."""

    makes_wild = True
    test: Holds

    def cast(self, table: PokerTable, held: Held) -> Iterable[Held]:
        wanted = [cards for count, cards in self.test.wanted for _ in range(count)]
        free = [[i for i in held.indexes(cards) if held.roles[i] != WILD] for cards in wanted]
        sets = {frozenset(each) for each in product(*free) if len(set(each)) == len(each)}
        ways = [held.recast(indexes, WILD) for indexes in sets]
        return [last for way in ways if way != held for last in self.cast(table, way)] or [held]

    def describe(self) -> str:
        return f"if you hold {self.test.describe()}, they are all wild"

    def rulings(self, plan: Plan) -> Iterator[str]:
        yield "Cards that are wild together are so only in whole sets; one left over is not."
        yield WILD_RULING
