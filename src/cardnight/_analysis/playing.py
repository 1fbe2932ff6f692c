"""One game between bots. Its number and the seed settle everything in it."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from msgspec import Struct

from cardnight._bots.player import Player
from cardnight._core.chance import SeededChance
from cardnight._core.knowledge import Knowledge
from cardnight._core.limits import MOST_MOVES, MOST_POT
from cardnight._core.position import Position
from cardnight._core.rules import Rules
from cardnight._host.live import race_of_bots

from .matchup import Matchup


class PlayedGame(Struct):
    position: Position
    moves: int = 0
    decisions: int = 0
    """Moves that were not forced."""
    first_turn_score: int | None = None


def play(rules: Rules[Any], matchup: Matchup, number: int) -> PlayedGame:
    """With the guts caps off, a game may never end. One that passes a limit is left unfinished."""
    seed = f"{matchup.seed}/{number}"
    # Watching keeps the table as each deal ended, which is where the winning hands are.
    position = Position.start(rules, SeededChance.from_seed(seed), watched=rules.for_chips)
    bots = [Player(level, f"{seed}/{seat}") for seat, level in enumerate(matchup.bots)]
    game = PlayedGame(position)
    for chosen in islice((_race if rules.real_time else _turns)(position, bots), MOST_MOVES):
        game.moves += 1
        game.decisions += chosen
        if game.first_turn_score is None:
            game.first_turn_score = rules.first_turn_score(position.table)
        if position.table.pot > MOST_POT:
            break
    return game


def _turns(position: Position, bots: Sequence[Player]) -> Iterator[bool]:
    while not position.over:
        seat = position.to_act()[0]
        legal = position.legal(seat)
        chosen = len(legal) > 1
        position.apply(seat, bots[seat].choose(Knowledge(position, seat)) if chosen else legal[0])
        yield chosen


def _race(position: Position, bots: Sequence[Player]) -> Iterator[bool]:
    return (True for _ in race_of_bots(position, bots))
