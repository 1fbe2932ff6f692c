"""Starting and stopping the server, and opening it to the local network."""

import asyncio
import errno
import os
import socket
import threading
import time
import webbrowser
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from pathlib import Path

import uvicorn
from starlette.types import ASGIApp

from . import limits
from .evening.state import Refused
from .live.library import Library
from .live.room import House
from .live.rooms import Rooms
from .network import Network, lan_addresses, read_public_url
from .routes.app import make_app
from .storage import database
from .storage.store import Store
from .work.pools import Workers

_LAN_UNTIL = "lan until"
_LAN_REMEMBERED_SECONDS = 12 * 3600
"""So that phones find their way back after a restart, but next week's network is not opened."""


def run(folder: Path, port: int, *, lan: bool, public_url: str | None, browser: bool) -> None:
    public_url = read_public_url(public_url) if public_url else None
    with listen("0.0.0.0" if lan else "127.0.0.1", port) as door, database.opened(folder) as data:
        network = Network(door.getsockname()[1], public_url)
        with suppress(KeyboardInterrupt), closing(Workers()) as workers:
            house = House(Store(data), network, Library(folder), workers)
            asyncio.run(_serve(house, door, lan=lan, browser=browser))


async def _serve(house: House, door: socket.socket, *, lan: bool, browser: bool) -> None:
    network = house.network
    async with serving(house, switchable=not lan and not network.public_url) as (app, _):
        if lan:
            network.lan = lan_addresses()
        here = f"http://127.0.0.1:{network.port}/"
        print(f"Cardnight is at {here}", flush=True)
        if network.lan:
            print(f"Phones on this network can open http://{network.lan[0]}:{network.port}/")
        elif lan:
            print("This computer is on no network, so phones cannot reach it.")
        if network.public_url:
            print(f"Through the proxy it is {network.public_url}/")
        print("Press Ctrl-C to stop. Games in play are kept.", flush=True)
        if browser:
            threading.Thread(target=webbrowser.open, args=(here,), daemon=True).start()
        await _MainServer(server_config(app), house).serve([door])


@asynccontextmanager
async def serving(house: House, *, switchable: bool) -> AsyncIterator[tuple[ASGIApp, Rooms]]:
    await house.library.catalogue()  # list the games now, not during the first request
    rooms = Rooms(house)
    app = make_app(rooms)
    lan = _LanSwitch(app, house)
    try:
        if switchable:
            house.network.switch_lan = lan.switch
            await lan.restore()
        yield app, rooms
    finally:
        await lan.close()
        await rooms.close()
        house.store.close()


def listen(address: str, port: int) -> socket.socket:
    door = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if os.name == "posix":  # on Windows this would let two servers share a port
            door.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        door.bind((address, port))
        door.listen(2048)
    except OSError as error:
        door.close()
        why = (
            "is in use, perhaps by Cardnight"
            if error.errno == errno.EADDRINUSE
            else f"cannot be used ({error.strerror})"
        )
        raise Refused(
            f"Port {port} {why}. Pick another from 1024 to 65535 with --port, or --port 0 for any "
            f"free one."
        ) from None
    return door


def server_config(app: ASGIApp) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        lifespan="off",
        log_level="warning",
        server_header=False,
        ws="websockets-sansio",
        ws_max_size=limits.MESSAGE_BYTES,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=2,
    )


class _MainServer(uvicorn.Server):
    """Says when it is stopping, so that long requests end themselves and are not cut off."""

    def __init__(self, config: uvicorn.Config, house: House) -> None:
        super().__init__(config)
        self._house = house

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._house.stopping = True
        await super().shutdown(sockets)


class SideServer(uvicorn.Server):
    """A server that leaves signals to whoever started it."""

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield


class _LanSwitch:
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
