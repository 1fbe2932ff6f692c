import random
from collections import Counter
from functools import cache
from itertools import combinations, pairwise

import pytest

import cardnight

from support.plays import variant

PACK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]


def home(cards, *rules, goal="High"):
    return cardnight.load(
        variant(f"Deal {cards} cards each.", f"{goal} hand wins.", *rules), players=2
    )


def test_the_three_card_hands_fall_into_the_known_counts():
    game = cardnight.load("three-card-guts")
    assert Counter(game.rank(" ".join(hand)).name for hand in combinations(PACK, 3)) == {
        "straight flush": 48,
        "three of a kind": 52,
        "straight": 720,
        "flush": 1096,
        "pair": 3744,
        "high card": 16440,
    }


LADDERS = {
    "three-card-guts": "As Ks Qs > As 2s 3s > Ac Ad Ah > 2c 2d 2h > As Kd Qc > 2s 3d 4c > "
    "As 2d 3c > "
    "As Ks Js > As Ks 2s > 5s 3s 2s > As Ad Kc > As Ad Qc > 2s 2d 3c > Ks Ad 2c > 5s 3d 2c",
    "the-drop": "2c 2d 2h > As Ad Kc > 2s 2d 3c > As Ks Qs = As Kd Qc > 4s 3s 2s",
    "two-card-cahones": "As Ad > 2s 2d > As Ks = As Kd > As 2d > 3s 2s",
    "three-card-low-guts": "As 2s 3s = As 2d 3c > As 2d 4c > 4s 3d 2c > Ks Qd Jc > As Ad 2c > "
    "As Ad Kc > 2s 2d Ac > Ks Kd Qc > As Ad Ac > Ks Kd Kc",
    "two-card-lowball-cohones": "As 2d > As 3d > Ks Qd > As Ad > Ks Kd",
    "bullet": "3c 3d 3h > 3c 3d 9h = As Ad Ac = 9c 9d 9h > Ks Kd 3c > "
    "As Kd 9c = As Ad Kc > As Ks Qs",
    "three-low": "Xx As 2d = As 2d 3c > Xx 4s 3d = As 3d 4c > Ks Qd Jc > Xx 2s 2d = 2s 2d Ac",
    "one-two-three": "As 2d 3c > As 2d 4c > As 3d 4c = As 2d 5c > Ks Qd Jc > As 2d 2c > "
    "As Ad Ac > Ks Kd Kc",
    "ace-king-queen": "As Kd Qc > As Kd Jc > As Qd Jc = As Kd Tc > As 2d 3c > 2s 3d 4c > "
    "As Ad Qc > 2s 2d 2c",
    "three-card-poker": "Jh Js Qs = Kd Kh As = As Ks Jh > Jh 7c 7d > Jd 7c 7d",
}


def climbs(game, ladder):
    rungs = [[game.rank(hand) for hand in rung.split("=")] for rung in ladder.split(">")]
    assert all(len(set(rung)) == 1 for rung in rungs)
    assert all(better[0] > worse[0] for better, worse in pairwise(rungs))


@pytest.mark.parametrize("name", LADDERS)
def test_ladders(name):
    climbs(cardnight.load(name), LADDERS[name])


def test_five_cards_rank_in_the_usual_order():
    climbs(
        home(5, "Twos are wild."),
        "3s 3d 3c 3h 2s > As Ks Qs Js Ts > 4s 4d 4c 4h 3s > 4s 4d 4c 3h 3s > 9s 7s 5s 4s 3s > "
        "As Kd Qs Js Ts > As 2d 3c 4h 5s > As Ad Ac 4h 3s > As Ad 4c 4h 3s > As Ad 5c 4h 3s > As "
        "Kd 5c 4h 3s",
    )


def test_a_wild_card_does_not_stretch_a_straight():
    assert str(home(7, "Twos are wild.").rank("4h 5s 6d 8c 9h 2d 3c")) == "nine-high straight"


def test_printed_ranks_do_not_break_a_wild_tie():
    climbs(home(5, "Twos are wild."), "Qs Qd 2c 6h 3s > 8s 8d 8c Ah Kd")


def test_three_cards_are_not_padded_to_five():
    game = cardnight.load("three-card-guts")
    assert str(game.rank("As 2d 3c")) == "three-high straight"
    assert str(game.rank("Ks Ad 2c")) == "ace high (A-K-2)"


def test_a_wheel_is_ace_high_in_deuce_to_seven():
    game = cardnight.load("deuce-to-seven-triple-draw")
    climbs(game, "Ks Qd Jc Th 8s > Ad 2c 3s 4h 5d > Ad 2c 3s 4h 6d > 3c 3d 6s 7h 8d")


def test_a_wild_card_cannot_copy_a_card_in_the_hand():
    climbs(cardnight.load("minnesota-guts"), "As 9s 4d = As Ks 9s")


def test_a_joker_is_best_for_high_and_for_low_separately():
    game = cardnight.load("three-high-low")
    assert str(game.rank("Xx 2s 4d")) == "four-high straight"
    assert str(game.rank("joker 2s 4d", side="low")) == "4-2-A low"


def test_with_more_cards_the_best_three_play():
    assert cardnight.load("baseball-guts-ii").rank("2c 5s 6s 7s").name == "straight flush"


@pytest.mark.parametrize(
    ("size", "goal", "rules", "wilds"),
    [
        (2, "High", [], 2),
        (3, "High", [], 3),
        (3, "High", ["No straights or flushes."], 3),
        (3, "High", ["No straights."], 2),
        (3, "Low", [], 3),
        (
            3,
            "High",
            ["The closest hand to A-2-3 wins.", "A paired hand loses to an unpaired one."],
            2,
        ),
        (4, "High", [], 2),
        (5, "High", [], 2),
        (5, "Low", [], 2),
    ],
)
def test_wild_hands_agree_with_trying_every_substitution(size, goal, rules, wilds):
    plain, wild = home(size, *rules, goal=goal), home(size, *rules, "Sevens are wild.", goal=goal)
    sevens, rng = [card for card in PACK if card[0] == "7"], random.Random(size)
    naturals = [card for card in PACK if card not in sevens]
    rank = cache(lambda cards: plain.rank(" ".join(cards)))
    for count in range(1, wilds + 1):
        every = list(combinations(naturals, size - count)) if size <= 3 else []
        one_suit = [rng.sample(naturals[::4], size - count) for _ in range(15)]
        some = one_suit + [rng.sample(naturals[:24], size - count) for _ in range(25)]
        for held in every or some:
            if size == 5 and len({card[0] for card in held}) == 1:
                continue  # five of a kind, the one hand that needs a copy
            others = combinations([card for card in PACK if card not in held], count)
            best = max(rank(tuple(sorted((*held, *others_cards)))) for others_cards in others)
            assert wild.rank(" ".join([*held, *sevens[:count]])) == best


@pytest.mark.parametrize(
    ("game", "cards", "side", "says"),
    [
        ("bullet", "As As Kd", None, "As is repeated"),
        ("bullet", "As Kd", None, "this has 2 cards"),
        ("bullet", "As Kd Xx", None, "not in this game's deck"),
        ("bullet", "As Kd Qd", "middle", "'high' or 'low'"),
        ("bullet", [59, 59, 53], None, "As is repeated"),
        ("bullet", [59, 53], None, "this has 2 cards"),
        ("bullet", [59, 53, 60], None, "Xx is not in this game's deck"),
        ("bullet", [59, 53, -1], None, "-1 is not the number of a card"),
        ("bullet", [59, 53, 64], None, "64 is not the number of a card"),
        ("bullet", ["As", "Kd", "Qd"], None, "numbers from parse_cards"),
        ("bullet", b"234", None, "given as text"),
        ("bullet", b"23456789", None, "given as text"),
        ("bullet", None, None, "not as None"),
        ("bullet", "", None, "this has 0 cards"),
        ("checks", "As Kd Qd", None, "not a poker game"),
    ],
)
def test_a_hand_that_cannot_be_ranked_says_why(game, cards, side, says):
    with pytest.raises(ValueError, match=says):
        cardnight.load(game).rank(cards, side)


def test_parsed_cards_rank_as_their_text_does():
    game, text = cardnight.load("texas-holdem"), "As 2s 3s 4s 5s Ad Ah"
    cards = cardnight.parse_cards(text)
    assert cards[:2] == [59, 11]
    assert game.rank(cards) == game.rank(tuple(cards)) == game.rank(text)
    assert str(game.rank(cards)) == "five-high straight flush"


def test_totals_that_miss_a_target_alike_are_tied():
    game = cardnight.load("seven-twenty-seven")
    under, over, further = (game.rank(hand, "low") for hand in ("6s Kd", "7h Qd", "5s 3d"))
    assert (str(under), str(over)) == ("6 1/2 points", "7 1/2 points")
    assert len({under, over}) == 1 and under >= over >= under
    assert not (under > over or under < over or under != over)
    assert further < under and further <= over and further != over
