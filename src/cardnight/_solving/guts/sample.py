"""What sampled deals say about any strategy: its value, and the worth of each reply."""

from math import prod

import numpy as np
from msgspec import Struct

from ..arrays import Floats
from .deals import Dealer, Deals
from .later import later_edges, later_pots

BANDS = 100
"""Hands are grouped into this many equal bands, and a cutoff lies between two."""
_LEAST_CHANCE = 1e-6
_TRACE = 1e-200
_RIVALS = 3
"""Others who go in are counted as none, one or more."""


def _kernel(width: float) -> Floats:
    """Its long tails let a band with no deals of its own borrow from the nearest that have."""
    places = np.arange(BANDS) / BANDS
    return (1 + (np.subtract.outer(places, places) / width) ** 2) ** -3.0


_NARROW, _WIDE = _kernel(0.02), _kernel(0.3)
_SMALL_PACK = 26
"""With fewer cards, one's own hand says too much about the others' for the wide kernel."""


class Standing(Struct, frozen=True):
    """How a strategy does on some deals."""

    value: Floats
    """By seat, over the whole game."""
    error: Floats
    """By seat, half the width of the value's 95% interval."""
    shares: Floats
    """By seat, what each chip left for the next deal is worth."""
    reach: Floats
    """By situation, how often a seat is in it."""
    growth: float
    """The next pot, on average, as a multiple of this one."""


class Sample:
    """Deals, reweighted to stand for any strategy: a chance of going in by situation and band."""

    def __init__(self, dealer: Dealer, deals: Deals) -> None:
        self.dealer, self.deals = dealer, deals
        self.shape = len(dealer.situations), BANDS
        bands = np.minimum((deals.place * BANDS).astype(np.intp), BANDS - 1)
        self._calls = 2 * (deals.situation * BANDS + bands) + deals.went_in
        rivals = np.minimum(deals.went_in.sum(axis=0) - deals.went_in, _RIVALS - 1)
        cells = ((2 * deals.situation + deals.went_in) * _RIVALS + rivals) * BANDS + bands
        self._cells = cells.ravel()
        self._boost = 1 / deals.chance.prod(axis=0)

    def standing(self, strategy: Floats) -> Standing:
        deals, dealer, players = self.deals, self.dealer, self.dealer.rules.players
        weights = self._weights(self._chances(strategy))
        left = float((deals.left * weights).sum())
        gains = deals.chips + (deals.left - dealer.pot) / players
        if dealer.sealed:  # seats that are alike have no edge on one another
            gains = np.zeros_like(gains)
        first = (gains * weights).sum(axis=1)
        error = 1.96 * np.linalg.norm((gains - first[:, None]) * weights, axis=1)
        pots = later_pots(dealer.rules.stakes, dealer.pot, deals.left, weights)
        later = later_edges(first / dealer.pot, pots)
        # Row k is what an edge of one chip in place k comes to, so errors can be carried through.
        carried = np.array([one + later_edges(one, pots) / dealer.pot for one in np.eye(players)])
        carried -= carried.mean(axis=1, keepdims=True)
        reach = np.bincount(deals.situation.ravel(), np.tile(weights, players), self.shape[0])
        return Standing(
            first + later,
            np.sqrt(error**2 @ carried**2),
            1 / players + later / (left or 1),
            reach / (players if dealer.sealed else 1),
            left / dealer.pot,
        )

    def outcomes(self, shares: Floats) -> Floats:
        """By seat and deal, the chips won now and to be expected from the pot that is left."""
        return self.deals.chips + shares[:, None] * self.deals.left

    def gains(self, strategy: Floats, outcomes: Floats) -> Floats:
        """By situation and band, what going in gains over going out.

        Below a cutoff the gain is nearly flat, so noise from band to band would pass for bluffs
        that pay. Most of it is in how many rivals happened to go in. That hardly depends on one's
        own hand, so it is averaged over many bands, and the outcome against each number over few.
        """
        chances = self._chances(strategy)
        weights = self._weights(chances) / chances
        shape = (self.shape[0], 2, _RIVALS, BANDS)
        mass = np.bincount(self._cells, weights.ravel(), prod(shape)).reshape(shape) + _TRACE
        won = np.bincount(self._cells, (weights * outcomes).ravel(), prod(shape)).reshape(shape)
        rivals = mass @ (_NARROW if len(self.dealer.rules.plan.pack) < _SMALL_PACK else _WIDE)
        rivals /= rivals.sum(axis=2, keepdims=True)
        by_call = (rivals * (won @ _NARROW) / (mass @ _NARROW)).sum(axis=2)
        gains: Floats = by_call[:, 1] - by_call[:, 0]
        return gains

    def exploitability(self, strategy: Floats, standing: Standing) -> float:
        """What a seat gains, on average, by the best cutoffs for these deals."""
        gains = self.gains(strategy, self.outcomes(standing.shares))
        missed = worth_of_cutoffs(gains).max(axis=1) - (gains * strategy).mean(axis=1)
        return max(0.0, float(np.average(missed, weights=standing.reach)))

    def _chances(self, strategy: Floats) -> Floats:
        """By seat and deal, how likely the strategy is to make the call that was made."""
        either = np.stack([1 - strategy, strategy], axis=-1).ravel()
        chances: Floats = np.maximum(either, _LEAST_CHANCE)[self._calls]
        return chances

    def _weights(self, chances: Floats) -> Floats:
        weights: Floats = chances.prod(axis=0) * self._boost
        weights /= weights.sum()
        return weights


def worth_of_cutoffs(gains: Floats) -> Floats:
    """By situation and cutoff, what a seat gains over always going out."""
    return np.pad(gains.cumsum(axis=1) / BANDS, ((0, 0), (1, 0)))
