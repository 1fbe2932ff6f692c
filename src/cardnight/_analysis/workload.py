"""How much work a game is. It is counted and not timed, so a seed always plays as many games."""

import sys
from functools import lru_cache
from itertools import count

from msgspec import structs

from .matchup import QUICK_LEVEL, Matchup, rules_of
from .playing import play

_SECONDS_A_CALL = 0.3e-6
_PILOT_CALLS = 150_000
_THINKING_SECONDS = {"random": 0.0, QUICK_LEVEL: 0.0, "normal": 0.02}
"""For a decision, beyond what the pilot shows. Any other level may take a second."""
_USUAL_SECONDS = 5.0
_ROUND_COUNTS: list[int] = [step * 10**power for power in range(5) for step in (1, 2, 5)][1:]


def usual_games(matchups: list[Matchup]) -> int:
    """A round number of games that one core plays in some seconds."""
    affordable = _USUAL_SECONDS / sum(map(seconds_a_game, matchups))
    return max((games for games in _ROUND_COUNTS if games <= affordable), default=_ROUND_COUNTS[0])


@lru_cache(maxsize=8)
def seconds_a_game(matchup: Matchup) -> float:
    """Roughly, from the function calls that quick bots make in a few games."""
    rules = rules_of(matchup)
    searches = not (rules.real_time or rules.scored_turn())  # too slow for a pilot, if so
    bots = (QUICK_LEVEL,) * rules.players if searches else matchup.bots
    pilot = structs.replace(matchup, bots=bots, seed=0)
    events, profiler = count(), sys.getprofile()
    games = calls = decisions = 0
    while calls < _PILOT_CALLS:
        decisions += play(rules, pilot, games).decisions  # this fills the caches, whoever asks
        sys.setprofile(lambda *event: next(events))
        try:
            play(rules, pilot, games)
        finally:
            sys.setprofile(profiler)
        games, calls = games + 1, next(events) // 2  # a call and its return
    thinking = sum(_THINKING_SECONDS.get(bot, 1.0) for bot in matchup.bots) / rules.players
    return (calls * _SECONDS_A_CALL + searches * decisions * thinking) / games
