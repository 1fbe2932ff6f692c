"""A game as people watch it: moments are held on screen, bots take their time, deadlines fall.

Nothing here reads a clock or does I/O. The caller passes ``now``, in seconds, from a steady clock.
"""

from collections import deque
from collections.abc import Iterable, Sequence

from msgspec import Struct

from cardnight._bots.player import Player
from cardnight._core.events import History, oldest_first
from cardnight._core.knowledge import Knowledge
from cardnight._core.moves import Move
from cardnight._core.position import Position
from cardnight._core.scene import Scene, scene_of, scene_of_still
from cardnight._core.table import Still
from cardnight._core.view import TableView, prompt_for, view_scene


class Intent(Struct, frozen=True):
    """A bot's hand on its way. In a race the card may be gone when it arrives."""

    due: float
    move: Move


def think(player: Player, known: Knowledge, now: float, pace: float = 1.0) -> Intent:
    move = player.choose(known)
    seconds = player.seconds_for(known, move)
    return Intent(now + (seconds if known.rules.real_time else seconds * pace), move)


class LiveGame:
    def __init__(self, position: Position, now: float, pace: float = 1.0) -> None:
        """``pace`` scales the pauses, and never the clock of a race."""
        self.pace = pace
        self.intents: dict[int, Intent] = {}
        self._origin = now - position.table.now
        self._stills: deque[Still] = deque()
        self._held_until = now
        self._scene: Scene | None = None
        self.adopt(position, now)

    def adopt(self, position: Position, now: float) -> None:
        """Go on from a later position of the same game."""
        self.position, self._scene = position, None
        for still in position.take_stills():
            if not self._stills:
                self._held_until = now + still.seconds * self.pace
            self._stills.append(still)

    @property
    def holding(self) -> bool:
        """Whether an earlier moment is still on screen."""
        return bool(self._stills)

    @property
    def finished(self) -> bool:
        return self.position.over and not self.holding

    @property
    def shown_history(self) -> History:
        return (self._stills[0].table if self._stills else self.position.table).history

    def release(self, now: float) -> None:
        """Move on from the moment that is on screen."""
        self._stills.popleft()
        self._scene = None
        if self._stills:
            self._held_until = now + self._stills[0].seconds * self.pace

    def game_time(self, now: float) -> float:
        return max(self.position.table.now, round(now - self._origin, 3))

    def hold_is_over(self, now: float) -> bool:
        return self.holding and now >= self._held_until

    def deadline_has_come(self, now: float) -> bool:
        deadline = self.position.deadline
        return deadline is not None and self.game_time(now) >= deadline

    def undecided(self, bots: Iterable[int]) -> list[int]:
        """The bots that have a move to make and have not chosen it."""
        asked = () if self.holding else self.position.to_act()
        return [seat for seat in bots if seat in asked and seat not in self.intents]

    def take_due(self, now: float) -> tuple[int, Move] | None:
        """The earliest bot's move whose time has come."""
        seat = min(self.intents, key=lambda seat: self.intents[seat].due, default=None)
        if seat is None or self.intents[seat].due > now:
            return None
        return seat, self.intents.pop(seat).move

    def next_due(self) -> float | None:
        deadline = self.position.deadline
        moments = [intent.due for intent in self.intents.values()]
        moments += [self._held_until] if self.holding else []
        moments += [] if deadline is None else [self._origin + deadline + 0.001]
        return min(moments, default=None)

    def view(self, seat: int | None, names: Sequence[str], since: History = None) -> TableView:
        """What is on screen for a seat, with only the history that follows ``since``."""
        if self._scene is None:
            rules, stills = self.position.rules, self._stills
            self._scene = scene_of_still(rules, stills[0]) if stills else scene_of(self.position)
        prompt = None if self.holding else prompt_for(self.position, seat)
        return view_scene(self._scene, oldest_first(self.shown_history, since), seat, names, prompt)
