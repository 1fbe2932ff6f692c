"""First deals played through by the engine, with some calls made against the strategy."""

from collections.abc import Sequence
from random import Random
from typing import Self, cast

import numpy as np
from msgspec import Struct, structs

from cardnight._core.chance import SeededChance
from cardnight._core.menus import Menu
from cardnight._core.moves import move_of
from cardnight._core.position import Position
from cardnight._poker.rules import Poker
from cardnight._poker.steps.drawing import Draw
from cardnight._poker.table import HAND, KITTY, PokerTable

from ..arrays import Flags, Floats, Ints
from .hands import Cards, HandBook
from .scope import OutOfScope, declaration_of

IN, OUT = move_of("in"), move_of("out")
NOBODY_IN, SEVERAL_IN = -1, -2
_MOST_BOOKS = 16

Situation = tuple[int, int]
"""A seat, and the one seat that is in before it, or `NOBODY_IN` or `SEVERAL_IN`."""


class Deals(Struct, frozen=True):
    """Each array but the last is by seat and deal."""

    situation: Ints
    place: Floats
    """The share of hands that are better than the seat's, with ties broken at random."""
    went_in: Flags
    chance: Floats
    """How likely the call was to be made, so that the deal can be reweighted for any strategy."""
    chips: Floats
    """Won since the ante."""
    left: Floats
    """By deal, the pot for the next."""

    def __add__(self, other: Self) -> Self:
        pairs = zip(structs.astuple(self), structs.astuple(other), strict=True)
        return type(self)(*(np.concatenate(pair, axis=-1) for pair in pairs))

    def only(self, chosen: Flags) -> Self:
        return type(self)(*(array.compress(chosen, axis=-1) for array in structs.astuple(self)))


class Dealer:
    def __init__(self, rules: Poker, seed: int) -> None:
        self.rules, self.sealed = rules, declaration_of(rules.plan).sealed
        self.pot = rules.players * rules.stakes.ante
        self.books: dict[tuple[frozenset[int], int], HandBook] = {}
        self.situations: list[Situation] = [
            (seat, before)
            for seat in (rules.seats[:1] if self.sealed else rules.seats)
            for before in (NOBODY_IN, *range(seat), *[SEVERAL_IN] * (seat > 1))
        ]
        """Where calls are sealed, every seat shares the first."""
        self._numbers = {situation: at for at, situation in enumerate(self.situations)}
        self._draws = bool(rules.plan.every(Draw))
        self._rng, self._chance = Random(seed), SeededChance.from_seed(seed)

    @property
    def first_book(self) -> HandBook:
        return next(iter(self.books.values()))

    def play(self, count: int, cutoffs: Sequence[float], doubt: float) -> Deals:
        """Calls within ``doubt`` of the cutoff go either way, and a few others are contrary."""
        players = self.rules.players
        calls, ends = np.empty((count, players, 4)), np.empty((count, players + 1))
        for deal in range(count):
            calls[deal], ends[deal] = self._play_one(cutoffs, doubt)
        situation, place, went_in, chance = calls.T.copy()
        chips, left = ends.T[:-1] + self.rules.stakes.ante, ends[:, -1].copy()
        return Deals(situation.astype(np.intp), place, went_in > 0, chance, chips.copy(), left)

    def _play_one(
        self, cutoffs: Sequence[float], doubt: float
    ) -> tuple[list[tuple[int, float, bool, float]], list[int]]:
        rules, random = self.rules, self._rng.random
        position = Position.start(rules, self._chance)
        table = cast(PokerTable, position.table)
        calls: list[tuple[int, float, bool, float]] = []
        draws, before, contrary = [0] * rules.players, NOBODY_IN, 0.6 / (rules.players + 1)
        while position.question and table.deal_number == 1:
            seat = position.to_act()[0]
            legal, cards = position.legal(seat), tuple(sorted(table.cards(HAND[seat])))
            if not isinstance(legal, Menu) and IN in legal:
                if seat != len(calls):
                    raise OutOfScope("players do not each declare once, in order")
                if not calls:
                    self._check_nothing_shows(table)
                situation = 0 if self.sealed else self._numbers[seat, before]
                better, no_worse = self._book(table, cards).span(cards)
                place = better + random() * (no_worse - better)
                margin = cutoffs[situation] - place
                chance = 0.5 if abs(margin) < doubt else contrary if margin < 0 else 1 - contrary
                goes_in = random() < chance
                calls.append((situation, place, goes_in, chance if goes_in else 1 - chance))
                if goes_in:
                    before = seat if before == NOBODY_IN else SEVERAL_IN
                move = IN if goes_in else OUT
            elif len(legal) == 1:
                move = legal[0]
            elif self._draws and isinstance(legal, Menu) and legal.described.verb == "draw":
                if table.held(seat) != len(cards):
                    raise OutOfScope("players draw to face-up or unseen cards")
                move = self._book(table, cards).best_draw(draws[seat], cards, legal)
                draws[seat] += 1
            else:
                raise OutOfScope("players have choices other than going in and drawing")
            position.apply(seat, move)
        if len(calls) != rules.players:
            raise OutOfScope("players do not each declare once, in order")
        return calls, [*table.scores, table.pot]

    def _book(self, table: PokerTable, cards: Cards) -> HandBook:
        if (key := (table.wild, len(cards))) not in self.books:
            if len(self.books) == _MOST_BOOKS:
                raise OutOfScope(f"its wild cards can fall in more than {_MOST_BOOKS} ways")
            self.books[key] = HandBook(table, len(cards))
        return self.books[key]

    @staticmethod
    def _check_nothing_shows(table: PokerTable) -> None:
        # One table card that only names the wild rank is allowed for, by a book for each rank.
        allowed = bool(table.plan.shared_wilds) and table.face_up(KITTY[0]) == 1
        showing = sum(map(table.face_up, table.pieces))
        if showing > allowed or "blind" in table.plan.places or not table.count(HAND[0]):
            raise OutOfScope("players declare on more than their own hidden cards")
