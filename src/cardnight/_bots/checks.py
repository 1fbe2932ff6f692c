"""CHECKS: weigh what a move captures and leaves open, and then play the best few out."""

from collections.abc import Sequence
from random import Random

from cardnight._core.knowledge import Knowledge
from cardnight._core.moves import Move
from cardnight._core.position import Position
from cardnight._core.table import Table
from cardnight._games.checks import FANS, HAND, TARGET, VALUE, fan_value

from .advice import Advice, Level, Unit
from .search import compare

_CARDS = Unit("card")
_HORIZON = 4
_PLY_WORK = 45
_SETS_UP, _LEAVES = 0.9, 0.05
"""The chance that a claim made ready survives a turn, and that a given pile is claimed next."""


def easy(known: Knowledge, rng: Random) -> Move:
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


def _merits(table: Table, seat: int, moves: Sequence[Move]) -> list[float]:
    """Roughly how many cards each move gains, by the seat's own fan and the piles alone."""
    fan = table.cards(HAND[seat])
    piles = [
        (VALUE[pile[-1][0]], len(pile)) if (pile := table.pieces[zone]) else (-1, 0)
        for zone in TARGET
    ]
    after = {card: fan_value([other for other in fan if other != card]) for card in fan}
    merits = []
    for move in moves:
        slot = move.number - 1
        if not move.cards:
            merits.append(piles[slot][1] * (1 + _LEAVES) + len(fan))
            continue
        card, best = move.cards[0], 0
        for top, size in (*piles[:slot], (VALUE[card], piles[slot][1] + 1), *piles[slot + 1 :]):
            if top == after[card] and size > best:
                best = size
        # With a card still to spare, a fan that cannot claim yet has another chance.
        gain = _SETS_UP * (best + len(fan) - 1) if best and fan[1:] else 0.6 * (len(fan) - 1)
        merits.append(gain - _LEAVES * (1 + 0.2 * piles[slot][1]))
    return merits


def advise(known: Knowledge, rng: Random, level: Level) -> Advice:
    seat = known.seat

    def trial(position: Position, seed: int) -> tuple[float, int]:
        table, plies = position.table, 0
        while not position.over and plies < _HORIZON:
            mover = position.to_act()[0]
            moves = position.legal(mover)
            merits = _merits(table, mover, moves)
            position.apply(mover, moves[merits.index(max(merits))])
            plies += 1
        return _prospects(table, seat) - _prospects(table, 1 - seat), plies * _PLY_WORK

    legal = known.legal
    merits = dict(zip(legal, _merits(known.imagine_table(rng), seat, legal), strict=True))
    ranked = sorted(legal, key=merits.__getitem__, reverse=True)
    move, values = compare(known, rng, level.among(ranked[: 2 * level.reads]), level.work, trial)
    lead = values[move]
    margin = f"about {_CARDS.in_words(abs(lead))} {'ahead' if lead > 0 else 'behind'}"
    takes = len(known.cards(TARGET[move.number - 1]) + known.cards(HAND[seat]))
    start = "Keeps your options open" if move.cards else f"Captures {takes} cards"
    reason = f"{start}, and leaves you {margin if round(lead) else 'about level'} in a few turns."
    return Advice(move, reason, values, _CARDS)


def _prospects(table: Table, seat: int) -> int:
    """Cards captured, and those still to play, each of which will capture something yet."""
    return table.scores[seat] + sum(map(table.count, (HAND[seat], *FANS[seat])))
