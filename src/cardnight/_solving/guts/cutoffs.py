"""An equilibrium in cutoffs: for each situation, the share of best hands to go in with."""

import numpy as np

from ..arrays import Floats
from .sample import BANDS, Sample, worth_of_cutoffs

_REVALUE_EVERY = 20
_SETTLING_STEPS = 80
_STEP = 0.05
"""How far a cutoff moves for each pot that the hand on it gains."""


def strategy_of(cutoffs: Floats) -> Floats:
    return np.clip(cutoffs[:, None] * BANDS - np.arange(BANDS), 0, 1)


def best_cutoffs(sample: Sample, iterations: int) -> Floats:
    """CFR+ weighs every cutoff but is slow to part near ones; settling is quick but only local."""

    def exploitability(cutoffs: Floats) -> float:
        strategy = strategy_of(cutoffs)
        return sample.exploitability(strategy, sample.standing(strategy))

    rough = _by_regret(sample, iterations)
    return min(rough, _settled(sample, rough), key=exploitability)


def _by_regret(sample: Sample, iterations: int) -> Floats:
    regrets = np.zeros((sample.shape[0], BANDS + 1))
    mix = np.full_like(regrets, 1 / (BANDS + 1))
    average, weight = np.zeros(sample.shape), 0
    for iteration in range(1, iterations + 1):
        strategy = np.clip(1 - mix.cumsum(axis=1)[:, :-1], 0, 1)
        weight += iteration**2
        average += (strategy - average) * iteration**2 / weight
        if iteration % _REVALUE_EVERY == 1:
            outcomes = sample.outcomes(sample.standing(average).shares)
        worth = worth_of_cutoffs(sample.gains(strategy, outcomes))
        regret = worth - (worth * mix).sum(axis=1, keepdims=True)
        regrets = np.maximum(regrets + regret, 0)
        # Counting the last regret twice predicts the next, which damps the seats' chase.
        urge = np.maximum(regrets + regret, 0)
        sums = urge.sum(axis=1, keepdims=True)
        mix = np.divide(urge, sums, out=mix, where=sums > 0)
    cutoffs: Floats = average.mean(axis=1)
    return cutoffs


def _settled(sample: Sample, cutoffs: Floats) -> Floats:
    """Move each cutoff until the hand on it does as well in as out."""
    middles = (np.arange(BANDS) + 0.5) / BANDS
    for step in range(_SETTLING_STEPS):
        strategy = strategy_of(cutoffs)
        if step % _REVALUE_EVERY == 0:
            outcomes = sample.outcomes(sample.standing(strategy).shares) / sample.dealer.pot
        gains = zip(cutoffs, sample.gains(strategy, outcomes), strict=True)
        at_cutoffs = np.array([np.interp(cutoff, middles, row) for cutoff, row in gains])
        cutoffs = np.clip(cutoffs + _STEP * at_cutoffs, 0, 1)
    return cutoffs
