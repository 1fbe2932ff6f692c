"""Moves, and menus that describe a large choice without listing it."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations, permutations
from typing import Any, overload

from msgspec import Struct

from .cards import Card, code, codes, parse_cards
from .limits import LONGEST_MOVE
from .wording import either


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


def _naming(verb: str, cards: tuple[Card, ...]) -> Move:
    """A move with some cards, of which there are too many to be worth remembering."""
    move = Move(f"{verb} {' '.join(map(code, cards))}")
    move.verb, move.cards, move.number = verb, cards, 0
    return move


def parse_move(text: str) -> Move:
    """Read a verb, then any cards, then at most one number."""
    if not isinstance(text, str) or len(text) > LONGEST_MOVE:
        raise IllegalMove(f"A move is a short text, not {text!r:.40}.")
    verb, *rest = text.replace(",", " ").split() or [""]
    if not (verb.isascii() and verb.isalpha()):
        raise IllegalMove(f"{text!r:.40} is not a move.")
    if rest[:1] == ["to"]:  # "raise to 6"
        del rest[0]
    number = int(rest.pop()) if rest and rest[-1].isdecimal() else None
    try:
        return move_of(verb.lower(), tuple(parse_cards(" ".join(rest))), number)
    except ValueError as error:
        raise IllegalMove(str(error)) from None


class Amounts(Struct, frozen=True):
    """One verb with any whole number in a range."""

    verb: str
    least: int
    most: int

    def choices(self) -> Sequence[int]:
        return range(self.least, self.most + 1)

    def move(self, amount: int) -> Move:
        return move_of(self.verb, (), amount)

    def allows(self, move: Move) -> bool:
        return move.verb == self.verb and not move.cards and self.least <= move.number <= self.most

    def describe(self) -> str:
        span = f"{self.least} to {self.most}" if self.most > self.least else self.least
        return f"{self.verb} {span}"


class Picks(Struct, frozen=True):
    """One verb with some of the cards in a zone, named in any order."""

    verb: str
    zone: str
    cards: Sequence[Card]
    counts: tuple[int, ...]
    also: tuple[str, ...] = ()
    """Other zones that the cards lie in."""
    keeping: frozenset[Card] | None = None
    """The largest count is allowed only if one of these is left."""

    def move(self, places: tuple[int, ...]) -> Move:
        return _naming(self.verb, tuple(map(self.cards.__getitem__, places)))

    def allows(self, move: Move) -> bool:
        if move.verb != self.verb or move.number or len(move.cards) not in self.counts:
            return False
        left = [*self.cards]
        for card in move.cards:
            if card not in left:
                return False
            left.remove(card)
        if self.keeping is None or len(move.cards) < self.counts[-1]:
            return True
        return any(card in self.keeping for card in left)

    def describe(self) -> str:
        return f"{self.verb} CARDS (naming {either(map(str, self.counts))} of {codes(self.cards)})"

    def choices(self) -> tuple[tuple[int, ...], ...]:
        cards, keeping = self.cards, self.keeping
        if keeping is None and len(set(cards)) == len(cards):
            return _subsets(len(cards), self.counts)
        keepers = None if keeping is None else tuple(card in keeping for card in cards)
        return _distinct_subsets(_likeness(cards), self.counts, keepers)


class Orders(Struct, frozen=True):
    """One verb with all the cards of a zone, in an order that matters."""

    verb: str
    zone: str
    cards: Sequence[Card]

    def choices(self) -> tuple[tuple[int, ...], ...]:
        return _orders(_likeness(self.cards))

    def move(self, places: tuple[int, ...]) -> Move:
        return _naming(self.verb, tuple(map(self.cards.__getitem__, places)))

    def allows(self, move: Move) -> bool:
        named = move.verb == self.verb and not move.number
        return named and sorted(move.cards) == sorted(self.cards)

    def describe(self) -> str:
        return f"{self.verb} CARDS (all of {codes(self.cards)}, top card first)"


Described = Amounts | Picks | Orders


def _likeness(cards: Sequence[Card]) -> tuple[int, ...]:
    """Each card as the place of its first copy, so that two jokers do not double the choices."""
    return tuple([cards.index(card) for card in cards])


@cache
def _subsets(size: int, counts: tuple[int, ...]) -> tuple[tuple[int, ...], ...]:
    return tuple(subset for count in counts for subset in combinations(range(size), count))


@lru_cache(maxsize=256)
def _distinct_subsets(
    likeness: tuple[int, ...], counts: tuple[int, ...], keepers: tuple[bool, ...] | None
) -> tuple[tuple[int, ...], ...]:
    def allowed(subset: tuple[int, ...]) -> bool:
        if keepers is None or len(subset) < counts[-1]:
            return True
        return sum(keepers) > sum(keepers[i] for i in subset)

    subsets = filter(allowed, _subsets(len(likeness), counts))
    return tuple(dict.fromkeys(tuple(sorted(likeness[i] for i in each)) for each in subsets))


@lru_cache(maxsize=32)
def _orders(likeness: tuple[int, ...]) -> tuple[tuple[int, ...], ...]:
    return tuple(dict.fromkeys(permutations(likeness)))


class Menu(Sequence[Move]):
    """A few plain moves and one described choice, as a sequence that is built only on demand."""

    def __init__(self, plain: tuple[Move, ...], described: Described) -> None:
        self.plain = plain
        self.described = described
        self._choices: Sequence[Any] = described.choices()
        self._size = len(plain) + len(self._choices)

    def __len__(self) -> int:
        return self._size

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | list[Move]:
        if isinstance(index, slice):
            return [self[i] for i in range(self._size)[index]]
        if not 0 <= index < self._size:
            index = range(self._size)[index]  # counts from the end, or raises IndexError
        past = index - len(self.plain)
        return self.plain[index] if past < 0 else self.described.move(self._choices[past])

    def __iter__(self) -> Iterator[Move]:
        yield from self.plain
        yield from map(self.described.move, self._choices)

    def __contains__(self, move: object) -> bool:
        if isinstance(move, Move):
            return move in self.plain or self.described.allows(move)
        try:
            return isinstance(move, str) and parse_move(move) in self
        except IllegalMove:
            return False

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Menu | list) and len(self) == len(other) and [*self] == [*other]

    def __hash__(self) -> int:
        return hash((self.plain, self._size))

    def __repr__(self) -> str:
        return f"<moves: {describe_moves(self)}>"


class ListedMenu(Menu, tuple[Move, ...]):
    """A short menu that is used again and again, built once so that it reads as fast as a tuple."""

    def __new__(cls, plain: tuple[Move, ...], described: Described) -> "ListedMenu":
        return tuple.__new__(cls, Menu(plain, described))

    __len__ = tuple.__len__
    __getitem__ = tuple.__getitem__  # type: ignore[assignment]
    __iter__ = tuple.__iter__

    def __contains__(self, move: object) -> bool:
        return tuple.__contains__(self, move) or super().__contains__(move)


MENUS = (ListedMenu, Menu)


def describe_moves(moves: Sequence[Move]) -> str:
    """The choice in a few words: ``fold, call or raise 4 to 7``."""
    if isinstance(moves, Menu):
        return either([*moves.plain, moves.described.describe()])
    by_verb: dict[str, list[Move]] = {}
    for move in moves:
        by_verb.setdefault(move.verb, []).append(move)
    return either(part for alike in by_verb.values() for part in _describe_alike(alike))


def _describe_alike(moves: list[Move]) -> list[str]:
    if len(moves) <= 2:
        return list(moves)
    cards = dict.fromkeys(codes(move.cards) for move in moves if move.cards)
    numbers = dict.fromkeys(str(move.number) for move in moves if move.number)
    return [" ".join([moves[0].verb, *("/".join(part) for part in (cards, numbers) if part)])]
