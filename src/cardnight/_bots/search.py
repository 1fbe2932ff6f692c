"""Choosing a move in any turn-based game, by playing out imagined games."""

import math
from collections.abc import Callable, Sequence
from random import Random
from statistics import fmean

from cardnight._core.knowledge import Knowledge
from cardnight._core.moves import Move
from cardnight._core.position import Position

from .advice import GLANCE, Advice, Level, Unit

Trial = Callable[[Position, int], tuple[float, int]]
"""Plays on from an imagined position with a seed. Gives the seat's result, and the work done."""

_MOVE_WORK, _IMAGINING_WORK = 20, 70
_MOST_CANDIDATES = 24
_LONGEST_PLAYOUT = 400
_SAMPLED_WINS = Unit("win", noticeable=0.15, fractional=True)


def compare(
    known: Knowledge, rng: Random, moves: Sequence[Move], work: int, trial: Trial
) -> tuple[Move, dict[Move, float]]:
    """Successive halving: all moves meet the same luck, and the worse half drops out each stage."""
    results: dict[Move, list[float]] = {move: [] for move in moves}
    left, stages = list(moves), max(1, math.ceil(math.log2(len(moves))))
    for _ in range(stages):
        spent = 0
        while spent < work / stages:
            world, seed = known.imagine(rng, history=False), rng.getrandbits(32)
            spent += _IMAGINING_WORK
            for move in left:
                position = world.copy()
                position.apply(known.seat, move)
                result, effort = trial(position, seed)
                results[move].append(result)
                spent += effort + _MOVE_WORK
        left.sort(key=lambda move: sum(results[move]), reverse=True)
        del left[(len(left) + 1) // 2 :]
    # A move that dropped out early is measured against the best on the games that both played.
    best = results[left[0]]
    return left[0], {
        move: fmean(best) + fmean(each) - fmean(best[: len(each)]) for move, each in results.items()
    }


def any_game(known: Knowledge, rng: Random, level: Level) -> Advice:
    """Random playouts, for a game with no strategy of its own."""

    def trial(position: Position, seed: int) -> tuple[float, int]:
        chooser, moves = Random(seed), 0
        while not position.over and moves < _LONGEST_PLAYOUT:
            seat = position.to_act()[0]
            position.apply(seat, chooser.choice(position.legal(seat)))
            moves += 1
        return position.rules.payoffs(position.table)[known.seat], moves * _MOVE_WORK

    legal = known.legal
    moves = list(legal) if len(legal) <= _MOST_CANDIDATES else rng.sample(legal, _MOST_CANDIDATES)
    move, values = compare(known, rng, level.among(moves), level.work, trial)
    return Advice(move, f"Wins {values[move]:.0%} of the games imagined.", values, _SAMPLED_WINS)


def at_a_glance(known: Knowledge, rng: Random) -> Move:
    """The easy bot of such a game: a handful of playouts."""
    return any_game(known, rng, GLANCE).move
