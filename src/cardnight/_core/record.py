"""A game written down: enough to replay it, and the events to show that the replay is true."""

from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec import Struct, structs

from .cards import UNSEEN, codes, parse_cards
from .chance import chance_from
from .events import Dealt, Event, Moved, Paid, Played, Waited, oldest_first
from .position import Position
from .rules import Rules

FORMAT = 1

Input = tuple[int | None, str | None, float | None]
"""A seat, its move and the time; with no seat, only time passes."""


class _Versioned(Struct, frozen=True):
    format: int


class Record(_Versioned, frozen=True):
    game: str
    rules: str | None
    """The text of a poker variant, as it was played."""
    players: int
    options: dict[str, Any]
    cards: str
    moves: list[Input]
    events: list[Event]
    scores: list[int]
    winners: list[int]


def record_of(position: Position) -> Record:
    rules, table = position.rules, position.table
    events = [_storable(event) for event in oldest_first(table.history)]
    cards = [card for event in events if isinstance(event, Dealt) for card in event.cards]
    if UNSEEN in cards:
        raise ValueError("An imagined game has no record: its past is not known.")
    return Record(
        FORMAT,
        rules.sheet.id,
        rules.sheet.source,
        rules.players,
        rules.options,
        codes(cards),
        inputs(events),
        events,
        list(table.scores),
        list(table.winners),
    )


def inputs(events: Iterable[Event]) -> list[Input]:
    return [
        (event.seat, str(event.move), event.at)
        if isinstance(event, Played)
        else (None, None, event.at)
        for event in events
        if isinstance(event, Played | Waited)
    ]


def read_record(text: str | bytes) -> Record:
    try:
        found = msgspec.json.decode(text, type=_Versioned).format
        if found > FORMAT:
            raise ValueError(
                f"This record has format {found}, from a newer Cardnight; this one reads {FORMAT}."
            )
        return msgspec.json.decode(text, type=Record)
    except (msgspec.MsgspecError, TypeError) as error:
        raise ValueError(f"This is not a Cardnight record: {error}.") from None


def replay(rules: Rules[Any], record: Record, *, watched: bool = False) -> Position:
    """Play the record's cards and moves again. Raises ValueError if the game comes out otherwise."""
    position = Position.start(rules, chance_from(None, parse_cards(record.cards)), watched=watched)
    for seat, move, at in record.moves:
        if seat is None:
            position.advance(at or 0.0)
        else:
            position.apply(seat, move or "", at)
    again = record_of(position)
    if _substance(again) != _substance(record):
        raise ValueError("The record does not replay: the rules now give another result.")
    return position


def _storable(event: Event) -> Event:
    return structs.replace(event, move=str(event.move)) if isinstance(event, Played) else event


def _substance(record: Record) -> bytes:
    """What a replay must reproduce. The wording of the log may differ."""
    changes = [event for event in record.events if isinstance(event, Dealt | Moved | Paid)]
    return msgspec.json.encode([changes, record.scores, record.winners])
