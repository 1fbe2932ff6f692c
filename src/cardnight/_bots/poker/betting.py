"""Betting: equity against the odds that the pot offers."""

from collections.abc import Sequence
from random import Random

from cardnight._core.moves import Amounts, Menu, Move, move_of
from cardnight._core.wording import counted
from cardnight._poker.steps.betting import CALL, CHECK, FOLD, BettingRound, to_call
from cardnight._poker.table import PokerTable

from ..advice import Advice, Level

_LEG_OF_THE_POT = 0.6
_LATER_BETS = 0.09
"""How much dearer a call is for each round to come."""


def wins(equity: float, table: PokerTable) -> str:
    rivals = len(table.live) - 1
    return f"Wins {equity:.0%} against {counted(rivals, 'player') if rivals else 'the table'}"


def advise(
    table: PokerTable, seat: int, legal: Sequence[Move], equity: float, rng: Random, level: Level
) -> Advice:
    owed, rivals = to_call(table, seat), len(table.live) - 1
    pot = _pot_within_reach(table, seat) * (_LEG_OF_THE_POT if table.plan.legs else 1)
    to_come = min(3, max(0, table.plan.rounds - table.round_number))
    action = table.plan.actions[table.next_action - 1]
    fee = (
        action.fold_fee.chips(table.stakes, table.pot)
        if isinstance(action, BettingRound) and action.fold_fee
        else 0
    )
    # Those yet to answer the bet will mostly add to the pot, if they stay to share it.
    pot += 0.5 * sum(table.high_bet - table.bets[other] for other in table.live if other != seat)
    stay = equity * (pot + owed) - owed * (1 + _LATER_BETS * to_come)
    values = {
        move: value for move, value in ((FOLD, -fee), (CALL, stay), (CHECK, stay)) if move in legal
    }
    quiet = list(values)
    fair, start = 1 / (rivals + 1), wins(equity, table)
    amounts = legal.described if isinstance(legal, Menu) else None
    if isinstance(amounts, Amounts):
        edge = (equity - fair) / (1 - fair)
        bar = (0.13 if not owed else 0.2 + 0.14 * min(table.full_bets, 4)) + 0.1 * (
            table.stakes.stacks is not None and amounts.most > 2 * pot
        ) * bool(owed)
        if level.also and level.also.number:
            values[level.also] = stay + _gain(level.also.number - table.high_bet, equity, rivals)
        bluff = level.bluffs and not owed and _bluffs(table, seat, equity, rng)
        must = not quiet or (
            CHECK not in legal
            and not owed
            and equity * (pot + rivals * amounts.least) > amounts.least
        )
        if edge > bar or bluff or must:
            worth = 0.6 * pot if bluff else pot * (0.4 + 4 * (edge - bar)) if edge > bar else 0
            roomy = table.stakes.limit in ("pot", "no-limit")
            worth = min(worth, pot * (1 + 2 * (edge > 0.8))) if roomy else worth
            total = max(amounts.least, min(amounts.most, table.high_bet + round(worth)))
            move = legal[0] if not quiet and edge < 0 else move_of(amounts.verb, (), total)
            values[move] = stay + _gain(total - table.high_bet, equity, rivals)
            why = (
                "too little to show down, so a bluff is the way to win"
                if bluff and edge <= bar
                else f"where {fair:.0%} would be a fair share"
            )
            return Advice(move, f"{start}, {why}.", values)
    move = max(quiet, key=values.__getitem__, default=legal[0])
    if not owed:
        return Advice(move, f"{start}, which is not enough to bet.", values)
    needed = owed * (1 + _LATER_BETS * to_come) / (pot + owed)
    return Advice(move, f"{start}; calling {owed} needs {needed:.0%}.", values)


def _gain(chips: int, equity: float, rivals: int) -> float:
    """What putting in more is worth, if it is called half the time."""
    return 0.5 * chips * (equity * (rivals + 1) - 1)


def _pot_within_reach(table: PokerTable, seat: int) -> int:
    reach = table.staked[seat] + table.chips_left(seat)
    return table.pot - sum(max(0, stake - reach) for stake in table.staked)


def _bluffs(table: PokerTable, seat: int, equity: float, rng: Random) -> bool:
    """With a poor hand, against few players, more often if they have all checked."""
    rivals = len(table.live) - 1
    if rivals > 2 or equity > 0.7 / (rivals + 1) or table.raiser not in (-1, seat):
        return False
    return rng.random() < (0.5 if table.waiting == (seat,) else 0.25) / rivals
