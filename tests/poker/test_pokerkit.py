"""A sample of benchmarks/pokerkit_agreement.py."""

import pytest

from support.referee.classics import CLASSICS, Classic
from support.referee.hand import Disagreement, Hand


@pytest.mark.parametrize("classic", CLASSICS, ids=str)
def test_pokerkit_agrees_on_turns_moves_and_payoffs(classic):
    hands = [Hand(classic, seed).compare() for seed in range(15)]
    assert any(hand.showdown for hand in hands)


@pytest.mark.parametrize(
    ("game", "limit", "says"),
    [("omaha", "no-limit", "legal moves"), ("texas-holdem", "pot", "payoffs")],
)
def test_the_comparison_notices_a_different_game(game, limit, says):
    omaha = next(classic for classic in CLASSICS if classic.game == "omaha")
    wrong = Classic(game, {"limit": limit}, omaha.theirs)
    with pytest.raises(Disagreement, match=says):
        [Hand(wrong, seed).compare() for seed in range(20)]
