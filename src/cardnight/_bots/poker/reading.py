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
_FADES = 0.6
"""What is left of that once a player has drawn new cards."""
_ERRATIC = 0.12
"""How likely the worst hand is beside the best, since people bluff and blunder."""


class Tell(Struct):
    strength: float = 0.0
    side: Side | None = None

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
        tell.strength = (
            tell.strength * _FADES
            if verb == "draw"
            else min(6.0, tell.strength + _SAYS.get(verb, 0))
        )
    for seat, call in enumerate(table.calls):
        if call == "high" or call == "low":
            found[seat].side = "high" if call == "high" else "low"
            found[seat].strength = max(0.0, found[seat].strength) + 1.0
    return {seat: found[seat] for seat in table.live if seat != known.seat and found[seat].strength}


class Imaginer:
    def __init__(self, known: Knowledge, rng: Random, instinct: Instinct, tries: int) -> None:
        self.known, self.rng, self.instinct = known, rng, instinct
        table = known.imagine_table(rng)
        assert isinstance(table, PokerTable)
        self.table = table
        """For what is public, and the seat's own cards."""
        self.tries = tries if instinct.effort < 100 else min(tries, 2)
        self.tells = tells(known, table)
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
            for _ in range(self.tries - 1 if 0 < len(places) <= len(table.deck) else 0):
                if self.rng.random() < tell.likelihood(
                    self.instinct.standing(table, seat, tell.side)
                ):
                    break
                self._redeal(table, places)
        table.deck.sort()
        return position

    def _redeal(self, table: PokerTable, places: list[tuple[Zone, int]]) -> None:
        deck, pieces = table.deck, table.pieces
        self.instinct.work += 3 * len(places)
        for zone, index in places:
            at, held = self.rng.randrange(len(deck)), pieces[zone]
            pieces[zone] = (*held[:index], (deck[at], *held[index][1:]), *held[index + 1 :])
            deck[at] = held[index][0]
