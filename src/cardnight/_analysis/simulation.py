"""Playing many games. Batches are added up in order, so any result is that of games 0 to n."""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from cardnight._core.limits import GAMES
from cardnight._odds.progress import Progress, Stopped, unwatched

from .matchup import Matchup
from .results import Simulation, summarise
from .tally import Tally
from .workers import THIS_PROCESS, Workers
from .workload import seconds_a_game, usual_games

_BATCH_SECONDS = 0.15
_BATCHES_A_WORKER = 4
_PATIENCE_SECONDS = 0.2


def simulate(
    matchup: Matchup,
    games: int | None = None,
    workers: Workers = THIS_PROCESS,
    progress: Progress = unwatched,
) -> Simulation:
    """If ``progress`` raises `Stopped`, or on Ctrl-C, the result is of the games so far."""
    (result,) = side_by_side([matchup], games, workers, progress)
    return result


def side_by_side(
    matchups: list[Matchup],
    games: int | None = None,
    workers: Workers = THIS_PROCESS,
    progress: Progress = unwatched,
) -> list[Simulation]:
    """The matchups keep in step, so that stopping early still leaves something to compare."""
    if games is not None and games not in GAMES:
        raise ValueError(f"Play {GAMES[0]} to {GAMES[-1]:,} games, not {games}.")
    tallies, stopped = [Tally.empty(matchup) for matchup in matchups], True
    with suppress(Stopped, KeyboardInterrupt):
        games = games or usual_games(matchups)
        for index, batch in _played(matchups, games, workers, progress):
            tallies[index] += batch
        stopped = False
    return [summarise(*each, stopped=stopped) for each in zip(matchups, tallies, strict=True)]


def _played(
    matchups: list[Matchup], games: int, workers: Workers, progress: Progress
) -> Iterator[tuple[int, Tally]]:
    """Only a few batches are ever under way, so memory does not grow with the games."""
    window = _BATCHES_A_WORKER * workers.count
    size = max(1, min(games // window, int(_BATCH_SECONDS / max(map(seconds_a_game, matchups)))))
    submitted = (
        (index, start, workers.submit(matchup, range(start, min(start + size, games))))
        for start in range(0, games, size)
        for index, matchup in enumerate(matchups)
    )
    under_way = deque(islice(submitted, window))
    while under_way:
        index, start, pending = under_way[0]
        progress(start / games)
        try:
            batch = pending.result(_PATIENCE_SECONDS)
        except TimeoutError:
            continue
        yield index, batch
        under_way.popleft()
        under_way.extend(islice(submitted, 1))
