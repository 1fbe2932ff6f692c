"""Live shuffles are uniform. They cannot be seeded, so a fair one fails twice in a billion runs."""

from random import Random

import pytest

from cardnight._core.chance import SystemChance, chance_from

from support.shuffles import counts, is_uniform

SHUFFLES = 8_000


@pytest.mark.parametrize("at_a_time", [3, 52])
def test_every_card_falls_in_every_position_alike(at_a_time):
    live = chance_from(None)
    assert type(live) is SystemChance
    assert is_uniform(counts(live, SHUFFLES, at_a_time))


class Picker:
    def __init__(self, index):
        self.index, self.rng = index, Random(1)

    def take(self, deck, count):
        return [deck.pop(self.index(self.rng, len(deck))) for _ in range(count)]


@pytest.mark.parametrize(
    "index",
    [
        lambda rng, size: rng.getrandbits(7) % size,
        lambda rng, size: rng.randrange(max(1, size - 1)),
        lambda rng, size: 0 if size == 52 and rng.random() < 0.03 else rng.randrange(size),
    ],
    ids=["remainders of too few bits", "off by one", "one card on top 5% of the time"],
)
def test_a_biased_shuffle_is_caught(index):
    assert not is_uniform(counts(Picker(index), SHUFFLES, 52))
