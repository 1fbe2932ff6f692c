"""One moment of a game, whole and with its audiences, in a form that needs no rules to show."""

from typing import Any

from msgspec import Struct

from .events import Said, Zone
from .layout import Layout, Remarks, all_spots
from .position import Position
from .rules import Rules
from .table import Piece, Still, Table


class Scene(Struct, frozen=True):
    layout: Layout
    remarks: Remarks
    pieces: dict[Zone, tuple[Piece, ...]]
    deck: int
    now: float
    to_act: list[int]
    scores: list[int]
    winners: tuple[int, ...]
    outcome: Said | None


def scene_of(position: Position) -> Scene:
    return _scene(position.rules, position.table, None, position.to_act())


def scene_of_still(rules: Rules[Any], still: Still) -> Scene:
    return _scene(rules, still.table, still.layout, [])


def _scene(rules: Rules[Any], table: Table, layout: Layout | None, to_act: list[int]) -> Scene:
    remarks = Remarks() if layout else rules.remarks(table)
    layout = layout or rules.layout(table)
    return Scene(
        layout,
        remarks,
        {spot.zone: table.pieces.get(spot.zone, ()) for spot in all_spots(layout)},
        len(table.deck),
        table.now,
        to_act,
        list(table.scores),
        table.winners,
        table.outcome,
    )
