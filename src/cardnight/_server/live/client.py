"""One open socket: who it is, what it has been sent, and what waits to be sent."""

import asyncio
from typing import Any

import msgspec

from cardnight._core.events import History

from ..caller import Caller


class Client:
    def __init__(self, caller: Caller, *, watching: bool) -> None:
        self.caller = caller
        self.device = None if watching else caller.device
        """None for a spectator."""
        self.looking: int | None = None
        """On a shared device, the seat whose cards are uncovered."""
        self.shown: tuple[int, int | None] | None = None
        """The game and seat of the last table sent."""
        self.history: History = None
        self.outbox: asyncio.Queue[str] = asyncio.Queue()

    def send(self, message: dict[str, Any]) -> None:
        """Never waits: a slow client must not hold up the table."""
        self.outbox.put_nowait(msgspec.json.encode(message).decode())
