import random
from itertools import chain, combinations

import numpy as np
import pytest

import cardnight
from cardnight._odds import hand_tables, showdowns
from cardnight._odds.equity import equity
from cardnight._odds.progress import unwatched
from cardnight._poker.ranking import patterns

from support.library import variant
from support.plays import GAMES

POKER = [game for game in GAMES if cardnight.load(game)._rules.for_chips]
ODD_RULES = [
    ("Add 2 jokers.", "The joker is a bug.", "High hand wins."),
    ("Shuffle 2 decks together.", "Threes are wild.", "The second best hand wins."),
    ("Sevens count for nothing.", "High hand wins."),
    ("A four-card flush beats a pair.", "High hand wins."),
    ("Low hand wins.", "Straights and flushes count against you.", "Nines are wild."),
    ("You must have a pair of jacks or better to win.", "High hand wins."),
]
ODD = [
    pytest.param(variant("Odd", rules=("Deal six cards each.", *rules)), id=rules[0])
    for rules in ODD_RULES
]


def dealt(game, size, count):
    rng = random.Random(0)
    return [rng.sample(game._rules.plan.pack, size) for _ in range(count)]


def test_all_five_card_hands_fall_into_the_published_classes_as_rank_has_them():
    game = cardnight.load("five-card-draw")
    cards = chain.from_iterable(combinations(game._rules.plan.pack, 5))
    hands = np.frombuffer(bytes(cards), np.uint8).reshape(-1, 5)
    values = game.rank_many(hands)
    distinct, first, which, counts = np.unique(values, True, True, True)
    examples = [game.rank(hand) for hand in hands[first].tolist()]
    assert examples == sorted(set(examples)) and len(examples) == 7462
    assert [hand.value for hand in examples] == distinct.tolist()
    # Every hand has the ranks of its example, and is suited if that is.
    shapes = np.column_stack([hands >> 2, np.ptp(hands.T.copy() & 3, axis=0) == 0])
    assert (shapes == shapes[first][which]).all() and counts[-1] == 4


@pytest.mark.parametrize("name", [*POKER, *ODD])
def test_values_agree_with_rank_and_keep_its_order(name):
    game = cardnight.load(name)
    plan = game._rules.plan
    for side in plan.sides:
        for size in {
            max(plan.size, plan.own_cards + len(plan.board)),
            *({7, 8} if plan.pack[8:] else ()),
        }:
            hands = dealt(game, size, 40)
            ranked = [game.rank(hand, side) for hand in hands]
            assert game.rank_many(hands, side).tolist() == [hand.value for hand in ranked]
            assert sorted(ranked) == sorted(ranked, key=lambda hand: hand.value)
            assert len(set(ranked)) == len({hand.value for hand in ranked})


def test_forgetting_and_colliding_change_nothing(monkeypatch):
    game = cardnight.load("seven-card-stud")
    hands = dealt(game, 7, 600)
    expected = game.rank_many(hands).tolist()
    patterns._KNOWN.clear()
    monkeypatch.setattr(patterns, "_MOST_KNOWN", 50)
    ranking = game._rules.plan.contests[0].ranking
    assert [ranking.best(hand).value for hand in hands] == expected
    assert len(patterns._KNOWN) <= 50
    monkeypatch.setattr(hand_tables, "_SLOT_BITS", 4)
    monkeypatch.setattr(hand_tables, "_MOST_KEYS", 50)
    table = hand_tables.HandTable(ranking)
    assert [table.values(np.array(hands).T).tolist() for _ in range(2)] == [expected] * 2


def test_the_result_has_the_shape_of_the_hands():
    game = cardnight.load("texas-holdem")
    hands = np.array(dealt(game, 7, 6), np.int8)
    assert (game.rank_many(hands.reshape(2, 3, 7)) == game.rank_many(hands).reshape(2, 3)).all()
    assert game.rank_many(hands[0]) == game.rank(hands[0]).value
    assert game.rank_many(hands[:0]).shape == (0,)


@pytest.mark.parametrize(
    ("hands", "says"),
    [
        ([[8, 9, 10], [8, 59, 59]], r"In hands\[1\]: As is repeated"),
        ([[8, 9, 60]], "Xx is not in this game's deck"),
        ([[8, 9, 7]], "7 is not the number of a card"),
        ([[8, 9, -3]], "-3 is not the number of a card"),
        ([[8, 9, 1 << 40]], "is not the number of a card"),
        ([[8, 9]], "this has 2 cards"),
        ([[8, 9, 10], [8, 9]], "differ in length"),
        ([[8.0, 9.0, 10.0]], "numbers from parse_cards"),
        (["As Kd Qc"], "numbers from parse_cards"),
        (8, "numbers from parse_cards"),
    ],
)
def test_hands_that_cannot_be_ranked_say_why(hands, says):
    with pytest.raises(ValueError, match=says):
        cardnight.load("three-card-poker").rank_many(hands)


@pytest.mark.parametrize(
    "name", ["texas-holdem", "omaha-high-low", "iron-cross", "herbie", "three-high-low", *ODD[1::4]]
)
def test_grouping_deals_gives_the_equity_of_showing_each_down(name, monkeypatch):
    poker = cardnight.load(name)._rules
    asked = poker, cardnight.parse_cards("Ah"), [], 2, 120, 0, unwatched
    grouped, seen = showdowns.one_of_each, []
    monkeypatch.setattr(showdowns, "one_of_each", lambda *args: seen.append(1) or grouped(*args))
    in_bulk = equity(*asked)
    monkeypatch.setattr(showdowns, "_standing", lambda deal, contest: None)
    assert seen and in_bulk == equity(*asked)


def test_cards_dealt_blind_count_towards_a_qualifier():
    rules = (
        "Deal three cards unseen to each player.",
        "You must have a pair of jacks or better to win.",
        "High hand wins.",
    )
    poker = cardnight.load(variant("Typed", rules=rules))._rules
    assert equity(poker, cardnight.parse_cards("As Ah 2c"), [], 1, 100, 0, unwatched).equity > 0.5
