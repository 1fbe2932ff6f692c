"""How far a sampled figure may be from the truth, 19 times in 20."""

from math import sqrt
from statistics import NormalDist

Interval = tuple[float, float]

_Z = NormalDist().inv_cdf(0.975)


def rate_interval(rate: float, trials: int) -> Interval:
    """Wilson's interval, which stays sound for rates near 0 and 1."""
    pull = _Z * _Z / trials
    centre = (rate + pull / 2) / (1 + pull)
    reach = sqrt(pull * rate * (1 - rate) + pull * pull / 4) / (1 + pull)
    return max(0.0, min(rate, centre - reach)), min(1.0, max(rate, centre + reach))


def rate_error(rate: float, trials: int) -> float:
    low, high = rate_interval(rate, trials)
    return max(rate - low, high - rate)


def mean_error(variance: float, trials: int) -> float:
    """By Student's t, for two trials or more."""
    freedom = trials - 1
    # The series is good to 1% from three degrees of freedom.
    series = _Z + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3
    return {1: 12.706, 2: 4.303}.get(freedom, series) * sqrt(variance / trials)
