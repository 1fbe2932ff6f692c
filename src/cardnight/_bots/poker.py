"""Easy poker for any variant: judge the hand against random ones, and act on that alone."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache
from random import Random

from cardnight._core.cards import Card
from cardnight._core.knowledge import Knowledge
from cardnight._core.moves import Amounts, Menu, Move, move_of
from cardnight._poker.betting import CALL, CHECK, FOLD, to_call
from cardnight._poker.dealing import Draw
from cardnight._poker.hands import Hand
from cardnight._poker.plan import Side
from cardnight._poker.rankings import Ranking
from cardnight._poker.table import HAND, KITTY, PokerTable

_FIELD_SIZE = 600
_TRIALS = 24
_MOST_DRAWS_WEIGHED = 32


def easy(known: Knowledge, rng: Random) -> Move:
    table = known.imagine_table(rng)
    assert isinstance(table, PokerTable)
    judge = _Judge(table, known.seat, rng)
    described = known.legal.described.verb if isinstance(known.legal, Menu) else ""
    if described == "draw":
        return judge.draw(known.legal)
    if "in" in known.legal:
        return move_of("in" if judge.dares() else "out")
    if "high" in known.legal:
        return judge.declare(known.legal)
    return judge.bet(known.legal)


@lru_cache(maxsize=256)
def _field(
    ranking: Ranking, pack: tuple[Card, ...], wild: frozenset[Card], held: int
) -> list[Hand]:
    """A fixed sample of hands as dealt, worst first."""
    rng = Random(0)
    return sorted(ranking.best(rng.sample(pack, held), wild) for _ in range(_FIELD_SIZE))


class _Judge:
    def __init__(self, table: PokerTable, seat: int, rng: Random) -> None:
        self.table, self.seat, self.rng = table, seat, rng
        self.hand = table.cards(HAND[seat])
        self.unseen = [card for card in table.pack if card not in self.hand]

    def standing(self, cards: Sequence[Card], side: Side) -> float:
        """The share of random hands that these cards beat, once any missing cards are dealt."""
        ranking = self.table.plan.ranking(side)
        if missing := max(0, ranking.size - len(cards)):
            tries = [[*cards, *self.rng.sample(self.unseen, missing)] for _ in range(_TRIALS)]
            return sum(self.standing(whole, side) for whole in tries) / _TRIALS
        field = _field(ranking, self.table.pack, self.table.wild, len(cards))
        hand = ranking.best(cards, self.table.wild)
        return (bisect_left(field, hand) + bisect_right(field, hand)) / 2 / len(field)

    def strength(self, cards: Sequence[Card]) -> float:
        return max(self.standing(cards, side) for side in self.table.plan.sides)

    def dares(self) -> bool:
        table, strength = self.table, self.strength(self.hand)
        if table.plan.beat_table and strength < self.shown_to_beat():
            return False
        undecided = sum(not table.calls[seat] for seat in table.live) - 1
        rivals = 2 * table.calls.count("in") + 0.7 * undecided + table.kitties
        if table.last_deal or not table.plan.losers_match:
            return strength > 0.15
        return strength > 0.15 and strength**rivals > self.rng.uniform(0.4, 0.5)

    def shown_to_beat(self) -> float:
        face_up = [
            k for k in KITTY[: self.table.kitties] if self.table.face_up(k) == self.table.count(k)
        ]
        # A little below the table's best is still worth a draw.
        return max((self.strength(self.table.cards(kitty)) - 0.03 for kitty in face_up), default=0)

    def draw(self, legal: Sequence[Move]) -> Move:
        # Every choice is tried on the same replacements, so that luck does not pick between them.
        fresh = [self.rng.sample(self.unseen, len(self.hand)) for _ in range(_TRIALS)]

        action = self.table.plan.actions[self.table.next_action - 1]
        price = (
            action.fee.chips(self.table.stakes) if isinstance(action, Draw) and action.fee else 0
        )
        fee = price / (2 * self.table.pot + 1) / 2 + 1e-6  # as a share of what winning is worth

        def prospects(move: Move) -> float:
            kept = list(self.hand)
            for card in move.cards:
                kept.remove(card)
            hands = [kept + cards[: len(move.cards)] for cards in fresh]
            return sum(self.strength(hand) ** 3 for hand in hands) / _TRIALS - fee * len(move.cards)

        if len(legal) > _MOST_DRAWS_WEIGHED:
            legal = [legal[0], *self.rng.sample(legal, _MOST_DRAWS_WEIGHED)]
        return max(legal, key=prospects)

    def declare(self, legal: Sequence[Move]) -> Move:
        high, low = self.standing(self.hand, "high"), self.standing(self.hand, "low")
        if "both" in legal and min(high, low) > 0.98:
            return move_of("both")
        return move_of("high" if high >= low else "low")

    def bet(self, legal: Sequence[Move]) -> Move:
        table, owed = self.table, to_call(self.table, self.seat)
        # Hands improve with every draw, and so must the bar.
        chance = self.strength(self.hand) ** ((len(table.live) - 1) * table.round_number)
        amounts = legal.described if isinstance(legal, Menu) else None
        if isinstance(amounts, Amounts) and chance > 0.55 + 0.13 * min(table.full_bets, 3):
            extra = int(table.pot * (chance - 0.5))
            return move_of(amounts.verb, (), min(amounts.least + extra, amounts.most))
        if not table.high_bet:
            return CHECK
        early = table.round_number < table.plan.rounds
        return CALL if chance + 0.1 * early >= owed / (table.pot + owed) else FOLD
