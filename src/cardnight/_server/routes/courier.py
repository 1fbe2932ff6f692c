"""Sending to all sockets from one task, which is much cheaper than waking a task for each.

No send ever waits, because `connections.py` cuts off a client that has fallen behind.
"""

import asyncio
from collections import deque
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

GONE = (WebSocketDisconnect, RuntimeError, OSError)


class Courier:
    def __init__(self) -> None:
        self._waiting: deque[tuple[WebSocket, str]] = deque()
        self._round: asyncio.Task[None] | None = None

    def post(self, socket: WebSocket, text: str) -> None:
        self._waiting.append((socket, text))
        if self._round is None or self._round.done():
            self._round = asyncio.create_task(self._deliver())

    async def _deliver(self) -> None:
        while self._waiting:
            socket, text = self._waiting.popleft()
            with suppress(*GONE):
                await socket.send_text(text)
