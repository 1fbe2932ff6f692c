"""Agreement with PokerKit. Run with ``python benchmarks/pokerkit_agreement.py [HANDS]``."""

import sys
from collections import Counter
from itertools import combinations
from pathlib import Path

import cardnight

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from support.counts import FIVE_CARD_COUNTS
from support.referee.classics import CLASSICS
from support.referee.hand import Disagreement, Hand


def counts_are_known() -> bool:
    game = cardnight.load("five-card-draw")
    pack = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
    counts = Counter(game.rank(" ".join(hand)).name for hand in combinations(pack, 5))
    known = counts == FIVE_CARD_COUNTS
    print(f"{counts.total():,} five-card hands: {'the known counts' if known else counts}")
    return known


def all_agree(hands: int) -> bool:
    tally: Counter[str] = Counter()
    house_rules: Counter[str] = Counter()
    for seed in range(hands):
        try:
            hand = Hand(CLASSICS[seed % len(CLASSICS)], seed).compare()
        except Disagreement as disagreement:
            print(disagreement)
            continue
        tally["hands agree"] += 1
        tally["with no house rule amended"] += not hand.touched
        tally["decisions"] += hand.decisions
        tally["showdowns"] += bool(hand.showdown)
        tally["with side pots"] += bool(hand.showdown and hand.showdown.pots[1:])
        house_rules.update(hand.touched)
    print(f"{hands:7,} hands played")
    for what, count in [*tally.items(), *house_rules.most_common()]:
        print(f"{count:7,} {what}")
    return tally["hands agree"] == hands


if __name__ == "__main__":
    results = all_agree(int(sys.argv[1]) if sys.argv[1:] else 10_000), counts_are_known()
    sys.exit(not all(results))
