"""The exact best move in a game with a score per turn, from what the seat has seen."""

from collections.abc import Hashable
from functools import cache, lru_cache
from itertools import takewhile
from typing import Any

from cardnight._core.events import Dealt, Played, Shuffled
from cardnight._core.knowledge import Knowledge
from cardnight._core.moves import Move, parse_move
from cardnight._core.rules import Rules, Turn

from .turn_graph import TurnGraph, mean_value

Worth = tuple[float, ...]
"""What each final score is worth to the player, from a score of 0 to the highest."""


def move_values(known: Knowledge, worth: Worth | None = None) -> dict[Move, float]:
    """What each legal move is worth, with best play after it. By default, the mean final score."""
    game = type(known.rules)
    graph, values = _graph(game), _values(game, worth)
    node = graph.nodes[graph.start]
    for move, kind in _turn_so_far(known):
        node = next(graph.nodes[after] for drawn, _, after in node.moves[move] if drawn == kind)
    return {move: mean_value(outcomes, values) for move, outcomes in node.moves.items()}


def best_move(known: Knowledge, worth: Worth | None = None) -> tuple[Move, float]:
    """For the seat whose turn it is, in a game such as Get 21 where the highest score wins."""
    return max(move_values(known, worth).items(), key=lambda choice: choice[1])


def score_chances(rules: Rules[Any], worth: Worth | None = None) -> dict[int, float]:
    """The chance of each score, over a whole turn of best play."""
    return _graph(type(rules)).distribution(_values(type(rules), worth))


def _turn_so_far(known: Knowledge) -> list[tuple[Move, Hashable]]:
    """Each move since the shuffle, with the kind of card that it drew."""
    steps = []
    kind: Hashable = None
    for event in takewhile(lambda event: not isinstance(event, Shuffled), known.recent()):
        if isinstance(event, Dealt):
            kind = known.rules.alike(event.cards[0])
        elif isinstance(event, Played):
            steps.append((parse_move(event.move), kind))
            kind = None
    return steps[::-1]


@cache
def _graph(game: type[Rules[Any]]) -> TurnGraph:
    turn = game().scored_turn()
    assert isinstance(turn, Turn) and turn.own_deck
    return TurnGraph(turn.alone)


@lru_cache(maxsize=256)
def _values(game: type[Rules[Any]], worth: Worth | None) -> list[float]:
    return _graph(game).values(float if worth is None else worth.__getitem__)
