"""Quick judgements of poker cards, cheap enough to make for every player in every imagined deal."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import comb, prod
from random import Random

from cardnight._core.cards import ACE, KING, QUEEN, Card, rank_of, suit_of
from cardnight._core.moves import Amounts, Menu, Move, Orders, Picks, move_of
from cardnight._poker.nodes import Place, Side
from cardnight._poker.plan import Contest, Plan
from cardnight._poker.ranking.counting import Closest, Points
from cardnight._poker.ranking.hands import FLUSH, NOTHING, RUNS, WILD, Hand, Ranking
from cardnight._poker.ranking.high import High
from cardnight._poker.ranking.low import Badugi, Low
from cardnight._poker.table import PokerTable
from cardnight._poker.values.appraisal import best_of, hand_of
from cardnight._poker.values.holding import commons, holding, own_cards
from cardnight._poker.values.limited import Merged, StandIn
from cardnight._poker.values.wilds import Chosen

_WHOLE_FIELD, _SMALL_FIELD = 600, 24
_RANKING_WORK = 6
_FEWEST_TRIALS, _MOST_TRIALS = 4, 1500


@lru_cache(maxsize=256)
def effort(plan: Plan) -> int:
    """The work of valuing one whole hand for every side."""
    total = 0
    for contest in plan.contested:
        lines, down = contest.usage.lines, dict(contest.usage.counts).get("down", ())
        common = max(map(len, lines), default=len(plan.board))
        cards = plan.own_cards + common
        splits = sum(
            comb(plan.own_cards, n) * comb(common, max(0, plan.size - n))
            for n in down
            if n <= plan.size
        )
        choices = {StandIn: 2 ** min(cards, 7) // 2, Chosen: cards, Merged: cards}
        ways = prod(choices.get(type(rule), 1) for rule in contest.castings) * max(1, splits)
        slow = isinstance(contest.ranking, Points | Closest | Badugi)
        each = ways * (3 if slow else 1) + (0 if contest.plain else 4 + 2 * len(contest.castings))
        total += _RANKING_WORK * max(1, len(lines)) * each
    return total


@lru_cache(maxsize=256)
def whole_field(
    ranking: Ranking, pack: tuple[Card, ...], wild: frozenset[Card], held: int
) -> list[Hand]:
    """A fixed sample of hands as dealt, worst first."""
    rng, cards = Random(0), [WILD if card in wild else card for card in pack]
    return sorted(ranking.best(rng.sample(cards, held)) for _ in range(_WHOLE_FIELD))


def share_below(field: Sequence[Hand], hand: Hand) -> float:
    return (bisect_left(field, hand) + bisect_right(field, hand)) / 2 / len(field)


class Instinct:
    """One is made for each decision, and remembers the random hands that it judges against."""

    def __init__(self, plan: Plan, rng: Random) -> None:
        self.plan, self.rng = plan, rng
        self.places: list[Place] = [place for place in plan.places if place != "blind"]
        self.effort = effort(plan) // len(plan.sides)
        self.work = 0
        self._fields: dict[tuple[Side, int, int], list[Hand]] = {}

    def has_time(self, trials: int, work: float) -> bool:
        return trials < _FEWEST_TRIALS or (trials < _MOST_TRIALS and self.work < work)

    def value(
        self, table: PokerTable, seat: int, contest: Contest, own: Sequence[tuple[Card, str]]
    ) -> Hand:
        """The hand that a seat would have with these cards of its own."""
        self.work += self.effort
        if contest.plain:
            cards = [card for card, _ in (*own, *(commons(table) if self.plan.board else ()))]
            return (
                contest.ranking.best([WILD if c in table.wild else c for c in cards])
                if cards
                else NOTHING
            )
        if contest.places:
            return best_of(
                table, seat, contest, [[each for each in own if each[1] in contest.places]]
            )
        return best_of(
            table,
            seat,
            contest,
            [[*own, *commons(table, line)] for line in contest.usage.lines or [None]],
        )

    def field(self, table: PokerTable, contest: Contest, held: int) -> list[Hand]:
        """Random hands of so many cards, worst first."""
        if contest.plain and not self.plan.board and held and not self.plan.shared_wilds:
            return whole_field(contest.ranking, table.pack, table.wild, held)
        shared = [card for card, _ in commons(table)]
        if (key := (contest.side, held, len(shared))) not in self._fields:
            rest = [card for card in table.pack if card not in shared]
            deals = (self.rng.sample(rest, min(held, len(rest))) for _ in range(_SMALL_FIELD))
            hands = (
                self.value(table, table.live[0], contest, [(c, "down") for c in deal])
                for deal in deals
            )
            self._fields[key] = sorted(hands)
        return self._fields[key]

    def standing(self, table: PokerTable, seat: int, side: Side | None = None) -> float:
        """The share of random hands that the seat's beats now, on one side or on its better."""
        held = len(own_cards(table, seat, self.places))
        best = 0.0
        for each in (side,) if side else table.sides:
            contest = self.plan.contest(each)
            self.work += self.effort
            hand = hand_of(table, seat, contest, self.places)
            if not contest.beside and hand is not NOTHING:
                best = max(best, share_below(self.field(table, contest, held), hand))
        return best

    def better_side(self, table: PokerTable, seat: int) -> Side:
        if table.sides != ("high", "low"):
            return table.sides[0]
        return max(table.sides, key=lambda side: self.standing(table, seat, side))

    def move(self, table: PokerTable, seat: int, legal: Sequence[Move]) -> Move:
        """What an ordinary player would do, in anything but betting."""
        if len(legal) == 1:
            return legal[0]
        described = legal.described if isinstance(legal, Menu) else None
        if isinstance(described, Picks | Orders):
            return self.picks(table, seat, legal, self.better_side(table, seat))[0]
        if isinstance(described, Amounts):
            return legal[0]
        match legal[-1].verb:
            case "out":
                return legal[not self._dares(table, seat)]
            case "low" | "both":
                return move_of(self.better_side(table, seat))
            case "accept":
                return legal[self._wants_more(table, seat)]
            case "pay" | "buy":
                return legal[self.standing(table, seat) > 0.55]
        return legal[0]

    def _dares(self, table: PokerTable, seat: int) -> bool:
        rivals = (
            1.5 * table.calls.count("in") + 0.7 * (table.calls.count("") - 1) + self.plan.has_bar
        )
        # Part of what a loser pays comes back in the next deal, and more of it at a small table.
        return table.last_deal or self.standing(table, seat) ** rivals >= 0.5 - 0.4 / len(
            table.order
        )

    def _wants_more(self, table: PokerTable, seat: int) -> bool:
        aims = [
            c.ranking
            for c in self.plan.contested
            if isinstance(c.ranking, Points) and isinstance(c.ranking.aim, int)
        ]
        if not aims:
            return table.sides != ("low",)
        cards = [card for card, _ in own_cards(table, seat, self.places)]
        if any(
            ranking.best([WILD if c in table.wild else c for c in cards] or [WILD])._strength[1]
            > -4
            for ranking in aims
        ):
            return False
        least = sum(
            min(aims[0].values[card])
            for card in cards
            if card not in table.wild and card < len(aims[0].values)
        )
        return least < max(int(ranking.aim) for ranking in aims) - 8

    def by_worth(
        self, table: PokerTable, seat: int, held: Sequence[Card], side: Side
    ) -> tuple[list[Card], int]:
        """The cards from the least useful to the most, and how many are not worth keeping."""
        self.work += 25
        wild = (
            table.wild
            if not self.plan.contest(side).castings
            else holding(table, seat, side, seen=True).wilds()
        )
        shared = [card for card, _ in commons(table)] if self.plan.board else []
        ranking = self.plan.contest(side).ranking
        cards, spare = _by_worth([c for c in held if c not in wild], shared, len(held), ranking)
        cards += [card for card in held if card in wild]
        return cards, spare

    def picks(self, table: PokerTable, seat: int, legal: Sequence[Move], side: Side) -> list[Move]:
        """Ways to part with, turn or stack cards for one side, the most natural first."""
        assert isinstance(legal, Menu) and isinstance(legal.described, Picks | Orders)
        choice = legal.described
        cards, spare = self.by_worth(table, seat, choice.cards, side)
        if isinstance(choice, Orders):
            return [move_of(choice.verb, tuple(cards))]
        counts = [*choice.counts, *[0] * bool(legal.plain)]
        counts.sort(key=lambda count: (abs(count - spare), count))
        moves = [
            move_of(choice.verb, tuple(cards[:count])) if count else legal.plain[0]
            for count in counts
        ]
        return [move for move in moves if move in legal] or [legal[0]]


def _by_worth(
    cards: list[Card], shared: list[Card], held: int, ranking: Ranking
) -> tuple[list[Card], int]:
    if isinstance(ranking, Low | Badugi):
        return _by_worth_for_low(cards, ranking)
    if isinstance(ranking, Closest):
        away = {
            card: min(
                abs(rank_of(card) % (13 if 1 in ranking.target else 15) - aim)
                for aim in ranking.target
            )
            for card in cards
        }
        return sorted(cards, key=away.__getitem__, reverse=True), sum(
            each > 2 for each in away.values()
        )
    if not isinstance(ranking, High):
        return sorted(cards), 0
    wilds, ranks = held - len(cards), Counter(map(rank_of, cards + shared))
    kept = [card for card in cards if ranks[rank_of(card)] > 1]
    if cards and ranking.best([*cards, *shared, *[WILD] * wilds]).name in RUNS:
        kept = cards
    elif not kept and not wilds and FLUSH in ranking.order and cards:
        suit, length = Counter(map(suit_of, cards + shared)).most_common(1)[0]
        if length == ranking.size - 1 > 2:
            kept = [card for card in cards if suit_of(card) == suit]
    kept = kept or sorted(cards)[-1:]
    return sorted(cards, key=lambda card: (card in kept, ranks[rank_of(card)], card)), len(
        cards
    ) - len(kept)


def _by_worth_for_low(cards: list[Card], ranking: Low | Badugi) -> tuple[list[Card], int]:
    aces_low = not isinstance(ranking, Low) or ranking.aces_low
    height = {card: 1 if aces_low and rank_of(card) == ACE else rank_of(card) for card in cards}
    kept: list[Card] = []
    for card in sorted(cards, key=height.__getitem__):
        clashes = any(
            rank_of(card) == rank_of(other)
            or (isinstance(ranking, Badugi) and suit_of(card) == suit_of(other))
            for other in kept
        )
        if not clashes and len(kept) < ranking.size:
            kept.append(card)
    tallest = ranking.size + 4 + (len(kept) == ranking.size)
    if isinstance(ranking, Badugi):  # any whole badugi is hard to come by, and beats most hands
        tallest = KING if len(kept) == ranking.size else QUEEN
    good = [card for card in kept if height[card] <= tallest]
    return sorted(cards, key=lambda card: (card in kept, -height[card])), len(cards) - len(good)
