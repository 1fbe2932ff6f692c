"""One open socket: who it is, what it has been sent, and what waits to be sent."""

import asyncio
from typing import Any

import msgspec

from cardnight._core.events import History

from .. import limits


class Client:
    def __init__(self, device: str | None, *, local: bool, base_url: str) -> None:
        """A client with no device is a spectator."""
        self.device = device
        self.local = local
        self.base_url = base_url
        self.looking: int | None = None
        """On a shared device, the seat whose cards are uncovered."""
        self.shown: tuple[int, int | None] | None = None
        """The game and seat of the last table sent."""
        self.history: History = None
        self.outbox: asyncio.Queue[str] = asyncio.Queue()
        self.dropped = asyncio.Event()

    def send(self, message: dict[str, Any]) -> None:
        """Never waits: a slow client must not hold up the table."""
        if self.outbox.qsize() >= limits.UNSENT_MESSAGES:
            self.dropped.set()
        else:
            self.outbox.put_nowait(msgspec.json.encode(message).decode())
