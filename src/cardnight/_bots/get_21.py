"""Get 21: by rule of thumb, or exactly."""

from functools import cache
from random import Random

from cardnight._core.knowledge import Knowledge
from cardnight._core.moves import Move
from cardnight._games._common import DRAW
from cardnight._games._rounds import RoundTable
from cardnight._games.get_21 import ACE_HIGH, ACE_LOW, GOAL, STOP, Get21
from cardnight._odds.best_play import Worth, move_values, score_chances

from .advice import Advice, Level, Unit

_CONTENT_WITH = 16
_EXACT_WINS = Unit("win", noticeable=0.03, fractional=True)
_SCORES = range(GOAL + 1)


def _earlier_scores(table: RoundTable) -> list[int]:
    return [table.scores[seat] for seat in table.playing if seat not in table.waiting]


def easy(known: Knowledge, rng: Random) -> Move:
    table = known.imagine_table(rng)
    assert isinstance(table, RoundTable)
    if ACE_HIGH in known.legal:
        high = table.total + 11
        return ACE_HIGH if high <= 11 or 17 <= high <= GOAL else ACE_LOW
    to_beat = max(_earlier_scores(table), default=0)
    if table.total >= 20:
        return STOP
    last_of_several = len(table.waiting) == 1 < len(table.playing)
    if last_of_several and table.total > to_beat and table.total > 11:
        return STOP
    return DRAW if table.total < max(to_beat, _CONTENT_WITH) else STOP


def advise(known: Knowledge, rng: Random, level: Level) -> Advice:
    """Alone, the best mean score; against others, the best chance to win."""
    table = known.imagine_table(rng)
    assert isinstance(table, RoundTable)
    alone = len(table.playing) == 1
    values = move_values(known, None if alone else _chances_to_win(table))
    best, *_, worst = sorted(values, key=values.__getitem__, reverse=True)
    form = "scores {:.1f} on average" if alone else "wins {:.0%}"
    reason = f"“{best}” {form.format(values[best])}; “{worst}” {form.format(values[worst])}."
    return Advice(best, reason, values, Unit("point") if alone else _EXACT_WINS)


def _chances_to_win(table: RoundTable) -> Worth:
    """By final score. Each later player is taken to do their best to beat it; a tie is shared."""
    earlier, later = _earlier_scores(table), len(table.waiting) - 1

    def chance(score: int) -> float:
        if score < max(earlier, default=0):
            return 0.0
        share = 1 / (1 + earlier.count(score))
        return share * (1 - _beaten(score)) ** later if later else share

    return tuple(map(chance, _SCORES))


@cache
def _beaten(target: int) -> float:
    """How often a player who must beat this score does so, a tie counting half."""
    worth = tuple(0.5 if score == target else float(score > target) for score in _SCORES)
    return sum(worth[score] * chance for score, chance in score_chances(Get21(), worth).items())
