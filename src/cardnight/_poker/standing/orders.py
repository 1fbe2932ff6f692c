"""Rules on how hands compare."""

from collections.abc import Iterator
from typing import Literal

from msgspec import structs

from cardnight._core.cards import SUIT_NAMES, rank_name
from cardnight._core.wording import all_of

from ..cardsets import every_one_of
from ..nodes import Fact, Rule, Test
from ..plan import Plan
from ..ranking.hands import FLUSH, HIGH_CARD, STRAIGHT, Hand, spelled
from ..ranking.high import High
from ..ranking.low import Badugi, Low
from ..steps.control import PlayFor
from ..table import PokerTable
from ..values.holding import Held
from ..values.tests import Holds
from .winning import SideRule

_COUNTS = {2: "two", 3: "three", 4: "four", 5: "five"}
_ABOVE_ALL_KINDS = 100


def _shifted(hand: Hand, shift: int, holding: str) -> Hand:
    """Moved up or down the order for what it holds. It stays a hand of its own class."""
    first, *rest = hand._strength
    description = f"{hand}, with {holding}"
    return structs.replace(hand, _strength=(first + shift, *rest), _description=description)


class OfHigh(Rule, frozen=True):
    """A rule that only ordinary high hands can follow."""

    def objections(self, plan: Plan) -> Iterator[str]:
        if "high" not in plan.sides:
            yield "This ranks high hands, but only low wins."
        elif not isinstance(plan.contest("high").ranking, High):
            yield "This cannot apply when hands are not ranked as poker hands."


class OfLow(Rule, frozen=True):
    def objections(self, plan: Plan) -> Iterator[str]:
        switches = any("low" in step.sides for step in plan.every(PlayFor))
        if "low" not in plan.sides and not switches:
            yield "No low hand wins in this game."
        elif not isinstance(plan.contest("low").ranking, Low | Badugi):
            yield "This cannot apply when low hands are not ranked as poker hands."


class Beats(OfHigh, frozen=True):
    """Puts a kind of hand, new or usual, just above another, unless it is above it already."""

    better: str
    worse: str

    def describe(self) -> str:
        return f"{self.better} beats {self.worse}"

    def objections(self, plan: Plan) -> Iterator[str]:
        yield from super().objections(plan)
        ranking = plan.contest("high").ranking
        order = ranking.order if isinstance(ranking, High) else ()
        if self.better in order and self.worse in order[order.index(self.better) :]:
            yield "Another rule puts these hands the other way round."


class OnlyKinds(OfHigh, frozen=True):
    kinds: tuple[str, ...]
    """Worst first."""

    def describe(self) -> str:
        return f"hands from worst to best are {', then '.join(self.kinds)}"


class Ignore(Rule, frozen=True):
    """Straights, flushes or both do not count."""

    kinds: frozenset[str]

    def describe(self) -> str:
        plurals = {STRAIGHT: "straights", FLUSH: "flushes"}
        return (
            f"{all_of(plurals[kind] for kind in plurals if kind in self.kinds)} count for nothing"
        )


class AcesLow(OfHigh, frozen=True):
    def describe(self) -> str:
        return "aces are low in all hands"


class AceRuns(OfHigh, frozen=True):
    """In a stripped deck, the ace still goes below the lowest rank."""

    def describe(self) -> str:
        return "an ace can start the lowest straight"


class Favoured(OfHigh, frozen=True):
    """Hands that pass a test rank above all others, or below."""

    test: Test
    how: Literal["tops", "above", "below"]
    """All that top the rest are equal; otherwise they compare as usual among themselves."""

    def adjust(self, table: PokerTable, held: Held, hand: Hand) -> Hand:
        if not self.test.passed(table, held):
            return hand
        if self.how == "tops":
            name = self._name()
            return Hand((10 * _ABOVE_ALL_KINDS,), name, name)
        shift = _ABOVE_ALL_KINDS if self.how == "above" else -_ABOVE_ALL_KINDS
        return _shifted(hand, shift, self.test.describe())

    def _name(self) -> str:
        test = self.test
        if isinstance(test, Holds) and len(test.wanted) == 1 and test.wanted[0][0] in _COUNTS:
            return f"{_COUNTS[test.wanted[0][0]]} natural {every_one_of(test.wanted[0][1])}"
        return test.describe()

    def describe(self) -> str:
        verb = {
            "tops": "beats everything",
            "above": "beats any without",
            "below": "loses to any without",
        }
        return f"a hand with {self.test.describe()} {verb[self.how]}"

    def rulings(self, plan: Plan) -> Iterator[str]:
        yield f"Only real cards count as {self.test.describe()}; wild cards cannot stand in."


class BestHighCard(OfHigh, frozen=True):
    """A hand of no kind, with this top card, beats all others."""

    rank: int

    def adjust(self, table: PokerTable, held: Held, hand: Hand) -> Hand:
        if hand.name != HIGH_CARD or hand._strength[1:2] != (self.rank,):
            return hand
        return Hand((_ABOVE_ALL_KINDS, *hand._strength[1:]), hand.name, str(hand))

    def describe(self) -> str:
        return f"{rank_name(self.rank)} high beats everything"

    def objections(self, plan: Plan) -> Iterator[str]:
        yield from super().objections(plan)
        if plan.most_held + len(plan.board) > plan.size or plan.wild or plan.shared_wilds:
            yield "This needs a game with no spare cards and no wild cards."


class LowAces(OfLow, frozen=True):
    low: bool

    def describe(self) -> str:
        return f"aces are {'low' if self.low else 'high'} in low hands"


class LowRuns(OfLow, frozen=True):
    count: bool

    def describe(self) -> str:
        return f"straights and flushes {'count' if self.count else 'are ignored'} in low hands"


class BestLow(OfLow, frozen=True):
    """Names the best low hand, which settles the order if no other rule does."""

    ranks: tuple[int, ...]
    """Lowest first, an ace being 1."""

    def describe(self) -> str:
        return f"the best low hand is {spelled(self.ranks)}"


class LowBadugi(OfLow, frozen=True):
    def describe(self) -> str:
        return "low hands are badugi hands"


class ClosestTo(Rule, frozen=True):
    ranks: tuple[int, ...]

    def describe(self) -> str:
        return f"the hand nearest to {spelled(self.ranks)} is the highest"


class SummedDistance(Rule, frozen=True):
    """Says how `ClosestTo` measures, which is the only way it can."""

    def describe(self) -> str:
        return "distance is added up card by card"


class PairsLose(Rule, frozen=True):
    def describe(self) -> str:
        return "a paired hand loses to any unpaired one"

    def rulings(self, plan: Plan) -> Iterator[str]:
        yield "Three of a kind counts as a pair. Among paired hands, distance alone decides."


class BestCard(SideRule, frozen=True):
    """One card decides."""

    aim: Literal["highest", "lowest", "any"]
    provided: Fact | None = None
    """If this is not so, the card at the other end wins."""

    def describe(self) -> str:
        card = "any one" if self.aim == "any" else f"the {self.aim} single"
        text = f"{self.subject()} is {card} card"
        return (
            f"{text} if {self.provided.describe()}, and otherwise the opposite"
            if self.provided
            else text
        )


class SuitOrder(Rule, frozen=True):
    suits: tuple[int, ...]
    """Worst first."""

    def describe(self) -> str:
        return (
            f"ties are broken by suit: "
            f"{', then '.join(SUIT_NAMES[suit] for suit in self.suits[::-1])}"
        )


class Handicap(SideRule, frozen=True):
    """Hands that hold no wild card beat all those that do."""

    def adjust(self, table: PokerTable, held: Held, hand: Hand) -> Hand:
        return _shifted(hand, -_ABOVE_ALL_KINDS, "a wild card") if held.wilds() else hand

    def describe(self) -> str:
        return f"{self.side or 'winning'} hands with wild cards lose to hands without"

    def rulings(self, plan: Plan) -> Iterator[str]:
        yield "A hand has wild cards if the player holds any, whether or not they are used."
