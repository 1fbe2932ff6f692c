"""Games that no peer has, and start-up. Run with ``python benchmarks/engine.py``."""

import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable

import cardnight

PASSES = 5


def decisions_a_second(name: str, players: int) -> float:
    """Random legal play, dealing included, for one CPU second."""
    game, rng = cardnight.load(name, players=players), random.Random(1)
    decisions, began = 0, time.process_time()
    while (spent := time.process_time() - began) < 1:
        for _ in range(50):
            play = game.start(seed=rng.getrandbits(32))
            while not play.over:
                seat = play.to_act[0]
                play.apply(seat, rng.choice(play.legal(seat)))
                decisions += 1
    return decisions / spent


def listing_seconds() -> float:
    began = time.perf_counter()
    subprocess.run([sys.executable, "-m", "cardnight", "games"], check=True, capture_output=True)
    return time.perf_counter() - began


def report(label: str, form: str, measure: Callable[..., float], *args: object) -> None:
    median = statistics.median(measure(*args) for _ in range(PASSES))
    print(f"{label:<44}{form.format(median)}")


if __name__ == "__main__":
    rate = "{:,.0f} decisions a CPU second"
    for players in (2, 4, 8):
        report(f"Three Card Guts, {players} players", rate, decisions_a_second, "#6", players)
    report("CHECKS", rate, decisions_a_second, "checks", 2)
    report("cardnight games, start to finish", "{:.2f} s", listing_seconds)
