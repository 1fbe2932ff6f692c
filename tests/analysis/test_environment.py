import pickle
import random
import subprocess
import sys
from copy import copy, deepcopy

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

import cardnight
from cardnight._core.cards import parse_cards
from cardnight._core.choices import Amounts, Orders, Picks
from cardnight._core.menus import Menu
from cardnight._core.moves import move_of, parse_move
from cardnight._environment import entry
from cardnight._environment.observing import observation, view_of_deal
from cardnight._environment.spelling import ACTIONS, Spelling

from support.variants import typed

NO_MOVES = typed("Everyone gets one card face down.", "Show hands: the highest hand takes the pot.")
SAMPLE = """
    baseball checks match-two-cards bullet three-high-low anaconda midnight-baseball iron-cross
""".split()
HAND = parse_cards("As 7h 7d Xx Xx")


def act(env, *names):
    for name in names:
        env.step(env.actions.index(name))


# PettingZoo 1.25 objects to any observation with an action mask, except in its own games.
@pytest.mark.filterwarnings("error", "ignore:Observation (space for each|is not a NumPy array)")
@pytest.mark.parametrize(
    ("game", "options"),
    [
        *[(name, {}) for name in SAMPLE],
        ("texas-holdem", {"players": 6, "limit": "no-limit", "stacks": 100_000}),
        ("get-21", {"players": 1}),
        pytest.param(NO_MOVES, {}, id="no-moves"),
    ],
    ids=str,
)
def test_pettingzoo_accepts_it(game, options):
    api_test(cardnight.env(game, **options))
    seed_test(lambda: cardnight.env(game, **options))


def test_a_human_is_shown_the_deal_and_then_each_line_once(capsys):
    render_test(lambda render_mode: cardnight.env("kuhn", render_mode=render_mode))
    capsys.readouterr()
    env = cardnight.env("kuhn", render_mode="human")
    env.reset(seed=1)
    assert "anted" in capsys.readouterr().out
    act(env, "bet")
    assert capsys.readouterr().out == "Player 1 bet 1.\n"


def test_it_can_be_sent_to_another_process_and_copied_in_play():
    env = cardnight.env("three-card-draw", players=2)
    sent = pickle.loads(pickle.dumps(env))
    for each in (env, sent):
        each.reset(seed=1)
    act(deepcopy(env), "bet", "2")
    np.testing.assert_equal(sent.last(), env.last())


def test_each_agent_is_told_its_reward_before_it_leaves():
    env, told = cardnight.env("kuhn"), {}
    env.reset(seed=1)
    act(env, "bet", "fold")
    for agent in env.agent_iter():
        seen, told[agent], terminated, *_ = env.last()
        assert terminated and not seen["action_mask"].any()
        env.step(None)
    assert told == {"player_0": 1, "player_1": -1} and not env.agents
    with pytest.raises(ValueError, match="player_0 or player_1, not 'dealer'"):
        env.observe("dealer")


def every_move(spelling):
    assert spelling.offered
    for action in spelling.offered:
        further = copy(spelling)
        further.chosen = list(spelling.chosen)
        move = further.add(action)
        yield from [parse_move(move)] if move else every_move(further)


@pytest.mark.parametrize(
    "legal",
    [
        [move_of("ace", (), 1), move_of("ace", (), 11), move_of("juggle"), move_of("sing")],
        [move_of("play", (card,), slot) for card in HAND[:2] for slot in (1, 6)],
        Menu((move_of("bet", (), 1),), Amounts("bet", 7, 1203)),
        Menu((move_of("fold"),), Amounts("raise", 200, 200)),
        Menu((move_of("stand"),), Picks("draw", "hand:0", HAND, (1, 4), (), frozenset(HAND[:1]))),
        Menu((), Orders("stack", "hand:0", HAND)),
    ],
    ids=["verbs", "listed", "amounts", "all-in", "picks", "orders"],
)
def test_the_masks_spell_every_legal_move_and_no_other(legal):
    spelled = set(every_move(Spelling(legal)))
    assert set(legal) <= spelled
    assert all(move in legal for move in spelled)


def test_a_move_is_made_as_soon_as_it_is_certain():
    env = cardnight.env("kuhn", render_mode="ansi")
    env.reset(seed=1)
    act(env, "bet", "fold")
    assert env.rewards == {"player_0": 1, "player_1": -1}
    assert "Player 1 bet 1." in env.render() and env.metadata["name"] == "kuhn_poker_v0"


def test_a_sealed_answer_does_not_show():
    seen = []
    for call in ("in", "out"):
        env = cardnight.env("bullet", players=3)
        env.reset(seed=1)
        act(env, call)
        assert env.agent_selection == "player_1"
        seen.append(env.last())
    np.testing.assert_equal(*seen)


def test_a_half_spelled_move_shows_to_its_maker_alone():
    env = cardnight.env("three-card-draw", players=2)
    env.reset(seed=1)
    mine, theirs = (env.observe(agent) for agent in env.agents)
    act(env, "bet")
    assert (env.observe("player_0")["observation"] != mine["observation"]).any()
    np.testing.assert_equal(env.observe("player_1"), theirs)
    assert not theirs["action_mask"].any()


@pytest.mark.parametrize("game", ["checks", "anaconda", "indian-poker", "kryptonite"])
def test_unseen_cards_do_not_change_an_observation(game):
    rng, play = random.Random(0), cardnight.load(game).start(seed=1)
    for _ in range(25):
        if play.over:
            break
        seat = play.to_act[0]
        real, imagined = (
            observation(view_of_deal(each._position, seat), ())
            for each in (play, play.seen_by(seat).imagine(rng))
        )
        np.testing.assert_equal(real, imagined)
        play.apply(seat, rng.choice(play.legal(seat)))


def test_an_observation_tells_apart_all_twelve_decisions_of_kuhn_poker():
    env, seen = cardnight.env("kuhn"), set()
    for seed in range(30):
        for moves in ([], ["check"], ["bet"], ["check", "bet"]):
            env.reset(seed=seed)
            act(env, *moves)
            seen.add(env.last()[0]["observation"].tobytes())
    assert len(seen) == 12


@pytest.mark.parametrize("action", [ACTIONS.index("fold"), -1, 10_000, None, "check", 0.0])
def test_an_action_outside_the_mask_is_refused(action):
    env = cardnight.env("kuhn")
    env.reset(seed=1)
    with pytest.raises(cardnight.IllegalMove, match=r"allows 0 \(check\) or 3 \(bet\)"):
        env.step(action)
    assert env.play.view(0) == cardnight.load("kuhn").start(seed=1).view(0)


def test_a_race_is_refused():
    with pytest.raises(ValueError, match="James Bond is a race"):
        cardnight.env("james-bond")


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setattr(entry, "find_spec", lambda name: None)
    with pytest.raises(ImportError, match=r"\[pettingzoo\]"):
        cardnight.env("kuhn")


def test_starting_up_imports_neither_numpy_nor_pettingzoo():
    code = "import sys, cardnight._cli.main; print({'numpy', 'pettingzoo'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
