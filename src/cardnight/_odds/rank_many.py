"""`Judge.rank` for an array that somebody hands in."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cardnight._core.cards import JOKER
from cardnight._poker.judge import Judge

from .bulk import Bulk
from .hand_tables import BATCH, Hands, Values, has_table, summed


def rank_many(judge: Judge, given: ArrayLike) -> Values:
    cards = _as_array(given)
    size = cards.shape[-1]
    judge.check_size(size)
    rows = cards.reshape(-1, size)
    values = np.empty(len(rows), np.int64)
    usual = _UsualHands(judge, size)
    for start in range(0, len(rows), BATCH):
        batch = slice(start, start + BATCH)
        for row in usual.rank(rows[batch], values[batch]) + start:
            try:
                values[row] = judge.rank(rows[row].tolist()).value
            except ValueError as error:
                place = ", ".join(map(str, np.unravel_index(row, cards.shape[:-1])))
                raise ValueError(f"In hands[{place or ':'}]: {error}") from None
    return values.reshape(cards.shape[:-1])


def _as_array(given: ArrayLike) -> NDArray[np.integer]:
    wanted = "Give hands as equally long rows of the numbers from parse_cards"
    try:
        cards = np.asarray(given)
    except ValueError:
        raise ValueError(f"{wanted}; these differ in length.") from None
    if not cards.ndim or not np.issubdtype(cards.dtype, np.integer):
        raise ValueError(f"{wanted}, not as {given!r:.40}.")
    return cards


class _UsualHands:
    """Hands that the deck can supply, of cards with fixed roles, in a ranking that has a table."""

    def __init__(self, judge: Judge, size: int) -> None:
        tabled = has_table(judge.contest.ranking) and bool(judge.roles)
        self._bulk = Bulk(judge.appraise, size, judge.contest, judge.roles) if tabled else None
        cards = range(JOKER + 1)
        self._copies = np.array([judge.plan.pack.count(c) * (c in judge.roles) for c in cards])
        self._bits = np.array([1 << card if self._copies[card] else 0 for card in cards], np.uint64)

    def rank(self, rows: NDArray[np.integer], values: Values) -> NDArray[np.intp]:
        """Fills in the values that it can, and returns the places of the other rows."""
        hands = rows.T.astype(np.intp, order="C")
        if not self._bulk or hands.view(np.uintp).max() > JOKER:  # unsigned, so negatives too
            return np.arange(len(rows))
        others = self._unusual(hands)
        if len(others):
            usual = np.delete(np.arange(len(rows)), others)
            values[usual] = self._bulk.values(hands[:, usual])
        else:
            values[:] = self._bulk.values(hands)
        return others

    def _unusual(self, hands: Hands) -> NDArray[np.intp]:
        # A repeat carries and a strange card adds nothing, so either leaves too few bits.
        doubtful = np.flatnonzero(np.bitwise_count(summed(self._bits, hands)) != len(hands))
        cards = hands[:, doubtful]
        copies = (cards[:, None] == cards).sum(axis=0)
        return np.extract((copies > self._copies[cards]).any(axis=0), doubtful)
