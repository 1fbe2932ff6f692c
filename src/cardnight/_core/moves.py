"""Moves, and how they are written."""

import sys
from functools import lru_cache
from typing import Any

from .cards import Card, code, parse_cards
from .limits import LONGEST_MOVE
from .quoting import quoted


class IllegalMove(ValueError):
    """A move that cannot be made now. The message says why, and the game is unchanged."""


class Move(str):
    """A move is its own text, such as ``play 7h 3``, with the parts to hand."""

    __slots__ = ("cards", "number", "verb")
    verb: str
    cards: tuple[Card, ...]
    number: int

    def __reduce__(self) -> tuple[Any, ...]:
        return parse_move, (str(self),)


@lru_cache(maxsize=1 << 15)
def move_of(verb: str, cards: tuple[Card, ...] = (), number: int | None = None) -> Move:
    words = [verb, *map(code, cards)]
    move = Move(" ".join(words if number is None else [*words, str(number)]))
    move.verb, move.cards, move.number = verb, cards, number or 0
    return move


def parse_move(text: str) -> Move:
    """Read a verb, then any cards, then at most one number."""
    if not isinstance(text, str) or len(text) > LONGEST_MOVE:
        raise IllegalMove(f"A move is a short text, not {quoted(text)}.")
    verb, *rest = text.replace(",", " ").split() or [""]
    if not (verb.isascii() and verb.isalpha()):
        raise IllegalMove(f"{quoted(text)} is not a move.")
    if rest[:1] == ["to"]:  # "raise to 6"
        del rest[0]
    number = int(rest.pop()) if rest and rest[-1].isdecimal() else None
    try:
        return move_of(verb.lower(), tuple(parse_cards(" ".join(rest))), number)
    except ValueError as error:
        raise IllegalMove(str(error)) from None


def parse_time(at: object) -> float:
    if not isinstance(at, int | float) or not abs(at) <= sys.float_info.max:
        raise IllegalMove(f"A time is a number of seconds, not {quoted(at)}.")
    return float(at)
