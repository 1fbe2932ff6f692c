"""Imagining the other players' hidden cards so that they fit what those players have done."""

from collections import defaultdict
from functools import cached_property
from itertools import takewhile
from random import Random

from msgspec import Struct

from cardnight._core import gate
from cardnight._core.cards import UNSEEN, Card
from cardnight._core.events import Played, Shuffled, Zone
from cardnight._core.knowledge import Knowledge
from cardnight._core.position import Position
from cardnight._poker.nodes import Side
from cardnight._poker.steps.drawing import Draw
from cardnight._poker.table import HAND, STACK, PokerTable

from .instinct import Instinct

_SAYS = {
    "bet": 1.3,
    "raise": 1.8,
    "call": 0.45,
    "check": -0.3,
    "in": 2.0,
    "stand": 1.0,
    "pay": 0.7,
    "buy": 0.2,
}
"""How much each move says for a strong hand."""
_DRAWS = {"draw": 1, "stand": 4}
_MOST_DRAWS = 7
_FADES = 0.6
"""What is left of that once a player has drawn new cards."""
_ERRATIC = 0.12
"""How likely the worst hand is beside the best, since people bluff and blunder."""


class Tell(Struct):
    strength: float = 0.0
    side: Side | None = None
    draws: int = 0
    """How many draws it would take to make a hand like the one that they seem to have."""

    def likelihood(self, standing: float) -> float:
        fit: float = (
            standing**self.strength if self.strength > 0 else (1 - standing) ** -self.strength
        )
        return _ERRATIC + (1 - _ERRATIC) * fit


def tells(known: Knowledge, table: PokerTable) -> dict[int, Tell]:
    """What each opponent still in has shown by their moves in this deal."""
    found: dict[int, Tell] = defaultdict(Tell)
    events = takewhile(lambda event: not isinstance(event, Shuffled), known.recent())
    for move in reversed([event for event in events if isinstance(event, Played)]):
        verb = move.move.partition(" ")[0] or "in" * (
            bool(table.calls) and table.calls[move.seat] == "in"
        )
        tell = found[move.seat]
        tell.draws += _DRAWS.get(verb, 0)
        tell.strength = (
            tell.strength * _FADES
            if verb == "draw"
            else min(6.0, tell.strength + _SAYS.get(verb, 0))
        )
    for seat, call in enumerate(table.calls):
        if call == "high" or call == "low":
            found[seat].side = "high" if call == "high" else "low"
            found[seat].strength = max(0.0, found[seat].strength) + 1.0
    return {
        seat: found[seat] for seat in table.live if seat != known.seat and found[seat] != Tell()
    }


class Imaginer:
    def __init__(self, known: Knowledge, rng: Random, instinct: Instinct, tries: int) -> None:
        self.known, self.rng, self.instinct = known, rng, instinct
        table = known.imagine_table(rng)
        assert isinstance(table, PokerTable)
        self.table = table
        """For what is public, and the seat's own cards."""
        self.tries = tries if instinct.effort < 100 else min(tries, 2)
        self.tells = tells(known, table)
        self._many_draws = len(table.plan.every(Draw)) > 1
        self._unknown = {seat: self._unknown_places(seat) for seat in self.tells}

    @cached_property
    def unseen(self) -> list[Card]:
        """Every card whose place the seat does not know."""
        known, table = self.known, self.table
        hidden = (
            piece[0]
            for pieces in table.pieces.values()
            for piece, card in zip(pieces, gate.remembered(pieces, known.seat), strict=True)
            if card == UNSEEN
        )
        return sorted([*table.deck, *hidden])

    def _unknown_places(self, seat: int) -> list[tuple[Zone, int]]:
        return [
            (zone, index)
            for zone in (HAND[seat], STACK[seat])
            for index, card in enumerate(
                gate.remembered(self.table.pieces.get(zone, ()), self.known.seat)
            )
            if card == UNSEEN
        ]

    def world(self) -> Position:
        position = self.known.imagine(self.rng, history=False)
        table = position.table
        assert isinstance(table, PokerTable)
        position.answers = ()  # sealed answers are given afresh, to suit the cards imagined
        self.instinct.work += 80
        for seat, tell in self.tells.items():
            places = self._unknown[seat]
            for _ in range(
                self.tries - 1 if tell.strength and 0 < len(places) <= len(table.deck) else 0
            ):
                if self.rng.random() < tell.likelihood(
                    self.instinct.standing(table, seat, tell.side)
                ):
                    break
                self._redeal(table, places)
            if self._many_draws and tell.draws:
                self._improve(
                    table, seat, min(_MOST_DRAWS, tell.draws + int(max(0, tell.strength) / 2))
                )
        table.deck.sort()
        return position

    def _improve(self, table: PokerTable, seat: int, draws: int) -> None:
        """After several draws a hand is far better than a random one."""
        side = self.tells[seat].side or self.instinct.better_side(table, seat)
        for _ in range(draws if table.deck else 0):
            cards, spare = self.instinct.by_worth(table, seat, table.cards(HAND[seat]), side)
            places = [
                (zone, at)
                for zone, at in self._unknown[seat]
                if table.pieces[zone][at][0] in cards[:spare]
            ]
            if not places:
                return
            self._redeal(table, places)

    def _redeal(self, table: PokerTable, places: list[tuple[Zone, int]]) -> None:
        deck, pieces = table.deck, table.pieces
        self.instinct.work += 3 * len(places)
        for zone, index in places:
            at, held = self.rng.randrange(len(deck)), pieces[zone]
            pieces[zone] = (*held[:index], (deck[at], *held[index][1:]), *held[index + 1 :])
            deck[at] = held[index][0]
