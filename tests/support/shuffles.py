"""Whether a source of chance puts every card in every position equally often."""

import math

import numpy as np

from cardnight._core.cards import FULL_PACK

SIZE = len(FULL_PACK)
FALSE_ALARM = 1e-9


def counts(chance, shuffles, at_a_time):
    """By card and position. Tables take a few cards at a time, so that is tried too."""
    orders = np.empty((shuffles, SIZE), np.int8)
    for order in orders:
        deck, drawn = list(range(SIZE)), []
        while deck:
            drawn += chance.take(deck, min(at_a_time, len(deck)))
        order[:] = drawn
    return np.array([np.bincount(column, minlength=SIZE) for column in orders.T])


def p_values(table):
    """For the table as a whole, and for its worst cell. A fair source is seldom near zero."""
    shuffles = table[0].sum()
    expected, freedom = shuffles / SIZE, (SIZE - 1) ** 2
    # Rows and columns of permutations have fixed sums, which stretches Pearson's statistic.
    chi_squared = ((table - expected) ** 2 / expected).sum() * (SIZE - 1) / SIZE
    spread = 2 / (9 * freedom)  # Wilson and Hilferty's approximation
    z = ((chi_squared / freedom) ** (1 / 3) - 1 + spread) / math.sqrt(spread)
    shares = np.maximum(table, 1e-9) / shuffles
    surprise = shares * np.log(shares * SIZE) + (1 - shares) * np.log(
        np.maximum(1 - shares, 1e-12) * SIZE / (SIZE - 1)
    )
    worst_cell = 2 * table.size * math.exp(-shuffles * surprise.max())  # Chernoff's bound
    return math.erfc(abs(z) / math.sqrt(2)), min(1.0, worst_cell)


def is_uniform(table):
    return min(p_values(table)) > FALSE_ALARM
