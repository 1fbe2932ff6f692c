"""Card games that live only as rule sheets, playable by the rules.

The names below are the whole public interface. Modules that start with an underscore are private.
"""

from ._api import Bot, Game, Play, Seen, View, bot, load, replay
from ._core.moves import IllegalMove
from ._poker.english.reader import RuleError, read_rules
from ._poker.hands import Hand
from ._poker.variant import Variant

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
    "load",
    "read_rules",
    "replay",
]
