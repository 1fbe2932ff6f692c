"""What a pot left for later deals is worth to each seat.

Apart from an equal share, a seat has an edge from its place in the calling order. Each later deal
is taken to give the same edges and the same growth as the first, in proportion to its pot, with
the deal moved on. A pot above ``max_match``, or on the last deal, gives no edge: going in is then
cheap or free.
"""

from math import log2

import numpy as np

from cardnight._poker.stakes import Stakes

from ..arrays import Floats

_STEPS = 8
"""Pots are tracked on a scale with this many steps to a doubling."""
_RANGE = 40 * _STEPS
_MOST_DEALS = 300
_NEGLIGIBLE = 1e-3


def later_pots(stakes: Stakes, pot: int, left: Floats, weights: Floats) -> Floats:
    """The expected pot that gives an edge on the second deal, the third, and so on."""
    growth, weights = left[left > 0] / pot, weights[left > 0]
    if not growth.size:
        return np.zeros(0)
    steps = np.rint(_STEPS * np.log2(growth)).astype(np.intp)
    lowest = min(0, steps.min())
    spread = np.bincount(steps - lowest, growth * weights)
    top = _RANGE if stakes.max_match is None else round(_STEPS * log2(stakes.max_match / pot))
    chips = np.zeros(2 * _RANGE + 1)
    chips[_RANGE] = pot
    pots = []
    for _ in range(2, min(stakes.max_deals or _MOST_DEALS, _MOST_DEALS)):
        chips = np.convolve(chips, spread)[-lowest:][: _RANGE + top + 1]
        pots.append(chips.sum())
        if pots[-1] < _NEGLIGIBLE * pot:
            break
    return np.array(pots)


def later_edges(edges: Floats, pots: Floats) -> Floats:
    """By seat, in chips, given each place's edge as a share of the pot."""
    total = np.zeros(len(edges))
    for passes, pot in enumerate(pots, 1):
        total += pot * np.roll(edges, passes)
    return total
