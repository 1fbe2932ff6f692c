"""Checking and ranking a caller's cards in one sum."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from cardnight._core.cards import FULL_PACK, Card

from .hands import NOTHING, Hand
from .patterns import (
    KEY,
    KNOWN,
    LONG_SUITS,
    PATTERN_BITS,
    SUITS,
    WEIGHTS,
    WEIGHTS_IN_SUIT,
    ByPattern,
    learn,
    unused_key,
)

Ranker = Callable[[str | Sequence[Card]], Hand]


def shortcut(
    ranking: ByPattern, roles: Mapping[Card, Card], sizes: Iterable[int], otherwise: Ranker
) -> Ranker:
    """`ranking.best` for so many different cards, each in its role. The rest go to `otherwise`."""
    # Above its pattern each card has a bit of its own, so that a repeat shows as a carry.
    bits = {card: 1 << PATTERN_BITS + card - FULL_PACK[0] for card in roles}
    weights = {card: WEIGHTS[role] + bits[card] for card, role in roles.items()}
    empty_patterns = dict.fromkeys(sizes, ranking.empty_pattern)
    own_key = unused_key()
    bits_of_suit = {
        long: sum(bits[card] for card, role in roles.items() if WEIGHTS_IN_SUIT[suit][role])
        for long, (suit, *others) in SUITS.items()
        if ranking.flushes_help and not others
    }

    def rank(cards: Any) -> Hand:
        try:
            size = len(cards)
            pattern = empty_patterns[size]
            if size == 7:  # the same sum, a sixth quicker
                a, b, c, d, e, f, g = cards
                pattern += weights[a] + weights[b] + weights[c] + weights[d]
                pattern += weights[e] + weights[f] + weights[g]
            else:
                for card in cards:
                    pattern += weights[card]
        except (KeyError, TypeError):
            size = pattern = -1
        if (pattern >> PATTERN_BITS).bit_count() == size:
            return KNOWN.get(pattern & KEY) or suited_or_new(cards, pattern)
        return otherwise(cards)

    def suited_or_new(cards: Sequence[Card], pattern: int) -> Hand:
        long = pattern & LONG_SUITS
        if long not in bits_of_suit or not (unsuited := KNOWN.get((pattern & KEY) - long)):
            return ranking.best([*map(roles.__getitem__, cards)])
        key = pattern & bits_of_suit[long] | own_key
        suited = KNOWN.get(key) or learn(
            key, ranking.with_long_suits([*map(roles.__getitem__, cards)], SUITS[long], NOTHING)
        )
        return suited if suited > unsuited else unsuited

    return rank
