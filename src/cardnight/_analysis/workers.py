"""Where batches of games are played: here, in `processes`, or on a Dask `cluster`."""

from collections.abc import Callable
from typing import Protocol

from msgspec import Struct

from .matchup import Matchup
from .tally import Tally, play_batch


class Pending(Protocol):
    def result(self, timeout: float) -> Tally:
        """Raises TimeoutError if it is not ready in time."""


class Workers(Struct, frozen=True):
    count: int
    submit: Callable[[Matchup, range], Pending]


class _Deferred(Struct, frozen=True):
    matchup: Matchup
    numbers: range

    def result(self, timeout: float) -> Tally:
        return play_batch(self.matchup, self.numbers)


THIS_PROCESS = Workers(1, _Deferred)
