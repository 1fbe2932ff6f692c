"""Two to Ace: thumb forward, and pick the next card unless it is overlooked."""

from random import Random

from cardnight._core.cards import RANKS, rank_of
from cardnight._core.knowledge import Knowledge
from cardnight._core.moves import Move, move_of
from cardnight._games.two_to_ace import LINE, NEXT, SIGHT

from .temperament import Temperament


def race(known: Knowledge, rng: Random, mind: Temperament) -> Move:
    wanted = RANKS[len(known.cards(LINE[known.seat]))]
    found = [card for card in known.cards(SIGHT[known.seat]) if rank_of(card) == wanted]
    return move_of("pick", (found[0],)) if found and rng.random() >= mind.overlooks else NEXT
