"""Easy play of the family games that have choices and turns."""

from random import Random

from cardnight._core.knowledge import Knowledge
from cardnight._core.moves import Move
from cardnight._games._common import DRAW
from cardnight._games._rounds import RoundTable
from cardnight._games.checks import HAND, TARGET, VALUE, fan_value
from cardnight._games.get_21 import ACE_HIGH, ACE_LOW, GOAL, STOP

_CONTENT_WITH = 16


def get_21(known: Knowledge, rng: Random) -> Move:
    table = known.imagine_table(rng)
    assert isinstance(table, RoundTable)
    if ACE_HIGH in known.legal:
        high = table.total + 11
        return ACE_HIGH if high <= 11 or 17 <= high <= GOAL else ACE_LOW
    to_beat = max(
        (table.scores[seat] for seat in table.playing if seat not in table.waiting), default=0
    )
    if table.total >= 20:
        return STOP
    last_of_several = len(table.waiting) == 1 < len(table.playing)
    if last_of_several and table.total > to_beat and table.total > 11:
        return STOP
    return DRAW if table.total < max(to_beat, _CONTENT_WITH) else STOP


def checks(known: Knowledge, rng: Random) -> Move:
    """Take the biggest pile on offer, or else leave a fan that could claim next turn."""
    piles = [known.cards(target) for target in TARGET]
    claims = [move for move in known.legal if move.verb == "claim"]
    if claims:
        return max(claims, key=lambda move: len(piles[move.number - 1]))

    def sets_up_a_claim(move: Move) -> bool:
        rest = [card for card in known.cards(HAND[known.seat]) if card not in move.cards]
        tops = [pile[-1] for slot, pile in enumerate(piles, 1) if pile and slot != move.number]
        return bool(rest) and fan_value(rest) in [VALUE[card] for card in (*tops, *move.cards)]

    return rng.choice(list(filter(sets_up_a_claim, known.legal)) or known.legal)
