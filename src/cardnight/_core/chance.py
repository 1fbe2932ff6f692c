"""The one source of chance. The deck is a bag, so chance happens when a card leaves it."""

import os
from collections.abc import Sequence
from hashlib import blake2b
from typing import Final, Protocol

from mypy_extensions import mypyc_attr

from .cards import Card, code

_MULTIPLIER: Final = 0xDA942042E4DD58B5
_STATE_MASK: Final = (1 << 128) - 1


class ScriptError(ValueError):
    """A scripted card was not in the deck when its turn came."""


class Chance(Protocol):
    def take(self, deck: list[Card], count: int) -> list[Card]:
        """Remove ``count`` cards from the deck and return them in the order drawn."""

    def copy(self) -> "Chance":
        """A source that goes on independently from the same point."""


@mypyc_attr(serializable=True)
class SystemChance:
    """The operating system's randomness, for live tables."""

    def take(self, deck: list[Card], count: int) -> list[Card]:
        # With 128 bits to spare, the bias of taking remainders is below 2**-128.
        entropy = int.from_bytes(os.urandom(2 * count + 16))
        cards = []
        for _ in range(count):
            entropy, index = divmod(entropy, len(deck))
            cards.append(deck.pop(index))
        return cards

    def copy(self) -> "SystemChance":
        return self


@mypyc_attr(serializable=True)
class SeededChance:
    """A 128-bit Lehmer generator: its state is one integer, so copying it is nearly free.

    Any change here changes every seeded game, and so breaks programs that rely on a seed.
    """

    __slots__ = ("_state",)

    def __init__(self, state: int) -> None:
        self._state = state

    @classmethod
    def from_seed(cls, seed: object) -> "SeededChance":
        return cls(int.from_bytes(blake2b(str(seed).encode(), digest_size=16).digest()) | 1)

    def take(self, deck: list[Card], count: int) -> list[Card]:
        state, size = self._state, len(deck)
        cards = []
        for left in range(size, size - count, -1):
            state = state * _MULTIPLIER & _STATE_MASK
            cards.append(deck.pop(state * left >> 128))
        self._state = state
        return cards

    def copy(self) -> "SeededChance":
        return SeededChance(self._state)


@mypyc_attr(serializable=True)
class ScriptedChance:
    """Named cards in order, across all shuffles, and after them another source."""

    __slots__ = ("_after", "_script", "_used")

    def __init__(self, script: Sequence[Card], after: Chance, used: int = 0) -> None:
        self._script = script
        self._after = after
        self._used = used

    def take(self, deck: list[Card], count: int) -> list[Card]:
        cards = list(self._script[self._used : self._used + count])
        for card in cards:
            self._used += 1
            if card not in deck:
                raise ScriptError(
                    f"Card {self._used} of those given, {code(card)}, is not in the deck at that "
                    "point: it is repeated since the last shuffle, or this game does not use it."
                )
            deck.remove(card)
        return cards + self._after.take(deck, count - len(cards))

    def copy(self) -> Chance:
        after = self._after.copy()
        spent = self._used == len(self._script)
        return after if spent else ScriptedChance(self._script, after, self._used)


def chance_from(seed: object, script: Sequence[Card] = ()) -> Chance:
    source: Chance = SystemChance() if seed is None else SeededChance.from_seed(seed)
    return ScriptedChance(script, source) if script else source
