"""Who may see a card or hear of an event."""

from typing import Final

Audience = int
"""A set of viewers: bit ``n`` is seat ``n``."""

NOBODY: Final[Audience] = 0
EVERYONE: Final[Audience] = -1
_SPECTATORS: Final[Audience] = 1 << 62


def only(seat: int | None) -> Audience:
    """One seat, or the spectators."""
    return _SPECTATORS if seat is None else 1 << seat
