"""Rules that hold for a whole game wherever they are written. `assemble` folds them into a plan."""

from cardnight._core.cards import Card, rank_plural

from .plan import Extreme, Plan, Rule, Side

_WILD_RULING = (
    "A wild card becomes whichever card is best, though not one already in the hand, except to "
    "make five of a kind. Wild and natural hands of the same value tie."
)


class Deck(Rule, frozen=True):
    jokers: int


class Wins(Rule, frozen=True):
    """Which hands take the pot."""

    sides: tuple[Side, ...]
    declared: bool = False


class BothMustSweep(Rule, frozen=True):
    def rulings(self, plan: Plan) -> tuple[str, ...]:
        return (
            "Declaring both takes the whole pot if you win each side outright. Otherwise you win "
            "nothing, and the others contest the halves without you.",
            "If everyone declared both and nobody swept, the best high and the best low split.",
        )


class Wild(Rule, frozen=True):
    cards: frozenset[Card]

    def rulings(self, plan: Plan) -> tuple[str, ...]:
        return (_WILD_RULING,)


class WildFirstShown(Rule, frozen=True):
    extreme: Extreme

    def rulings(self, plan: Plan) -> tuple[str, ...]:
        return (
            "The first cards seen are the first hand shown: that of the first player in from the "
            "dealer's left, after the draw. Aces count high, and its wild ranks are wild for all.",
            _WILD_RULING,
        )


class WildTableCard(Rule, frozen=True):
    def rulings(self, plan: Plan) -> tuple[str, ...]:
        return ("The first table card to lie face up sets the wild rank.", _WILD_RULING)


class HandSize(Rule, frozen=True):
    size: int


class HandOrder(Rule, frozen=True):
    kinds: tuple[str, ...]
    """Worst first."""


class Ignore(Rule, frozen=True):
    """Straights, flushes or both do not count."""

    kinds: frozenset[str]
    only_in_low: bool = False


class Supreme(Rule, frozen=True):
    count: int
    rank: int

    def rulings(self, plan: Plan) -> tuple[str, ...]:
        plural = rank_plural(self.rank)
        return (f"Only real {plural} make the hand that beats all others; wild cards cannot.",)


class BestLow(Rule, frozen=True):
    """Names the best low hand, which must agree with aces low and runs ignored."""

    ranks: tuple[int, ...]


class ClosestTo(Rule, frozen=True):
    ranks: tuple[int, ...]


class SummedDistance(Rule, frozen=True):
    """Says how `ClosestTo` measures, which is the only way it can."""


class PairsLose(Rule, frozen=True):
    def rulings(self, plan: Plan) -> tuple[str, ...]:
        return ("Three of a kind counts as a pair. Among paired hands, distance alone decides.",)


class BeatTable(Rule, frozen=True):
    def rulings(self, plan: Plan) -> tuple[str, ...]:
        return (
            "A table hand does not draw, wild cards count in it, and a tie does not beat it. If "
            "nobody beats it the pot stays, and everyone who went in has lost.",
        )


class LosersMatch(Rule, frozen=True):
    again_for: int | None = None

    def rulings(self, plan: Plan) -> tuple[str, ...]:
        said = ["Each loser pays what the pot held at the showdown, up to max_match in all."]
        if self.again_for:
            said.append(f"The {rank_plural(self.again_for)} in every hand shown are counted.")
        return tuple(said)


class Redeal(Rule, frozen=True):
    """Deal again while the pot holds chips."""

    table_stays: bool = False

    def rulings(self, plan: Plan) -> tuple[str, ...]:
        kept = (
            "Table cards stay through redeals, and stay face up once shown. The game goes on "
            "whenever someone has matched the pot, even where a rule sheet says no one."
        )
        return (kept,) if self.table_stays else ()


class PlaysForLeg(Rule, frozen=True):
    """The showdown awards a leg and leaves the pot."""


class LegsToWin(Rule, frozen=True):
    legs: int
    repeats: int | None = None
    """How many of the rules before it are repeated, if it says."""

    def rulings(self, plan: Plan) -> tuple[str, ...]:
        return (
            "Each leg is a new deal with everyone back in and no new ante. The last player left "
            "after folds gets the leg.",
            "With stacks, a winner who is all in takes only the main pot; side pots go by most "
            "legs.",
        )
