"""Copying a position, as a search does."""

from collections.abc import Iterator

from timing import OURS, Work

import cardnight


def cloning() -> Iterator[Work]:
    play = cardnight.load("texas-holdem", players=6, limit="fixed").start(seed=1)
    for _ in range(14):  # to the turn, with everyone still in
        seat = play.to_act[0]
        play.apply(seat, "call" if "call" in play.legal(seat) else "check")

    def clones() -> int:
        for _ in range(1000):
            play.clone()
        return 1000

    title = "Cloning six-player hold'em on the turn"
    yield Work(title, "clones", {OURS: clones}, {OURS: 100_000})
