"""A bot of some level: which strategy it uses for a game, and how long it takes."""

from collections.abc import Callable
from random import Random
from typing import Any

from cardnight._core.knowledge import Knowledge
from cardnight._core.moves import IllegalMove, Move
from cardnight._core.rules import Rules
from cardnight._core.wording import either
from cardnight._games.checks import Checks
from cardnight._games.get_21 import Get21
from cardnight._games.james_bond import JamesBond
from cardnight._games.two_to_ace import TwoToAce
from cardnight._poker.rules import Poker

from . import family, poker, races

LEVELS = ("easy", "random")
USUAL_LEVEL = "easy"

_EASY: dict[type[Rules[Any]], Callable[[Knowledge, Random], Move]] = {
    Get21: family.get_21,
    Checks: family.checks,
    TwoToAce: races.two_to_ace,
    JamesBond: races.james_bond,
    Poker: poker.easy,
}


def check_level(level: str) -> None:
    if level not in LEVELS:
        raise ValueError(f"A bot's level is {either(LEVELS)}, not {level!r:.40}.")


class Player:
    def __init__(self, level: str, seed: int | str | None = None) -> None:
        check_level(level)
        self.level = level
        self._rng = Random(seed)

    def choose(self, known: Knowledge) -> Move:
        if not known.legal:
            raise IllegalMove("This seat has no move to make now.")
        strategy = _EASY.get(type(known.rules)) if self.level == "easy" else None
        if strategy is None or len(known.legal) == 1:
            return self._rng.choice(known.legal)
        return strategy(known, self._rng)

    def seconds_for(self, known: Knowledge, move: Move) -> float:
        """How long a person of this level would take over the move."""
        if known.rules.real_time:
            return races.TEMPERAMENTS[self.level].seconds_for(move, self._rng)
        return 0.55 if len(known.legal) == 1 else self._rng.uniform(0.8, 1.3)
