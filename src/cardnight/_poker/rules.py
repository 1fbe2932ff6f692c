"""Any poker variant as a game that the engine can run."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from msgspec import structs

from cardnight._core.cards import Card, check_in_pack, code, rank_plural
from cardnight._core.chance import Chance, SystemChance
from cardnight._core.layout import Layout, Offer, Remarks
from cardnight._core.limits import MOST_CARDS_RANKED
from cardnight._core.moves import Move
from cardnight._core.questions import Next
from cardnight._core.rules import Rules
from cardnight._core.wording import capitalised, counted

from . import flow, layout
from .nodes import Side, within
from .plan import Contest, Usage
from .ranking.hands import Hand
from .stakes import Stakes
from .steps.betting import CALL, to_call
from .steps.tablecards import Shop
from .table import COMMON, HAND, UP, PokerTable
from .values.appraisal import best_of
from .values.landmarks import Beside, Counted, Pick, Placed
from .values.wilds import Chosen, Tamed
from .variant import Variant

_LABELS = {"stand": "Stand pat", "up": "Face up", "down": "Face down"}


class Poker(Rules[PokerTable]):
    for_chips = hidden_hands = True

    def __init__(
        self, variant: Variant, players: object = None, options: Mapping[str, object] | None = None
    ) -> None:
        self.sheet, self.plan = variant._sheet, variant._plan
        super().__init__(players, options)
        self.stakes = stakes = Stakes.from_options(self.options, self.players)
        if conflict := stakes.conflict(bool(self.plan.rounds) or "max_bet" in (options or ())):
            raise ValueError(conflict)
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
        """Given all the cards of a showdown, the player's own come before the common ones."""
        plan = self.plan
        sides: dict[str | None, Side] = {
            None: plan.sides[0],
            **{c.side: c.side for c in plan.contests},
        }
        if side not in sides:
            raise ValueError(f"The side must be 'high' or 'low', not {side!r:.40}.")
        check_in_pack(cards, plan.pack)
        contest = self._contests_by_cards_alone[sides[side]]
        least = min(plan.size, contest.ranking.size or 1)
        if not least <= len(cards) <= MOST_CARDS_RANKED:
            raise ValueError(
                f"A hand in {self.sheet.name} is the best {least} of {least} to "
                f"{MOST_CARDS_RANKED} cards, but this has {counted(len(cards), 'card')}."
            )
        placed = [(card, "down") for card in cards]
        if plan.board and len(cards) == plan.own_cards + len(plan.board):
            own, common = placed[: plan.own_cards], [(c, "common") for c in cards[plan.own_cards :]]
            pools = [own + [common[i] for i in line] for line in contest.usage.lines]
            return best_of(self._empty_table, 0, contest, pools or [own + common])
        return best_of(self._empty_table, 0, structs.replace(contest, usage=Usage()), [placed])

    @cached_property
    def _empty_table(self) -> PokerTable:
        table = self.new_table(SystemChance())
        table.wild = self.plan.wild
        return table

    @cached_property
    def _contests_by_cards_alone(self) -> dict[Side, Contest]:
        """Without the rules on wild cards that depend on how the deal went."""
        in_play = Pick | Beside | Placed | Counted | Chosen | Tamed
        return {
            contest.side: structs.replace(
                contest,
                castings=tuple(
                    rule
                    for rule in contest.castings
                    if not getattr(rule, "where", "")
                    and not any(isinstance(node, in_play) for node in within(rule))
                ),
            )
            for contest in self.plan.contests
        }

    @property
    def wilds_arise_in_play(self) -> bool:
        fixed = self._contests_by_cards_alone["high"].castings
        return bool(self.plan.shared_wilds) or fixed != self.plan.contests[0].castings

    def interventions(self, table: PokerTable) -> tuple[str, ...]:
        return ("last deal",) if self.plan.runs_on and not table.last_deal else ()

    def intervene(self, table: PokerTable, ruling: str) -> None:
        table.last_deal = True
        table.say("The host made this the last deal, on which nobody matches the pot.")

    def objection(self, table: PokerTable, seat: int, move: Move) -> str | None:
        hand = table.cards(HAND[seat]) + table.cards(UP[seat])
        for card in move.cards if move.verb != "take" else ():
            if card not in hand:
                return f"You do not hold {code(card)}."
            if move.cards.count(card) > hand.count(card):
                return f"{code(card)} is repeated."
        if move.verb == "fold" and table.bets and not to_call(table, seat):
            return "There is no need to fold when a check is free."
        return None

    def offer(self, table: PokerTable, seat: int, move: Move) -> Offer:
        if move == CALL:
            return Offer("call", f"Call {to_call(table, seat)}")
        match move.verb:
            case "turn":
                return Offer(str(move), zone=COMMON, place=move.number - 1)
            case "oust":
                return Offer(str(move), "Force out", seat=move.number - 1)
            case "wild":
                return Offer(str(move), capitalised(rank_plural(move.number)))
            case "draw":
                return Offer(
                    "draw", "Top of the deck" if self._is_shopping(table) else "Turn a card"
                )
            case verb if verb in _LABELS:
                return Offer(verb, _LABELS[verb])
        return super().offer(table, seat, move)

    def _is_shopping(self, table: PokerTable) -> bool:
        return any(
            isinstance(node, Shop) for node in within(self.plan.actions[table.next_action - 1])
        )

    def layout(self, table: PokerTable) -> Layout:
        return layout.ring(table)

    def remarks(self, table: PokerTable) -> Remarks:
        return layout.remarks(table)
