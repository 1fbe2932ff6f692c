"""Which cards of a hand are worth keeping, by rule of thumb for each kind of ranking."""

from collections import Counter
from typing import NamedTuple

from cardnight._core.cards import ACE, KING, QUEEN, Card, rank_of, suit_of
from cardnight._poker.ranking.counting import Closest
from cardnight._poker.ranking.hands import FLUSH, RUNS, WILD, Ranking
from cardnight._poker.ranking.high import High
from cardnight._poker.ranking.low import Badugi, Low


class Sorted(NamedTuple):
    least_useful_first: list[Card]
    spare: int
    """How many are not worth keeping."""


def by_worth(ranking: Ranking, naturals: list[Card], wilds: int, shared: list[Card]) -> Sorted:
    match ranking:
        case High():
            return _for_high(ranking, naturals, wilds, shared)
        case Low() | Badugi():
            return _for_low(ranking, naturals)
        case Closest():
            return _for_closest(ranking, naturals)
    return Sorted(sorted(naturals), 0)


def _for_high(ranking: High, cards: list[Card], wilds: int, shared: list[Card]) -> Sorted:
    """Keep a made straight or flush; or else pairs, all but one of a flush, or the top card."""
    ranks = Counter(map(rank_of, cards + shared))
    kept = [card for card in cards if ranks[rank_of(card)] > 1]
    if cards and ranking.best([*cards, *shared, *[WILD] * wilds]).name in RUNS:
        kept = cards
    elif not kept and not wilds and FLUSH in ranking.order and cards:
        suit, length = Counter(map(suit_of, cards + shared)).most_common(1)[0]
        if length == ranking.size - 1 > 2:
            kept = [card for card in cards if suit_of(card) == suit]
    kept = kept or sorted(cards)[-1:]
    in_order = sorted(cards, key=lambda card: (card in kept, ranks[rank_of(card)], card))
    return Sorted(in_order, len(cards) - len(kept))


def _for_low(ranking: Low | Badugi, cards: list[Card]) -> Sorted:
    """Keep the lowest cards that do not clash, if they are low enough to win with."""
    badugi = isinstance(ranking, Badugi)
    aces_low = isinstance(ranking, Badugi) or ranking.aces_low
    height = {card: 1 if aces_low and rank_of(card) == ACE else rank_of(card) for card in cards}
    kept: list[Card] = []
    for card in sorted(cards, key=height.__getitem__):
        paired = rank_of(card) in map(rank_of, kept)
        suited = badugi and suit_of(card) in map(suit_of, kept)
        if not paired and not suited and len(kept) < ranking.size:
            kept.append(card)
    whole = len(kept) == ranking.size
    # Any whole badugi is hard to come by, and beats most hands.
    tallest = (KING if whole else QUEEN) if badugi else ranking.size + 4 + whole
    in_order = sorted(cards, key=lambda card: (card in kept, -height[card]))
    return Sorted(in_order, len(cards) - sum(height[card] <= tallest for card in kept))


def _for_closest(ranking: Closest, cards: list[Card]) -> Sorted:
    """Keep cards within two ranks of a target."""

    def distance(card: Card) -> int:
        rank = rank_of(card) % 13 if 1 in ranking.target else rank_of(card) % 15
        return min(abs(rank - aim) for aim in ranking.target)

    far = [card for card in cards if distance(card) > 2]
    return Sorted(sorted(cards, key=distance, reverse=True), len(far))
