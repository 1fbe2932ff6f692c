"""The engine can be walked outcome by outcome, with equal positions merged."""

from collections import Counter
from fractions import Fraction

import pytest

import cardnight
from cardnight._core.chance import ScriptedChance, SystemChance


def mean_score(position, known):
    if position.over:
        return position.table.scores[0]
    if (key := position.key()) not in known:
        deck, alike = position.table.deck, position.rules.alike
        examples = {alike(card): card for card in deck}
        known[key] = 0
        for kind, count in Counter(map(alike, deck)).items():
            after = position.copy()
            after.table.chance = ScriptedChance([examples[kind]], SystemChance())
            after.apply(0, "draw")
            known[key] += Fraction(count, len(deck)) * mean_score(after, known)
    return known[key]


def test_a_king_takes_ten_point_six_cards():
    known = {}
    start = cardnight.load("find-a-king", players=1).start()._position
    assert mean_score(start, known) == Fraction(53, 5)
    assert len(known) == 49


def test_total_25_agrees_with_play():
    game = cardnight.load("total-25", players=1)
    scores = []
    for seed in range(4000):
        play = game.start(seed)
        while not play.over:
            play.apply(0, "draw")
        scores += play.scores
    assert sum(scores) / 4000 == pytest.approx(
        float(mean_score(game.start()._position, {})), abs=0.05
    )
