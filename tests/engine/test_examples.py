import json
from pathlib import Path

import pytest

import cardnight

LINES = (Path(__file__).parents[1] / "data" / "games.jsonl").read_text().splitlines()
EXAMPLES = [pytest.param(json.loads(line), id=f"line {n}") for n, line in enumerate(LINES, 1)]


def replay(game, example):
    play = cardnight.load(game, **example["options"]).start(cards=example["cards"])
    for seat, move in example["moves"]:
        play.apply(seat, move)
    assert play.over
    for result in example.keys() & {"payoffs", "scores", "winners"}:
        assert getattr(play, result) == example[result]
    assert json.loads(play.record())["cards"] == example["cards"]


@pytest.mark.parametrize("example", EXAMPLES)
def test_through_the_shipped_game(example):
    replay(example["game"], example)


@pytest.mark.parametrize("example", [each for each in EXAMPLES if "payoffs" in each.values[0]])
def test_through_the_rulebook_page(example, rulebook):
    replay(rulebook[example["game"]], example)
