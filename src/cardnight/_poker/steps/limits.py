"""How much may be bet, under each of the four limits and with short stacks."""

from ..table import UNLIMITED, PokerTable


def smallest_bet(table: PokerTable) -> int:
    late = table.round_number > max(1, table.plan.rounds // 2)
    return table.stakes.min_bet * (2 if late and table.stakes.limit == "fixed" else 1)


def with_chips(table: PokerTable, seats: tuple[int, ...]) -> tuple[int, ...]:
    if table.stakes.stacks is None:
        return seats
    return tuple(seat for seat in seats if table.chips_left(seat))


def _most_of_rivals(table: PokerTable, seat: int) -> int:
    return max(table.bets[other] + table.chips_left(other) for other in table.live if other != seat)


def has_nobody_to_call(table: PokerTable, seat: int) -> bool:
    """Whether a blind already covers all that the others have."""
    return table.stakes.stacks is not None and _most_of_rivals(table, seat) <= table.bets[seat]


def largest_total(table: PokerTable, seat: int, base: int) -> int:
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
