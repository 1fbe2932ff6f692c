"""Any poker variant as a game that the engine can run."""

from collections.abc import Mapping, Sequence

from cardnight._core.cards import Card, check_in_pack, code
from cardnight._core.chance import Chance
from cardnight._core.layout import Layout, Offer, Remarks
from cardnight._core.moves import Move
from cardnight._core.questions import Next
from cardnight._core.rules import Rules
from cardnight._core.wording import counted

from . import flow, layout
from .assemble import MOST_CARDS_HELD
from .betting import CALL, to_call
from .dealing import STAND
from .hands import Hand
from .plan import Side
from .stakes import Stakes
from .table import HAND, PokerTable
from .variant import Variant


class Poker(Rules[PokerTable]):
    for_chips = hidden_hands = True

    def __init__(
        self, variant: Variant, players: object = None, options: Mapping[str, object] | None = None
    ) -> None:
        self.sheet, self.plan = variant._sheet, variant._plan
        super().__init__(players, options)
        self.stakes = stakes = Stakes.from_options(self.options, self.players)
        max_bet_matters = self.plan.rounds or "max_bet" in (options or ())
        if max_bet_matters and stakes.limit == "spread" and stakes.min_bet > stakes.max_bet:
            raise ValueError(
                f"The option min_bet ({stakes.min_bet}) must be at most max_bet ({stakes.max_bet})."
            )
        if self.plan.guts and not self.stakes.ante:
            raise ValueError(
                "The option ante must be at least 1 in a guts game, or there is no pot."
            )

    def new_table(self, chance: Chance) -> PokerTable:
        scores = [0] * self.players
        return PokerTable(chance=chance, scores=scores, plan=self.plan, stakes=self.stakes)

    def begin(self, table: PokerTable) -> Next:
        return flow.begin(table)

    def rank(self, cards: Sequence[Card], side: str | None = None) -> Hand:
        plan = self.plan
        sides: dict[str | None, Side] = {None: plan.sides[0], "high": "high", "low": "low"}
        if side not in sides:
            raise ValueError(f"The side must be 'high' or 'low', not {side!r:.40}.")
        check_in_pack(cards, plan.pack)
        if not plan.high.size <= len(cards) <= MOST_CARDS_HELD:
            raise ValueError(
                f"A hand in {self.sheet.name} is the best {plan.high.size} of {plan.high.size} to "
                f"{MOST_CARDS_HELD} cards, but this has {counted(len(cards), 'card')}."
            )
        return plan.ranking(sides[side]).best(cards, plan.wild)

    def interventions(self, table: PokerTable) -> tuple[str, ...]:
        return ("last deal",) if self.plan.runs_on and not table.last_deal else ()

    def intervene(self, table: PokerTable, ruling: str) -> None:
        table.last_deal = True
        table.say("The host made this the last deal, on which nobody matches the pot.")

    def objection(self, table: PokerTable, seat: int, move: Move) -> str | None:
        hand = table.cards(HAND[seat])
        for card in move.cards:
            if card not in hand:
                return f"You do not hold {code(card)}."
            if move.cards.count(card) > hand.count(card):
                return f"{code(card)} is repeated."
        if move.verb == "fold" and table.bets and not table.high_bet:
            return "There is no need to fold when a check is free."
        return None

    def offer(self, table: PokerTable, seat: int, move: Move) -> Offer:
        if move == CALL:
            return Offer("call", f"Call {to_call(table, seat)}")
        return Offer("stand", "Stand pat") if move == STAND else super().offer(table, seat, move)

    def layout(self, table: PokerTable) -> Layout:
        return layout.ring(table)

    def remarks(self, table: PokerTable) -> Remarks:
        return layout.remarks(table)
