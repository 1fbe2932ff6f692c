"""What a bot concludes, in a form that the coach can also show."""

from collections.abc import Iterable

from msgspec import Struct

from cardnight._core.moves import Move


class Advice(Struct, frozen=True):
    move: Move
    reason: str = ""
    values: dict[Move, float] = {}
    """What the moves that were weighed are worth, in the game's own unit."""


class Level(Struct, frozen=True):
    """How hard a bot thinks. Work is counted and not timed, so that a seeded bot repeats itself."""

    work: int
    """In rough microseconds of a small machine."""
    reads: int
    """How many hands it tries for an opponent, to find one that fits how they have played."""
    bluffs: bool
    also: Move | None = None
    """A move to put a value on, however poor it looks."""

    def among(self, moves: Iterable[Move]) -> list[Move]:
        return list(dict.fromkeys([*moves, *([self.also] if self.also else [])]))


NORMAL = Level(work=16_000, reads=3, bluffs=False)
HARD = Level(work=160_000, reads=8, bluffs=True)
