"""Every position that one turn can reach, found by making each move with each kind of card.

A position is a situation and the cards left. What a card does depends on the situation alone, so
the rules run once for each of a few hundred situations, and the many decks are only counted.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable
from typing import Any

from msgspec import Struct

from cardnight._core.cards import UNSEEN, Card
from cardnight._core.moves import Move
from cardnight._core.position import Position
from cardnight._core.rules import Rules

from .progress import Progress, unwatched

Outcome = tuple[Hashable, float, int]
"""The kind of card drawn (None if there is none), its chance, and the node that it leads to."""

_Left = tuple[int, ...]
"""How many cards of each kind are in the deck."""


class Node(Struct, frozen=True, gc=False):
    """An end has no moves, and only an end's score means anything."""

    moves: dict[Move, list[Outcome]]
    score: int


class _NextCard:
    """A source of chance that gives the card it is told to, and leaves the deck full."""

    def __init__(self) -> None:
        self.card = UNSEEN

    def take(self, deck: list[Card], count: int) -> list[Card]:
        card, self.card = self.card, UNSEEN
        assert card and count == 1, "a move of a scored turn draws one card at most"
        return [card]

    def copy(self) -> "_NextCard":
        return self


class _Situations:
    """Positions with a full deck. Equal ones are the same object."""

    def __init__(self, alone: Rules[Any]) -> None:
        self._chance = _NextCard()
        self._known: dict[Hashable, Position] = {}
        self._steps: dict[tuple[Position, Move, Card], tuple[Position, bool]] = {}
        self.first = Position.start(alone, self._chance)

    def after(self, situation: Position, move: Move, card: Card) -> tuple[Position, bool]:
        """What follows with this card on top of the deck, and whether it was drawn."""
        step = self._steps.get((situation, move, card))
        if step is None:
            after = situation.copy()
            self._chance.card = card
            after.apply(0, move)
            step = self._known.setdefault(after.key(), after), not self._chance.card
            self._steps[situation, move, card] = step
        return step


class TurnGraph:
    """A node comes after all that it leads to, so the start is the last."""

    def __init__(self, alone: Rules[Any], progress: Progress = unwatched) -> None:
        self.nodes: list[Node] = []
        self._situations, self._progress = _Situations(alone), progress
        self._found: dict[tuple[Position, _Left], int] = {}
        deck = self._situations.first.table.deck
        self._examples = {alone.alike(card): card for card in deck}
        full = tuple(Counter(map(alone.alike, deck)).values())
        self.start = self._visit(self._situations.first, full)
        self._found.clear()

    @property
    def has_choices(self) -> bool:
        return any(len(node.moves) > 1 for node in self.nodes)

    def values(self, worth: Callable[[int], float]) -> list[float]:
        """What each node is worth with best play, given what each final score is worth."""
        values: list[float] = []
        for node in self.nodes:
            choices = [mean_value(outcomes, values) for outcomes in node.moves.values()]
            values.append(max(choices) if choices else worth(node.score))
        return values

    def distribution(self, values: list[float]) -> dict[int, float]:
        """The chance of each score, for a player who is guided by these values."""
        reached, scores = [0.0] * self.start + [1.0], defaultdict[int, float](float)
        for index in range(self.start, -1, -1):
            node, here = self.nodes[index], reached[index]
            if here and node.moves:
                best = max(node.moves.values(), key=lambda outcomes: mean_value(outcomes, values))
                for _, chance, after in best:
                    reached[after] += here * chance
            elif here:
                scores[node.score] += here
        return dict(sorted(scores.items()))

    def _visit(self, situation: Position, left: _Left) -> int:
        key = situation, () if situation.over else left
        index = self._found.get(key)
        if index is None:
            moves = {move: self._outcomes(situation, left, move) for move in situation.legal(0)}
            index = self._found[key] = len(self.nodes)
            self.nodes.append(Node(moves, situation.table.scores[0]))
            if not index % 1024:
                self._progress(index / (index + 10_000))  # the total is not known until the end
        return index

    def _outcomes(self, situation: Position, left: _Left, move: Move) -> list[Outcome]:
        outcomes, cards = [], sum(left)
        for place, (kind, card) in enumerate(self._examples.items()):
            if count := left[place]:
                after, drawn = self._situations.after(situation, move, card)
                if not drawn:
                    return [(None, 1.0, self._visit(after, left))]
                rest = (*left[:place], count - 1, *left[place + 1 :])
                outcomes.append((kind, count / cards, self._visit(after, rest)))
        return outcomes


def mean_value(outcomes: list[Outcome], values: list[float]) -> float:
    return sum([chance * values[after] for _, chance, after in outcomes])
