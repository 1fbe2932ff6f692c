"""A betting round, under any of the four limits, with or without stacks."""

from collections.abc import Sequence

from cardnight._core.moves import Amounts, Menu, Move, move_of
from cardnight._core.questions import Ask, Next

from .flow import proceed
from .plan import Action, Plan
from .showdown import uncontested
from .table import UNLIMITED, PokerTable

CHECK, CALL, FOLD = move_of("check"), move_of("call"), move_of("fold")


class BettingRound(Action, frozen=True):
    def run(self, table: PokerTable) -> Next:
        table.round_number += 1
        table.bets = [0] * len(table.order)
        table.high_bet = table.full_bets = table.acted = 0
        table.last_raise = _smallest_bet(table)
        table.waiting = _with_chips(table, table.live)
        return _ask(table) if len(table.waiting) > 1 else _close(table)

    def rulings(self, plan: Plan) -> tuple[str, ...]:
        return (
            "A bet is from min_bet to max_bet. A raise adds at least the last bet or raise, and at "
            "most max_bet. You may check and then raise, but not fold when a check is free.",
            "When all but one have folded, the deal ends at once and no cards are shown.",
            "With limit=fixed every bet is min_bet, doubled in the later half of the rounds. Under "
            "pot and no-limit, stacks default to 200, and max_bet and raises do not apply.",
        )


def to_call(table: PokerTable, seat: int) -> int:
    return min(table.high_bet - table.bets[seat], table.chips_left(seat))


def _smallest_bet(table: PokerTable) -> int:
    late = table.round_number > max(1, table.plan.rounds // 2)
    return table.stakes.min_bet * (2 if late and table.stakes.limit == "fixed" else 1)


def _with_chips(table: PokerTable, seats: tuple[int, ...]) -> tuple[int, ...]:
    if table.stakes.stacks is None:
        return seats
    return tuple(seat for seat in seats if table.chips_left(seat))


def _ask(table: PokerTable) -> Next:
    if not table.waiting:
        return _close(table)
    seat = table.waiting[0]
    prompt = f"{to_call(table, seat)} to call." if table.high_bet else "Check, or open the betting."
    return Ask(seat, prompt, _moves, _act)


def _moves(table: PokerTable, seat: int) -> Sequence[Move]:
    plain = (FOLD, CALL) if table.high_bet else (CHECK,)
    all_in = table.bets[seat] + table.chips_left(seat)
    most = min(table.high_bet + _largest_raise(table, seat), all_in)
    if most <= table.high_bet:
        return plain
    least = min(table.high_bet + table.last_raise, all_in)
    return Menu(plain, Amounts("raise" if table.high_bet else "bet", least, most))


def _largest_raise(table: PokerTable, seat: int) -> int:
    stakes, owed = table.stakes, table.high_bet - table.bets[seat]
    if stakes.stacks is not None:
        rivals = (other for other in table.live if other != seat)
        if all(table.bets[other] + table.chips_left(other) <= table.high_bet for other in rivals):
            return 0
        # A short all-in does not reopen the betting for those who have already acted.
        if table.acted >> seat & 1 and owed < table.last_raise:
            return 0
    if stakes.limit == "no-limit":
        return UNLIMITED
    if stakes.limit == "pot":
        return max(table.pot + owed, table.last_raise)
    if table.full_bets > stakes.raises:
        return 0
    return stakes.max_bet if stakes.limit == "spread" else table.last_raise


def _act(table: PokerTable, seat: int, move: Move) -> Next:
    table.waiting = table.waiting[1:]
    table.acted |= 1 << seat
    if move.verb == "check":
        table.notes[seat] = "Checked"
        table.say("{0:who} checked.", seat)
    elif move.verb == "fold":
        table.live = tuple([other for other in table.live if other != seat])
        table.notes[seat] = "Folded"
        table.say("{0:who} folded.", seat)
        if len(table.live) == 1:
            return _close(table)
    elif move.verb == "call":
        chips = to_call(table, seat)
        _put_in(table, seat, chips, "Called", "{0:who} called {1}", chips)
    else:
        _raise_to(table, seat, move.number)
    return _ask(table)


def _raise_to(table: PokerTable, seat: int, total: int) -> None:
    note, line = (
        ("Raised", "{0:who} raised to {1}") if table.high_bet else ("Bet", "{0:who} bet {1}")
    )
    if total - table.high_bet >= table.last_raise:
        table.last_raise = total - table.high_bet
        table.full_bets += 1
    table.high_bet = total
    _put_in(table, seat, total - table.bets[seat], note, line, total)
    place = table.live.index(seat)
    table.waiting = _with_chips(table, table.live[place + 1 :] + table.live[:place])


def _put_in(table: PokerTable, seat: int, chips: int, note: str, line: str, shown: int) -> None:
    table.stake(seat, chips)
    table.bets[seat] += chips
    all_in = not table.chips_left(seat)
    table.notes[seat] = "All in" if all_in else note
    table.say(line + (" and went all in." if all_in else "."), seat, shown)


def _close(table: PokerTable) -> Next:
    if table.stakes.stacks is not None and len(table.live) > 1:
        second, first = sorted(table.bets)[-2:]
        if first > second:
            seat = table.bets.index(first)
            table.stake(seat, second - first)
            table.say("{0:who} took back {1} that nobody could call.", seat, first - second)
    table.bets, table.waiting, table.high_bet = [], (), 0
    for seat in _with_chips(table, table.live):
        table.notes[seat] = ""
    return uncontested if len(table.live) == 1 else proceed
