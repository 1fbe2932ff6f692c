"""A room's WebSocket: each command is answered, and messages go out as they are queued."""

import asyncio
import logging
from collections import Counter
from contextlib import suppress

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from .. import limits
from ..evening import commands, members
from ..evening.state import Refused
from ..live.client import Client
from ..live.room import Room
from ..live.rooms import NoSuchRoom, Rooms
from .guard import Caller, caller_of

log = logging.getLogger("cardnight")

_GONE = (WebSocketDisconnect, RuntimeError, OSError)
_TRY_AGAIN_LATER = 1013


class Sockets:
    def __init__(self, rooms: Rooms) -> None:
        self._rooms = rooms
        self._open: Counter[str] = Counter()

    async def serve(self, socket: WebSocket) -> None:
        caller = caller_of(socket)
        await socket.accept()
        self._open[caller.address] += 1
        try:
            await self._sit(socket, caller, await self._admit(socket, caller))
        except Refused as refusal:
            kind = "closed" if isinstance(refusal, NoSuchRoom) else "trouble"
            with suppress(*_GONE):
                await socket.send_json({"type": kind, "reason": str(refusal)})
                await socket.close(_TRY_AGAIN_LATER)
        finally:
            self._open -= Counter([caller.address])

    async def _admit(self, socket: WebSocket, caller: Caller) -> Room:
        crowding = (
            not caller.local and self._open[caller.address] > limits.CONNECTIONS_FROM_AN_ADDRESS
        )
        if crowding or self._open.total() > limits.CONNECTIONS:
            raise Refused("This server has too many connections. Try again soon.")
        state = await self._rooms.state_of(
            socket.path_params["code"], caller.device, caller.address
        )
        room = await self._rooms.room(state.code)
        # Spectators may fill only half the places, so that players can always get back in.
        most = limits.CONNECTIONS_TO_A_ROOM // (1 if state.on_device(caller.device) else 2)
        if len(room.clients) >= most:
            raise Refused("Too many screens are open on this room. Close some and try again.")
        return room

    async def _sit(self, socket: WebSocket, caller: Caller, room: Room) -> None:
        device = None if "watch" in socket.query_params else caller.device
        client = Client(device, local=caller.local, base_url=caller.base_url)
        room.clients.append(client)
        writer = asyncio.create_task(self._write(socket, client))
        reader = asyncio.create_task(self._read(socket, client, room))
        try:
            await client.dropped.wait()
        finally:
            room.leave(client)
            writer.cancel()
            reader.cancel()

    @staticmethod
    async def _write(socket: WebSocket, client: Client) -> None:
        try:
            with suppress(*_GONE):
                while True:
                    await socket.send_text(await client.outbox.get())
        finally:
            client.dropped.set()

    async def _read(self, socket: WebSocket, client: Client, room: Room) -> None:
        bucket = limits.Bucket(limits.MESSAGES)
        try:
            # Shielded: a change that is being saved must be adopted too, even if the socket dies.
            await asyncio.shield(room.greet(client))
            while (message := await socket.receive())["type"] == "websocket.receive":
                text = message.get("text") or message.get("bytes") or ""
                client.send(await asyncio.shield(self._answer(room, client, text, bucket.take())))
        finally:
            client.dropped.set()

    async def _answer(
        self, room: Room, client: Client, text: str | bytes, allowed: bool
    ) -> dict[str, str]:
        try:
            command = commands.decode(text)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            return {
                "type": "refused",
                "id": "",
                "reason": f"That message is not understood: {error}.",
            }
        try:
            if not allowed:
                raise Refused(
                    f"That is over {limits.MESSAGES.per_second:g} messages a second. Slow down."
                )
            if isinstance(command, commands.OpenLan):
                await self._switch_lan(room, client, command.on)
            elif not isinstance(command, commands.Ping):
                await room.carry_out(client, command)
        except ValueError as refusal:
            return {"type": "refused", "id": command.id, "reason": str(refusal)}
        except Exception:
            log.exception("A fault in room %s", room.state.code)
            return {
                "type": "refused",
                "id": command.id,
                "reason": "Something went wrong in Cardnight.",
            }
        return {"type": "done", "id": command.id}

    async def _switch_lan(self, room: Room, client: Client, on: bool) -> None:
        members.need_host(room.state, client.device)
        switch = room.house.network.switch_lan
        if not client.local or switch is None:
            raise Refused("That can be done only at the computer that runs Cardnight.")
        await switch(on)
        for each in self._rooms.open.values():
            each.tell_room()
