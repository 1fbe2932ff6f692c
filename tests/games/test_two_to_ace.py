import pytest

import cardnight

from support.plays import cards_in, go_on, played, view

CLUBS = [rank + "c" for rank in "23456789TJQKA"]
DECK = " ".join(card[0] + suit for suit in "cdhs" for card in CLUBS) + " "


def run(play, seat, start, finish, cards=13):
    play.apply(seat, "start", at=start)
    for card in CLUBS[:cards]:
        play.apply(seat, f"pick {card}", at=finish)
    return play


def order_of(play):
    order = []
    while not play.over:
        order += play.to_act
        play.apply(order[-1], "start")
        play.advance(play.deadline)
    return order


def test_the_clock_runs_from_the_first_look_to_the_ace():
    play = played("two-to-ace", DECK, players=1)
    assert play.legal(0) == ["start"] and play.deadline is None
    assert run(play, 0, 100, 112.345).scores == [12345] and play.winners == [0]


def test_without_a_time_a_move_takes_half_a_second():
    play = played(
        "two-to-ace", DECK, "start, " + ", ".join(f"pick {card}" for card in CLUBS), players=1
    )
    assert play.scores == [6500]


def test_a_wrong_pick_stays_in_the_deck_and_costs_half_a_second():
    play = played("two-to-ace", DECK, players=1)
    play.apply(0, "start", at=0)
    play.apply(0, "pick 3c", at=1)
    assert cards_in(play, "sight:0", 0) == CLUBS[:5] and cards_in(play, "line:0") == []
    for card in CLUBS:
        play.apply(0, f"pick {card}", at=10)
    assert play.scores == [10_500]


def test_nothing_marks_the_right_card():
    offers = view(played("two-to-ace", DECK, "start", players=1), 0)["prompt"]["offers"]
    picks = [{**offer, "move": "", "card": ""} for offer in offers if "card" in offer]
    assert len(picks) == 5 and all(pick == picks[0] for pick in picks)


def test_thumbing_goes_forward_and_back_and_round():
    play, deck = played("two-to-ace", DECK, "start", players=1), DECK.split()
    assert cards_in(go_on(play, "next"), "sight:0", 0) == deck[5:10]
    assert cards_in(go_on(play, "back"), "sight:0", 0) == deck[:5]
    assert cards_in(go_on(play, "back"), "sight:0", 0) == deck[-5:]
    with pytest.raises(cardnight.IllegalMove, match="2c is not in sight"):
        play.apply(0, "pick 2c")


def test_any_suit_will_do():
    play = played("two-to-ace", "2h 3s", "start, pick 2h, pick 3s", players=1)
    assert cards_in(play, "line:0") == ["2h", "3s"]


def test_others_see_the_line_but_not_the_cards_in_sight():
    play = played("two-to-ace", DECK, "start, pick 2c", first=0)
    assert cards_in(play, "sight:0", 1) == [None] * 5 and cards_in(play, "line:0", 1) == ["2c"]


def test_the_draw_orders_everyone_and_tied_players_draw_again_among_themselves():
    assert order_of(played("two-to-ace", "5c Kc 5d Kd 2c 3c 9c 4c", players=4)) == [3, 1, 0, 2]


def test_a_draw_that_empties_the_deck_goes_on_with_a_fresh_one():
    assert sorted(order_of(played("two-to-ace", players=50))) == list(range(50))


def test_with_first_the_rest_follow_in_seat_order():
    assert order_of(played("two-to-ace", players=3, first=1)) == [1, 2, 0]


def test_players_run_one_after_another_and_the_quickest_wins():
    play = played("two-to-ace", DECK * 2, first=0)
    with pytest.raises(cardnight.IllegalMove, match="not your turn"):
        play.apply(1, "start")
    run(run(play, 0, 0, 20), 1, 50, 65)
    assert (play.scores, play.winners) == ([20_000, 15_000], [1])


def test_equal_times_tie():
    assert run(run(played("two-to-ace", DECK * 2, first=0), 0, 0, 20), 1, 30, 50).winners == [0, 1]


def test_an_unfinished_run_ranks_last_with_more_cards_first():
    play = played("two-to-ace", DECK * 2, first=0)
    assert run(play, 0, 5, 6, cards=3).deadline == 305
    play.advance(305)
    run(play, 1, 400, 401, cards=4).advance(9999)
    assert (play.scores, play.winners) == ([300_000] * 2, [1])


def test_a_finished_run_beats_an_unfinished_one_whatever_its_penalties():
    play = played("two-to-ace", DECK * 2, first=0, time_limit=10)
    run(play, 0, 0, 1, cards=12).advance(10)
    play.apply(1, "start", at=10)
    for card in ["3c"] * 30 + CLUBS:
        play.apply(1, f"pick {card}", at=19)
    assert play.winners == [1]


def test_a_move_after_the_limit_or_back_in_time_is_refused():
    play = run(played("two-to-ace", DECK, players=1), 0, 5, 6, cards=1)
    before = play.record()
    for at, says in [(305, "over"), (4, "cannot go back"), (float("nan"), "number of seconds")]:
        with pytest.raises(cardnight.IllegalMove, match=says):
            play.apply(0, "pick 3c", at=at)
    assert play.record() == before


def test_together_everyone_races_at_once_on_the_same_shuffle():
    play = played("two-to-ace", players=3, together=True)
    assert play.to_act == [0, 1, 2]
    for seat in range(3):
        play.apply(seat, "start", at=1)
    assert len({tuple(cards_in(play, f"sight:{seat}", seat)) for seat in range(3)}) == 1
    play.apply(0, "next", at=2)
    assert cards_in(play, "sight:0", 0) != cards_in(play, "sight:1", 1)


def test_together_a_player_who_never_starts_does_not_hold_up_the_end():
    play = run(played("two-to-ace", DECK, together=True), 1, 2, 12)
    assert (play.to_act, play.deadline) == ([0], 302)
    play.advance(302)
    assert play.winners == [1]
