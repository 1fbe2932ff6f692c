"""A bot of some level: which strategy it uses for a game, and how long it takes."""

from collections.abc import Callable
from random import Random
from typing import Any

from cardnight._core.knowledge import Knowledge
from cardnight._core.moves import IllegalMove, Move
from cardnight._core.rules import Rules
from cardnight._games.checks import Checks
from cardnight._games.get_21 import Get21
from cardnight._games.james_bond import JamesBond
from cardnight._games.two_to_ace import TwoToAce
from cardnight._poker.rules import Poker

from . import checks, get_21, races, search
from .advice import HARD, NORMAL, Advice, Level
from .levels import check_level
from .poker import easy as easy_poker
from .poker import thinking

_THINKERS = {"normal": NORMAL, "hard": HARD}
_EASY: dict[type[Rules[Any]], Callable[[Knowledge, Random], Move]] = {
    Get21: get_21.easy,
    Checks: checks.easy,
    Poker: easy_poker.choose,
}
_ADVISERS: dict[type[Rules[Any]], Callable[[Knowledge, Random, Level], Advice]] = {
    Get21: get_21.advise,
    Checks: checks.advise,
    Poker: thinking.advise,
}
_RACERS: dict[type[Rules[Any]], Callable[[Knowledge, Random, races.Temperament], Move]] = {
    TwoToAce: races.two_to_ace,
    JamesBond: races.james_bond,
}


def advise(known: Knowledge, rng: Random, level: Level) -> Advice:
    """For a seat with a choice in a turn-based game."""
    return _ADVISERS.get(type(known.rules), search.any_game)(known, rng, level)


class Player:
    def __init__(self, level: str, seed: int | str | None = None) -> None:
        check_level(level)
        self.level = level
        self._rng = Random(seed)

    def choose(self, known: Knowledge) -> Move:
        if not known.legal:
            raise IllegalMove("This seat has no move to make now.")
        game, rng = type(known.rules), self._rng
        if self.level == "random" or len(known.legal) == 1:
            return rng.choice(known.legal)
        if game in _RACERS:
            return _RACERS[game](known, rng, races.TEMPERAMENTS[self.level])
        if self.level in _THINKERS and not known.rules.real_time:
            return advise(known, rng, _THINKERS[self.level]).move
        return _EASY[game](known, rng) if game in _EASY else rng.choice(known.legal)

    def seconds_for(self, known: Knowledge, move: Move) -> float:
        """How long a person of this level would take over the move."""
        if known.rules.real_time:
            return races.TEMPERAMENTS[self.level].seconds_for(move, self._rng)
        return 0.55 if len(known.legal) == 1 else self._rng.uniform(0.8, 1.3)
