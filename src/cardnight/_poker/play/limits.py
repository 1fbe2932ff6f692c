"""How much may be bet, under each of the four limits and with short stacks."""

from ..table import UNLIMITED, PokerTable


def smallest_bet(table: PokerTable) -> int:
    stakes = table.stakes
    late = stakes.limit == "fixed" and table.round_number > (table.plan.rounds // 2 or 1)
    return 2 * stakes.min_bet if late else stakes.min_bet


def largest_total(table: PokerTable, owed: int, base: int) -> int:
    """The most that the limit lets a seat bet or raise to, counting a raise from ``base``."""
    stakes = table.stakes
    if stakes.limit == "fixed":
        return 0 if table.full_bets > stakes.raises else base + table.last_raise
    if stakes.limit == "spread":
        return 0 if table.full_bets > stakes.raises else base + stakes.max_bet
    if stakes.limit == "pot":
        return max(table.high_bet + table.pot + owed, base + table.last_raise)
    return UNLIMITED


def most_affordable(table: PokerTable, seat: int) -> int:
    """The most that the stacks let a seat bet or raise to, or 0."""
    if not _rival_exceeds(table, seat, table.high_bet):
        return 0
    # A short all-in does not reopen the betting for those who have already acted.
    if table.acted >> seat & 1 and table.high_bet - table.bets[seat] < table.last_raise:
        return 0
    return table.bets[seat] + table.chips_left(seat)


def has_nobody_to_call(table: PokerTable, seat: int) -> bool:
    """Whether a blind already covers all that the others have."""
    return not _rival_exceeds(table, seat, table.bets[seat])


def with_chips(table: PokerTable, seats: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(filter(table.chips_left, seats))


def _rival_exceeds(table: PokerTable, seat: int, total: int) -> bool:
    for other in table.live:
        if other != seat and table.bets[other] + table.chips_left(other) > total:
            return True
    return False
