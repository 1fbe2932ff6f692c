"""Card games that live only as rule sheets, playable by the rules.

The names below are the whole public interface. Modules that start with an underscore are private.
"""

from typing import TYPE_CHECKING

from ._api import Bot, Game, Play, Seen, View, bot, load, replay
from ._core.moves import IllegalMove
from ._environment.entry import env
from ._poker.ranking.hands import Hand
from ._poker.variant import Variant

if TYPE_CHECKING:
    from ._poker.english.reader import RuleError, read_rules
else:

    def __getattr__(name):
        # The grammar is slow to import, and listing games or playing a family game needs none.
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from ._poker.english import reader  # noqa: PLC0415

        return getattr(reader, name)

    def __dir__():
        return sorted({*globals(), *__all__})


__all__ = [
    "Bot",
    "Game",
    "Hand",
    "IllegalMove",
    "Play",
    "RuleError",
    "Seen",
    "Variant",
    "View",
    "bot",
    "env",
    "load",
    "read_rules",
    "replay",
]
