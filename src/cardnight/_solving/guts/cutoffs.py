"""An equilibrium in cutoffs ("go in with the best so many hands"), by CFR+ on sampled deals."""

import numpy as np
from msgspec import Struct

from ..arrays import Floats
from .deals import Dealer, Deals
from .later import later_edges, later_pots

BANDS = 200
"""Hands are grouped into this many equal bands, and a cutoff lies between two."""
_REVALUE_EVERY = 20
_LEAST_CHANCE = 1e-6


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
        self._boost = 1 / deals.chance.prod(axis=0)
        self._seats_in_each = len(bands) if dealer.sealed else 1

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
            reach / self._seats_in_each,
            left / dealer.pot,
        )

    def advantages(self, strategy: Floats, shares: Floats) -> Floats:
        """By seat and deal, the outcome less what going out is worth in the same situation."""
        deals = self.deals
        outcomes = deals.chips + shares[:, None] * deals.left
        weights = self._weights(self._chances(strategy)) * ~deals.went_in
        situations, size = deals.situation.ravel(), self.shape[0]
        sums = np.bincount(situations, (outcomes * weights).ravel(), size)
        usual = sums / (np.bincount(situations, weights.ravel(), size) + 1e-300)
        advantages: Floats = outcomes - usual[deals.situation]
        return advantages

    def worth_of_cutoffs(self, strategy: Floats, advantages: Floats) -> Floats:
        """By situation and cutoff, what a seat gains over always going out."""
        chances = self._chances(strategy)
        gains = advantages * self._weights(chances) / chances
        sums = np.bincount(self._calls.ravel(), gains.ravel(), 2 * strategy.size)
        by_band = (sums[1::2] - sums[::2]).reshape(self.shape) / self._seats_in_each
        return np.pad(by_band.cumsum(axis=1), ((0, 0), (1, 0)))

    def exploitability(self, strategy: Floats, shares: Floats) -> float:
        """What a seat gains, on average, by the best cutoffs for these deals."""
        worth = self.worth_of_cutoffs(strategy, self.advantages(strategy, shares))
        gains = worth.max(axis=1) - (np.diff(worth) * strategy).sum(axis=1)
        return max(0.0, float(gains.sum())) * self._seats_in_each / self.dealer.rules.players

    def _chances(self, strategy: Floats) -> Floats:
        """By seat and deal, how likely the strategy is to make the call that was made."""
        either = np.stack([1 - strategy, strategy], axis=-1).ravel()
        chances: Floats = np.maximum(either, _LEAST_CHANCE)[self._calls]
        return chances

    def _weights(self, chances: Floats) -> Floats:
        weights: Floats = chances.prod(axis=0) * self._boost
        weights /= weights.sum()
        return weights


def strategy_of(cutoffs: Floats) -> Floats:
    return np.clip(cutoffs[:, None] * BANDS - np.arange(BANDS), 0, 1)


def best_cutoffs(sample: Sample, iterations: int) -> Floats:
    """By situation, the share of hands to go in with."""
    regrets = np.zeros((sample.shape[0], BANDS + 1))
    mix = np.full_like(regrets, 1 / (BANDS + 1))
    total = np.zeros(sample.shape)
    for iteration in range(iterations):
        strategy = np.clip(1 - mix.cumsum(axis=1)[:, :-1], 0, 1)
        total += (iteration + 1) ** 2 * strategy
        if iteration % _REVALUE_EVERY == 0:
            average = total / np.square(np.arange(iteration + 2)).sum()
            advantages = sample.advantages(average, sample.standing(average).shares)
        worth = sample.worth_of_cutoffs(strategy, advantages)
        regret = worth - (worth * mix).sum(axis=1, keepdims=True)
        regrets = np.maximum(regrets + regret, 0)
        # Counting the last regret twice predicts the next, which damps the seats' chase.
        urge = np.maximum(regrets + regret, 0)
        sums = urge.sum(axis=1, keepdims=True)
        mix = np.divide(urge, sums, out=mix, where=sums > 0)
    cutoffs: Floats = total.mean(axis=1) / np.square(np.arange(iterations + 1)).sum()
    return cutoffs
