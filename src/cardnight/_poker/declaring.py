"""Declarations, in turn or sealed: in or out for guts, and high, low or both for a split pot."""

from collections.abc import Mapping
from functools import lru_cache

from cardnight._core.moves import Move, move_of
from cardnight._core.questions import Ask, Next, Sealed
from cardnight._core.wording import capitalised, either

from .flow import SHOWDOWN_SECONDS, end_deal, proceed
from .plan import Action, Plan
from .showdown import uncontested
from .table import HAND, PokerTable

IN_OR_OUT = ("in", "out")


class Declare(Action, frozen=True, cache_hash=True):
    choices: tuple[str, ...]
    sealed: bool

    def run(self, table: PokerTable) -> Next:
        table.calls = [""] * len(table.order)
        if self.sealed:
            prompt, moves = _question(self.choices)
            return Sealed(table.live, f"{prompt} Answers are sealed.", moves, self._unseal)
        table.waiting = table.live
        return self._ask(table.live[0])

    @lru_cache(maxsize=256)  # noqa: B019  (rules are small frozen values, and the cache is bounded)
    def _ask(self, seat: int) -> Ask:
        return Ask(seat, *_question(self.choices), self._declare)

    def _declare(self, table: PokerTable, seat: int, move: Move) -> Next:
        _announce(table, seat, move.verb)
        table.waiting = table.waiting[1:]
        if table.waiting:
            return self._ask(table.waiting[0])
        return _all_declared if self.choices == IN_OR_OUT else proceed

    def _unseal(self, table: PokerTable, answers: Mapping[int, Move]) -> Next:
        for seat in table.live:
            _announce(table, seat, answers[seat].verb)
        table.pause(1.5)
        return _all_declared if self.choices == IN_OR_OUT else proceed

    def rulings(self, plan: Plan) -> tuple[str, ...]:
        sealed = ("Declarations stay sealed until everyone has answered.",) if self.sealed else ()
        if self.choices != IN_OR_OUT:
            return sealed
        alone = (
            "A player who goes in alone still draws and shows against the table."
            if plan.beat_table
            else "A player who goes in alone takes the pot without drawing or showing."
        )
        return (*sealed, alone, "If nobody goes in, the pot stays for a new deal.")


def goes_in_or_out(action: Action) -> bool:
    return isinstance(action, Declare) and action.choices == IN_OR_OUT


def _question(choices: tuple[str, ...]) -> tuple[str, tuple[Move, ...]]:
    return f"{capitalised(either(choices))}?", tuple(move_of(choice) for choice in choices)


def _announce(table: PokerTable, seat: int, call: str) -> None:
    table.calls[seat] = table.notes[seat] = call
    table.say("{0:who} went {1}." if call in IN_OR_OUT else "{0:who} declared {1}.", seat, call)


def _all_declared(table: PokerTable) -> Next:
    plan, pot, calls = table.plan, table.pot, table.calls
    went_in = tuple([seat for seat in table.live if calls[seat] == "in"])
    fired = False
    for trigger in plan.triggers:
        if len(went_in) < trigger.fewer_than and not table.last_deal:
            trigger.consequence.happen(table, pot)
            fired = True
    table.live = went_in
    if not went_in:
        return end_deal(table, (), SHOWDOWN_SECONDS if fired else 2.0, "Nobody went in.")
    if len(went_in) == 1 and not plan.beat_table:
        return uncontested
    if plan.extra_cards:
        for seat in went_in:
            table.memos[HAND[seat]] = tuple(table.cards(HAND[seat]))
    return proceed
