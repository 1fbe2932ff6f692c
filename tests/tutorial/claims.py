"""What the tutorial promises. `test_tutorial.py` runs these on a copy in which it was followed."""

import io

import pytest
from rich.console import Console

import cardnight
from cardnight._bots import coach
from cardnight._bots.levels import LEVELS
from cardnight._cli.seating import Seating
from cardnight._cli.turns import TurnGame
from cardnight._core.chance import chance_from
from cardnight._core.position import Position

from support import conformance, manual
from support.plays import log, played, round_the_table
from support.server import offers

(NEIGHBOURS,) = manual.blocks(manual.TUTORIAL, "text")


def test_magpie_plays_by_its_rules():
    hands = round_the_table("Ks 9s 2s 3s 4s 5s", "Kd 9d 2d 3d 4d 5d", "7c 9c 2c 3c 4c Ac")
    play = played("magpie", hands + "Ah 6h Qh", "bid Ks, bid Kd, bid 7c")
    assert play.scores == [0, 0, 11]
    for seat, bid in [*enumerate(("9s", "9d", "9c")), *enumerate(("5s", "2d", "2c"))]:
        play.apply(seat, f"bid {bid}")
    assert play.scores == [16, 0, 11] and "Player 1 took 16 points." in log(play)


def test_magpie_has_a_page_and_a_table_with_bots(server):
    ann = server.guest()
    assert 'href="/games/magpie"' in ann.http.get("/").text
    assert "Bids of equal rank cancel" in ann.http.get("/games/magpie").text
    table = ann.open("magpie", "bots").enter().asked()
    zones, seat = table["view"]["zones"], table["view"]["seat"]
    assert sorted(offers(table)) == sorted(f"bid {card}" for card in zones[f"hand:{seat}"]["cards"])
    assert zones[f"hand:{(seat + 1) % 3}"]["cards"] == [None] * 6
    for _ in range(6):
        ann.move(offers(ann.asked())[0])
    assert "won with" in ann.result()["reason"]


def test_magpie_is_played_in_the_terminal(monkeypatch):
    position = Position.start(cardnight.load("magpie")._rules, chance_from(1), watched=True)
    monkeypatch.setattr("builtins.input", lambda _: position.legal(0)[0])
    out = io.StringIO()
    TurnGame(Console(file=out), position, Seating.of(3, 1, [], "easy", 1), auto=False).run()
    assert position.over and "Prize [" in out.getvalue() and "won with" in out.getvalue()


@pytest.mark.parametrize("level", LEVELS)
def test_magpie_is_played_by_every_level_of_bot(level):
    play, bot = played("magpie"), cardnight.bot(level, 1)
    for _ in range(6):
        play.apply(0, bot.choose(play.seen_by(0)))
        for seat in (1, 2):
            play.apply(seat, play.legal(seat)[0])
    assert play.over


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_magpie_bots_spend_an_ace_on_a_prize_that_settles_the_game(level):
    hands = round_the_table("3s 4s 5s 6s 2s As", "3d 4d 5d 6d 9d Td")
    cancelled = ", ".join(f"bid {rank}s, bid {rank}d" for rank in "3456")
    play = played("magpie", hands + "Kh Kc Qh Qc Jh", cancelled, players=2)
    assert {cardnight.bot(level, seed).choose(play.seen_by(0)) for seed in range(3)} == {"bid As"}


def test_magpie_has_hints():
    known = played("magpie").seen_by(0)._known
    assert coach.can_coach(known.rules) and coach.hint(known).move in known.legal


def test_neighbours_is_read_and_described():
    (variant,) = cardnight.read_rules(NEIGHBOURS)
    assert "Sixes, sevens and eights are wild." in variant.describe()
    assert "twos, threes and fours" in variant.describe()


def test_neighbours_is_played():
    (variant,) = cardnight.read_rules(NEIGHBOURS)
    cards = round_the_table("Ks Kd Kh Qs Qd", "6s 8d Ah Ad 9c")
    assert played(variant, cards, "check, check", players=2).winners == [1]
    conformance.check_game(cardnight.load(variant), 1)


def test_neighbours_is_in_the_editors_reference(server):
    assert "and their neighbours" in server.guest().http.get("/editor").text
