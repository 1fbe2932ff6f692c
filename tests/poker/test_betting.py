import pytest

import cardnight

from support.plays import cards_in, go_on, log, played, pot, round_the_table, variant, view

BEST_FIRST = round_the_table("As Ad Ac", "Ks Kd Kc", "Qs Qd Qc")
ONE_ROUND = variant("Deal three cards each.", "Bet.", "High hand wins.")
SPLIT = variant(
    "Deal three cards each.", "Bet.", "The best high hand and the best low hand split the pot."
)


def table(moves="", game=ONE_ROUND, cards=BEST_FIRST, **options):
    return played(game, cards, moves, **{"players": 3} | options)


def legal(play):
    return list(play.legal(play.to_act[0]))


def span(play):
    amounts = [move for move in legal(play) if " " in move]
    return amounts[0], amounts[-1]


def test_a_bet_is_within_the_spread_and_a_free_check_rules_out_folding():
    assert legal(table(min_bet=2, max_bet=4)) == ["check", "bet 2", "bet 3", "bet 4"]


def test_a_raise_adds_at_least_the_last_and_at_most_max_bet():
    assert legal(table("bet 1, raise 4")) == ["fold", "call", "raise 7", "raise 8", "raise 9"]


def test_checking_and_then_raising_is_allowed():
    assert "raise 2" in legal(table("check, bet 1, call"))


@pytest.mark.parametrize(
    ("raises", "moves"), [(0, "bet 1"), (3, "bet 1, raise 2, raise 3, raise 4")]
)
def test_raises_are_capped(raises, moves):
    assert legal(table(moves, raises=raises)) == ["fold", "call"]


def test_the_last_player_takes_the_pot_without_showing():
    play = table("bet 5, fold, fold")
    assert play.payoffs == [2, -1, -1] and cards_in(play, "hand:0") == [None] * 3


def test_a_folded_hand_is_never_shown():
    play = table("bet 1, fold, call")
    assert cards_in(play, "hand:1") == [None] * 3 and cards_in(play, "hand:2") == ["Qs", "Qd", "Qc"]


def test_odd_chips_go_from_the_dealers_left_and_suits_break_no_ties():
    play = table("check, check, check", cards=round_the_table("2s 3d 5c", "Ac Kd 9c", "As Kh 9s"))
    assert (play.payoffs, play.winners) == ([-1, 1, 0], [1, 2])


def test_an_all_in_player_wins_only_the_main_pot():
    play = table("bet 12, raise 40, call", limit="no-limit", ante=0, stacks=[12, 100, 100])
    assert play.payoffs == [36 - 12, 56 - 40, -40]


def test_high_and_low_are_chosen_pot_by_pot():
    cards = round_the_table("As 2s 3s", "Ks Kd Kc", "4d 5c 7h")
    play = table(
        "bet 12, raise 40, call", SPLIT, cards, limit="no-limit", ante=0, stacks=[12, 100, 100]
    )
    assert play.payoffs == [36 - 12, 28 - 40, 28 - 40]


def test_a_short_all_in_does_not_reopen_the_betting():
    play = table("bet 20, call, raise 25, call", limit="no-limit", ante=0, stacks=[100, 100, 25])
    assert play.to_act == [1] and legal(play) == ["fold", "call"]


def test_nor_does_a_short_opening_bet_for_one_who_checked():
    assert legal(table("check, bet 3, call", limit="no-limit", min_bet=10, stacks=[50, 4, 50])) == [
        "fold",
        "call",
    ]


def test_a_bet_that_nobody_can_match_comes_back():
    play = table("bet 99, call, fold", limit="no-limit", stacks=[100, 11, 100])
    assert play.payoffs == [12, -11, -1] and "Player 1 took back 89 that nobody could call." in log(
        play
    )


def test_a_short_ante_goes_all_in():
    play = table(players=2, cards=round_the_table("As Ad Ac", "Ks Kd Kc"), ante=5, stacks=[1, 50])
    assert (play.payoffs, play.winners) == ([1, -1], [0])


def test_pot_limit_and_no_limit_default_to_200_and_ignore_the_caps():
    assert span(table(limit="pot")) == ("bet 1", "bet 3")
    assert span(table("bet 3", limit="pot")) == ("raise 6", "raise 12")
    assert span(table("bet 1, raise 2, raise 3, raise 4", limit="no-limit")) == (
        "raise 5",
        "raise 199",
    )


def test_fixed_limit_doubles_in_the_later_rounds():
    play = table(game="don-juan", limit="fixed", min_bet=2)
    assert legal(play) == ["check", "bet 2"]
    assert legal(go_on(play, "check, check, check, stand, stand, stand")) == ["check", "bet 4"]


def test_one_or_three_rules_out_standing_pat():
    play = table("check, check, check", "don-juan-ii")
    assert sorted(len(move.split()) - 1 for move in legal(play)) == [1, 1, 1, 3]
    with pytest.raises(cardnight.IllegalMove, match="1 or 3"):
        play.apply(0, "stand")


def test_an_empty_deck_is_rebuilt_without_the_cards_just_thrown():
    for seed in range(20):
        play = go_on(cardnight.load("don-juan", players=10).start(seed), "check," * 10)
        for seat in range(10):
            thrown = cards_in(play, f"hand:{seat}", seat)
            play.apply(seat, "draw " + " ".join(thrown))
            assert not set(thrown) & set(cards_in(play, f"hand:{seat}", seat))


def test_the_cards_just_thrown_are_used_when_nothing_else_is_left():
    game = variant(
        "Deal ten cards each.", "Each player may draw up to three cards.", "High hand wins."
    )
    play = played(game, players=5)
    thrown = cards_in(play, "hand:0", 0)[:3]
    play.apply(0, "draw " + " ".join(thrown))
    assert len(set(thrown) & set(cards_in(play, "hand:0", 0))) == 1


def test_the_player_limit_follows_the_cards_held_at_once():
    with pytest.raises(ValueError, match="2 to 7 players"):
        cardnight.load(variant("Deal seven cards each.", "High hand wins."), players=8)


HIGH, LOW, MIDDLING, SWEEPS = "Ks Kd Kc", "4d 2c 6h", "9s 9d Jc", "As 2s 3s"


@pytest.mark.parametrize(
    ("hands", "calls", "payoffs"),
    [
        ((HIGH, LOW, MIDDLING), "high, low, high", [1, 0, -1]),  # the odd chip goes to high
        ((HIGH, LOW, SWEEPS), "high, low, both", [-1, -1, 2]),
        ((HIGH, LOW, MIDDLING), "both, low, high", [-1, 0, 1]),  # a failed both wins nothing
        ((HIGH, LOW, MIDDLING), "low, low, low", [-1, 2, -1]),  # nobody declared high
        ((HIGH, LOW, MIDDLING), "both, both, both", [1, 0, -1]),
        ((SWEEPS, "Ad 2h 3c", MIDDLING), "both, low, high", [-1, 0, 1]),  # a tie is not outright
    ],
)
def test_declaring_high_low_or_both(hands, calls, payoffs):
    checks = "check, check, check, "
    moves = (checks + "stand, stand, stand, ") * 2 + checks + calls
    assert table(moves, "three-high-low", round_the_table(*hands)).payoffs == payoffs


def test_legs_are_new_deals_with_no_new_ante_and_a_tie_gives_none():
    tie = round_the_table("As Kd 9c", "Ac Kh 9s")
    play = table(
        "check, check, stand, stand, check, check", "three-legged-race", tie, players=2, max_deals=1
    )
    assert pot(play) == 2 and play.to_act == [1]
    go_on(play, "bet 1, fold, check, bet 1, fold, bet 1")
    assert not play.over
    assert go_on(play, "fold").payoffs == [-1, 1]


def test_a_caption_follows_a_rule_that_turns_on_a_bet():
    game = variant(
        "Deal three cards each.",
        "Bet.",
        "High hand wins.",
        "Twos are wild.",
        "If someone bets, nothing is wild.",
    )
    play = table(game=game, cards=round_the_table("As 2d 7c", "Ks Kd Kc", "Qs Qd Qc"))
    assert "pair" in view(play, 0)["zones"]["hand:0"]["caption"]
    play.apply(0, "bet 1")
    assert "pair" not in view(play, 0)["zones"]["hand:0"]["caption"]
