"""A finished game as a run of scenes, so that it can be shown again without running any rules."""

import zlib
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

import msgspec
from msgspec import Struct

from cardnight._core.events import History, Played, Ruled, Waited, oldest_first
from cardnight._core.record import Record, replaying
from cardnight._core.rules import Rules
from cardnight._core.scene import Scene, scene_of, scene_of_still
from cardnight._core.view import TableView, view_scene


class Frame(Struct, frozen=True):
    scene: Scene
    events: int
    """How many of the record's events lead from the frame before to this one."""


def shoot(rules: Rules[Any], record: Record) -> bytes:
    frames: list[Frame] = []
    seen: History = None
    for position in replaying(rules, record, watched=True):
        moments = [(scene_of_still(rules, s), s.table.history) for s in position.take_stills()]
        for scene, history in [*moments, (scene_of(position), position.table.history)]:
            frames.append(Frame(scene, len(oldest_first(history, seen))))
            seen = history
    return zlib.compress(msgspec.json.encode(frames))


def screen(film: bytes, record: Record, seat: int | None, names: Sequence[str]) -> list[TableView]:
    """Each frame as that seat, or a spectator, saw it."""
    views, start = [], 0
    for frame in _frames(film):
        views.append(
            view_scene(frame.scene, record.events[start : start + frame.events], seat, names)
        )
        start += frame.events
    return views


def frames_before_moves(film: bytes, record: Record) -> list[int]:
    """For each of the record's moves, the frame that was on screen when it was made."""
    ends = accumulate(frame.events for frame in _frames(film))
    last_frame = {end: number for number, end in enumerate(ends)}
    return [
        last_frame[place]
        for place, event in enumerate(record.events)
        if isinstance(event, Played | Ruled | Waited)
    ]


def _frames(film: bytes) -> list[Frame]:
    return msgspec.json.decode(zlib.decompress(film), type=list[Frame])
