"""A betting round, under any of the four limits, with or without stacks."""

from collections.abc import Iterator, Sequence
from typing import Literal

from cardnight._core.cards import ACE, rank_of, suit_of
from cardnight._core.moves import Amounts, Menu, Move, move_of
from cardnight._core.questions import Ask, Next

from .. import pots
from ..flow import proceed
from ..nodes import Action, Test
from ..plan import Plan
from ..stakes import Price
from ..table import UNLIMITED, UP, PokerTable
from ..tally import Tally
from ..values.appraisal import showing
from ..values.holding import holding
from .choices import drop_out
from .showdown import uncontested
from .turns import SHOWING_RULING

CHECK, CALL, FOLD = move_of("check"), move_of("call"), move_of("fold")

Opener = Literal[
    "the dealer's left",
    "the dealer",
    "the high hand showing",
    "the low hand showing",
    "the lowest up card",
    "the highest up card",
    "the last player to raise",
    "the left of the last player to raise",
    "the player who turned cards",
    "one seat further left each round",
]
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
        table.last_raise = _smallest_bet(table)
        seats = table.live if self.opener == "the dealer's left" else _from(table, self.opener)
        if self.blinds and len(seats) > 1:
            seats = _post_blinds(table, seats, self.blinds)
        table.waiting = _with_chips(table, seats)
        return self._ask(table) if len(table.waiting) > 1 or table.high_bet else self._close(table)

    def _ask(self, table: PokerTable) -> Next:
        if not table.waiting:
            return self._close(table)
        seat = table.waiting[0]
        if table.high_bet > table.bets[seat]:
            if self.blinds and _has_nobody_to_call(table, seat):
                return self._close(table)
            return Ask(seat, f"{to_call(table, seat)} to call.", self._moves, self._act)
        if table.high_bet and _has_nobody_to_call(table, seat):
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
        most = min(_largest_total(table, seat, base), all_in)
        if most <= high:
            return plain
        least = min(base + table.last_raise, all_in)
        return Menu(plain, Amounts("raise" if high else "bet", least, most))

    def _openings(self, table: PokerTable, seat: int) -> Sequence[Move]:
        if self.openers and not self.openers.passed(table, holding(table, seat, seen=True)):
            return (FOLD,) if self.duty == "no checks" else (CHECK,)
        chips, stakes = table.chips_left(seat), table.stakes
        floor = max(table.last_raise, self.least.chips(stakes, table.pot) if self.least else 0)
        least, most = min(floor, chips), min(max(floor, _largest_total(table, seat, 0)), chips)
        plain: tuple[Move, ...] = {"": (CHECK,), "no checks": (FOLD,)}.get(self.duty, ())
        if self.duty == "brings in" and stakes.bring_in < least:
            plain = (move_of("bet", (), stakes.bring_in),)
        return Menu(plain, Amounts("bet", least, most))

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
        for seat in _with_chips(table, table.live):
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


def to_call(table: PokerTable, seat: int) -> int:
    return min(table.high_bet - table.bets[seat], table.chips_left(seat))


def _from(table: PokerTable, opener: Opener) -> tuple[int, ...]:
    live, players = table.live, len(table.order)
    if opener == "the high hand showing" or opener == "the low hand showing":
        first = max(
            live, key=lambda seat: showing(table, seat, "high" if "high" in opener else "low")
        )
    elif opener == "the lowest up card":
        first = min(live, key=lambda seat: min(table.cards(UP[seat]), default=UNLIMITED))
    elif opener == "the highest up card":
        aces = 1 if table.sides == ("low",) else ACE
        first = max(
            live, key=lambda seat: max((_height(c, aces) for c in table.cards(UP[seat])), default=0)
        )
    else:
        first = {
            "the dealer": table.dealer,
            "the last player to raise": table.raiser,
            "the left of the last player to raise": (table.raiser + 1) % players
            if table.raiser >= 0
            else -1,
            "the player who turned cards": table.lead,
        }.get(opener, table.order[(table.round_number - 1) % players])
    return table.live_from(first) if first >= 0 else live


def _height(card: int, aces: int) -> int:
    return 4 * (aces if rank_of(card) == ACE else rank_of(card)) + suit_of(card)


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


def _smallest_bet(table: PokerTable) -> int:
    late = table.round_number > max(1, table.plan.rounds // 2)
    return table.stakes.min_bet * (2 if late and table.stakes.limit == "fixed" else 1)


def _with_chips(table: PokerTable, seats: tuple[int, ...]) -> tuple[int, ...]:
    if table.stakes.stacks is None:
        return seats
    return tuple(seat for seat in seats if table.chips_left(seat))


def _most_of_rivals(table: PokerTable, seat: int) -> int:
    return max(table.bets[other] + table.chips_left(other) for other in table.live if other != seat)


def _has_nobody_to_call(table: PokerTable, seat: int) -> bool:
    """Whether a blind already covers all that the others have."""
    return table.stakes.stacks is not None and _most_of_rivals(table, seat) <= table.bets[seat]


def _largest_total(table: PokerTable, seat: int, base: int) -> int:
    """The most that the seat may bet or raise to, when a raise is counted from ``base``."""
    stakes, owed = table.stakes, table.high_bet - table.bets[seat]
    if stakes.stacks is not None:
        if _most_of_rivals(table, seat) <= table.high_bet:
            return 0
        # A short all-in does not reopen the betting for those who have already acted.
        if table.acted >> seat & 1 and owed < table.last_raise:
            return 0
    if stakes.limit == "no-limit":
        return UNLIMITED
    if stakes.limit == "pot":
        return max(table.high_bet + table.pot + owed, base + table.last_raise)
    if table.full_bets > stakes.raises:
        return 0
    return base + (stakes.max_bet if stakes.limit == "spread" else table.last_raise)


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
    table.waiting = _with_chips(table, table.live_from(seat)[1:])


def _put_in(table: PokerTable, seat: int, chips: int, note: str, line: str, shown: int) -> None:
    table.stake(seat, chips)
    table.bets[seat] += chips
    all_in = not table.chips_left(seat)
    table.notes[seat] = "All in" if all_in else note
    table.say(line + (" and went all in." if all_in else "."), seat, shown)
