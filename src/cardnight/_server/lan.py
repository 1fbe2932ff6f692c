"""Opening a running server to the local network, and closing it again."""

import asyncio
import time
from contextlib import suppress

from starlette.types import ASGIApp

from .connections import SideServer, listen, server_config
from .live.house import House
from .network import lan_addresses
from .refusals import Refused

_LAN_UNTIL = "lan until"
_LAN_REMEMBERED_SECONDS = 12 * 3600
"""So that phones find their way back after a restart, but next week's network is not opened."""


class LanSwitch:
    """Listens on the machine's other addresses too, while the host wants it."""

    def __init__(self, app: ASGIApp, house: House) -> None:
        self._app, self._house = app, house
        self._running: tuple[SideServer, asyncio.Task[None]] | None = None

    async def restore(self) -> None:
        if float(await self._house.store.setting(_LAN_UNTIL) or 0) > time.time():
            with suppress(Refused):
                self._open()

    async def switch(self, on: bool) -> None:
        until = time.time() + _LAN_REMEMBERED_SECONDS if on else 0
        if on and not lan_addresses():
            raise Refused("This computer is on no network. Join the same Wi-Fi as the phones.")
        await self._house.store.set_setting(_LAN_UNTIL, str(until))
        if not on:
            await self.close()
        elif self._running is None:
            self._open()

    def _open(self) -> None:
        network, doors = self._house.network, []
        for address in lan_addresses():
            with suppress(Refused):
                doors.append(listen(address, network.port))
        if not doors:
            raise Refused("Cannot listen on this network. Restart Cardnight with --lan.")
        network.lan = [door.getsockname()[0] for door in doors]
        server = SideServer(server_config(self._app))
        self._running = server, asyncio.create_task(server.serve(doors))

    async def close(self) -> None:
        if self._running:
            (server, task), self._running = self._running, None
            self._house.network.lan = []
            server.should_exit = True
            await task
