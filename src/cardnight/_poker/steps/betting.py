"""A betting round, under any of the four limits, with or without stacks."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal

from cardnight._core.moves import Amounts, Menu, Move, move_of
from cardnight._core.questions import Ask, Next

from .. import pots
from ..flow import proceed
from ..nodes import Action, Test
from ..plan import Plan
from ..stakes import Price
from ..table import PokerTable
from ..tally import Tally
from ..values.holding import holding
from .choices import drop_out
from .limits import has_nobody_to_call, largest_total, smallest_bet, with_chips
from .openers import Opener, seats_from
from .showdown import uncontested
from .turns import SHOWING_RULING

CHECK, CALL, FOLD = move_of("check"), move_of("call"), move_of("fold")

Duty = Literal["", "must bet", "no checks", "brings in"]

_DUTIES: dict[Duty, str] = {
    "": "",
    "must bet": ", who must bet",
    "no checks": "; you may not check",
    "brings in": ", who must bring it in",
}
_BLINDS = ("", ", with one blind", ", with two blinds", ", with two blinds and a straddle")


class BettingRound(Action, frozen=True):
    opener: Opener = "the dealer's left"
    duty: Duty = ""
    least: Price | None = None
    """The smallest opening bet, if more than usual."""
    blinds: int = 0
    """1 to 3; the third is a straddle."""
    openers: Test | None = None
    fold_fee: Price | None = None

    def run(self, table: PokerTable) -> Next:
        table.round_number += 1
        table.bets = [0] * len(table.order)
        table.high_bet = table.full_bets = table.acted = 0
        table.last_raise = smallest_bet(table)
        seats = table.live if self.opener == "the dealer's left" else seats_from(table, self.opener)
        if self.blinds and len(seats) > 1:
            seats = _post_blinds(table, seats, self.blinds)
        table.waiting = with_chips(table, seats)
        return self._ask(table) if len(table.waiting) > 1 or table.high_bet else self._close(table)

    def _ask(self, table: PokerTable) -> Next:
        if not table.waiting:
            return self._close(table)
        seat = table.waiting[0]
        if table.high_bet > table.bets[seat]:
            if self.blinds and has_nobody_to_call(table, seat):
                return self._close(table)
            return Ask(seat, f"{to_call(table, seat)} to call.", self._moves, self._act)
        if table.high_bet and has_nobody_to_call(table, seat):
            return self._close(table)
        return Ask(seat, self._opening_prompt(table), self._moves, self._act)

    def _opening_prompt(self, table: PokerTable) -> str:
        if table.high_bet:
            return "Check, or raise."
        if self.openers:
            return f"You need {self.openers.describe()} to open."
        if not self.duty:
            return "Check, or open the betting."
        return "Bet or fold." if self.duty == "no checks" else "You must open the betting."

    def _moves(self, table: PokerTable, seat: int) -> Sequence[Move]:
        high = table.high_bet
        if not high and (self.duty or self.openers):
            return self._openings(table, seat)
        plain = (FOLD, CALL) if high > table.bets[seat] else (CHECK,)
        # A bring-in is not a bet: the first raise completes it to one.
        base = 0 if self.duty == "brings in" and not table.full_bets else high
        all_in = table.bets[seat] + table.chips_left(seat)
        most = min(largest_total(table, seat, base), all_in)
        if most <= high:
            return plain
        least = min(base + table.last_raise, all_in)
        return _menu(plain, "raise" if high else "bet", least, most)

    def _openings(self, table: PokerTable, seat: int) -> Sequence[Move]:
        if self.openers and not self.openers.passed(table, holding(table, seat, seen=True)):
            return (FOLD,) if self.duty == "no checks" else (CHECK,)
        chips, stakes = table.chips_left(seat), table.stakes
        floor = max(table.last_raise, self.least.chips(stakes, table.pot) if self.least else 0)
        least, most = min(floor, chips), min(max(floor, largest_total(table, seat, 0)), chips)
        plain: tuple[Move, ...] = {"": (CHECK,), "no checks": (FOLD,)}.get(self.duty, ())
        if self.duty == "brings in" and stakes.bring_in < least:
            plain = (move_of("bet", (), stakes.bring_in),)
        return _menu(plain, "bet", least, most)

    def _act(self, table: PokerTable, seat: int, move: Move) -> Next:
        table.waiting = table.waiting[1:]
        table.acted |= 1 << seat
        if move.verb == "check":
            table.notes[seat] = "Checked"
            table.say("{0:who} checked.", seat)
        elif move.verb == "fold":
            if self.fold_fee:
                pots.charge(table, seat, self.fold_fee)
            drop_out(table, seat)
            if len(table.live) == 1:
                return self._close(table)
        elif move.verb == "call":
            chips = to_call(table, seat)
            _put_in(table, seat, chips, "Called", "{0:who} called {1}", chips)
        else:
            _raise_to(table, seat, move.number, self.duty == "brings in")
        return self._ask(table)

    def _close(self, table: PokerTable) -> Next:
        if table.stakes.stacks is not None and len(table.live) > 1:
            second, first = sorted(table.bets)[-2:]
            if first > second:
                seat = table.bets.index(first)
                table.stake(seat, second - first)
                table.say("{0:who} took back {1} that nobody could call.", seat, first - second)
        table.full_bets = max(table.full_bets, bool(table.high_bet))
        table.no_openers |= bool(self.openers) and not table.high_bet
        table.bets, table.waiting, table.high_bet = [], (), 0
        for seat in with_chips(table, table.live):
            table.notes[seat] = ""
        alone_in_guts = table.plan.has_bar and table.calls.count("in") == 1
        return uncontested if len(table.live) == 1 and not alone_in_guts else proceed

    def rehearse(self, tally: Tally) -> None:
        tally.rounds += 1
        tally.need(tally.most, "Nobody has any cards yet; deal first.")
        if "up card" in self.opener:
            tally.need(tally.room["up"], "Nobody has an up card yet.")

    def describe(self) -> str:
        return "".join(
            [
                f"a round of betting, from {self.opener}{_DUTIES[self.duty]}",
                f" at least {self.least}" if self.least else "",
                _BLINDS[self.blinds],
                f"; you need {self.openers.describe()} to open" if self.openers else "",
                f"; to fold you must pay {self.fold_fee}" if self.fold_fee else "",
            ]
        )

    def rulings(self, plan: Plan) -> Iterator[str]:
        yield (
            "A bet is from min_bet to max_bet. A raise adds at least the last bet or raise, and at "
            "most max_bet. You may check and then raise, but not fold when a check is free."
        )
        yield "When all but one have folded, the deal ends at once and no cards are shown."
        yield (
            "With limit=fixed every bet is min_bet, doubled in the later half of the rounds. Under "
            "pot and no-limit, stacks default to 200, and max_bet and raises do not apply."
        )
        if "showing" in self.opener:
            yield SHOWING_RULING
        if "up card" in self.opener:
            yield (
                "Between equal up cards, suits rank clubs, diamonds, hearts, spades, from the "
                "bottom."
            )
        if "raise" in self.opener:
            yield "If nobody has bet yet, the dealer's left opens."
        if self.duty == "no checks":
            yield "Until someone bets, each player in turn must bet or fold."
        if self.duty == "brings in":
            yield (
                "The opener bets the bring-in or a full bet. The first raise of a bring-in "
                "completes it to a full bet."
            )
        if self.blinds:
            yield (
                "A blind counts as the round's first bet, and its owner may still raise. With two "
                "players the dealer posts the small blind."
                if self.blinds > 1
                else "The blind is the minimum bet, and its owner may still raise."
            )
        if self.openers:
            yield "Cardnight checks openers for you, wild cards counted, so they are never shown."


@lru_cache(maxsize=4096)
def _menu(plain: tuple[Move, ...], verb: str, least: int, most: int) -> Menu:
    return Menu(plain, Amounts(verb, least, most))


def to_call(table: PokerTable, seat: int) -> int:
    return min(table.high_bet - table.bets[seat], table.chips_left(seat))


def _post_blinds(table: PokerTable, seats: tuple[int, ...], count: int) -> tuple[int, ...]:
    """Returns the seats in the order that they then act."""
    stakes = table.stakes
    blinds = [stakes.small_blind, stakes.big_blind, 2 * stakes.big_blind][: min(count, len(seats))]
    if count == 1:
        blinds = [table.last_raise]
    elif len(seats) == 2:
        seats = seats[::-1]
    for seat, blind in zip(seats, blinds, strict=False):
        if chips := min(blind, table.chips_left(seat)):
            _put_in(table, seat, chips, "Blind", "{0:who} posted a blind of {1}", chips)
    table.high_bet, table.full_bets = blinds[-1], max(1, len(blinds) - 1)
    return seats[len(blinds) :] + seats[: len(blinds)]


def _raise_to(table: PokerTable, seat: int, total: int, brought_in: bool) -> None:
    note, line = (
        ("Raised", "{0:who} raised to {1}") if table.high_bet else ("Bet", "{0:who} bet {1}")
    )
    rise = total if brought_in and not table.full_bets else total - table.high_bet
    if rise >= table.last_raise:
        # A forced opening may be above the limit; the raises after it are not.
        limits = {"spread": table.stakes.max_bet, "fixed": table.last_raise}
        table.last_raise = min(rise, limits.get(table.stakes.limit, rise))
        table.full_bets += 1
        table.acted = 1 << seat
    table.high_bet, table.raiser = total, seat
    _put_in(table, seat, total - table.bets[seat], note, line, total)
    table.waiting = with_chips(table, table.live_from(seat)[1:])


def _put_in(table: PokerTable, seat: int, chips: int, note: str, line: str, shown: int) -> None:
    table.stake(seat, chips)
    table.bets[seat] += chips
    all_in = not table.chips_left(seat)
    table.notes[seat] = "All in" if all_in else note
    table.say(line + (" and went all in." if all_in else "."), seat, shown)
