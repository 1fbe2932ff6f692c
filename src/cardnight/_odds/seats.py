"""Each seat's chance, where luck or best play decides."""

from collections import Counter, defaultdict
from typing import Any

from cardnight._core.chance import SeededChance
from cardnight._core.position import Position
from cardnight._core.rules import Rules, Turn

from .margins import rate_error
from .progress import Progress, tracked
from .results import SeatChance


def by_symmetry(turn: Turn, chances: dict[int, float], players: int) -> list[SeatChance]:
    """Turns that are alike and independent, with tie-breaks until one player is best."""
    totals = chances
    for _ in range(turn.each - 1):
        totals = _sum_of(totals, chances)
    win = win_or_tie = worse = 0.0
    for _, chance in sorted(totals.items(), reverse=turn.lowest_wins):
        win += chance * worse ** (players - 1)
        worse += chance
        win_or_tie += chance * worse ** (players - 1)
    return [SeatChance(min(win, 1.0), win_or_tie - win, 1 / players)] * players


def _sum_of(one: dict[int, float], other: dict[int, float]) -> dict[int, float]:
    sums = defaultdict[int, float](float)
    for score, chance in one.items():
        for more, other_chance in other.items():
            sums[score + more] += chance * other_chance
    return sums


def by_sampling(rules: Rules[Any], games: int, seed: int, progress: Progress) -> list[SeatChance]:
    """Raises ValueError if the game turns out to need more than luck."""
    chance = SeededChance.from_seed(seed)
    endings = Counter(_winners(rules, chance) for _ in tracked(range(games), games, progress))

    def chance_of(seat: int) -> SeatChance:
        mine = {winners: count / games for winners, count in endings.items() if seat in winners}
        win = mine.pop((seat,), 0.0)
        overall = win + sum(share / len(winners) for winners, share in mine.items())
        return SeatChance(win, sum(mine.values(), 0.0), overall, rate_error(overall, games))

    return [chance_of(seat) for seat in rules.seats]


def _winners(rules: Rules[Any], chance: SeededChance) -> tuple[int, ...]:
    position = Position.start(rules, chance)
    while not position.over:
        seats = position.to_act()
        if rules.real_time or len(moves := position.legal(seats[0])) > 1:
            raise ValueError(
                f"{rules.sheet.name} is decided by how well it is played, so it has no odds of "
                f"its own. 'cardnight simulate {rules.sheet.id}' shows how bots fare in each seat."
            )
        position.apply(seats[0], moves[0])
    return position.table.winners
