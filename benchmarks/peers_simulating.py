"""`cardnight simulate` on one core and on two, by the wall clock, from launch to exit."""

import statistics
import subprocess
import sys
import time

TITLE = "Simulating hold'em on two cores"
_TARGET = 1.7
_COMMAND = [sys.executable, "-m", "cardnight", "simulate", "texas-holdem", "--seed", "1", "--json"]


def _run(games: int, jobs: int) -> tuple[float, bytes]:
    began = time.perf_counter()
    result = subprocess.check_output([*_COMMAND, "--games", str(games), "--jobs", str(jobs)])
    return time.perf_counter() - began, result


def report_two_cores(passes: int, seconds: float) -> None:
    """Plays as many games as take one core about so many seconds."""
    few, more = (_run(games, 1)[0] for games in (100, 600))
    games = max(100, int(round(500 * seconds / (more - few), -2)))
    runs = [[_run(games, jobs) for jobs in (1, 2)] for _ in range(passes)]
    if len({result for pair in runs for _, result in pair}) > 1:
        sys.exit("The result depends on --jobs.")
    one, two = (statistics.median(pair[at][0] for pair in runs) for at in (0, 1))
    verdict = f"{'meets' if one / two >= _TARGET else 'MISSES'} {_TARGET}"
    print(f"\n{TITLE}: seconds for {games:,} games, with equal results")
    print(f"  {'One core':<10}{one:>12.1f}")
    print(f"  {'Two cores':<10}{two:>12.1f}{one / two:>8.2f}×  {verdict}")
