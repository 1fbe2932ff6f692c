"""A room in memory. Every change is made on a copy, saved, and only then adopted and told."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from msgspec import Struct

from cardnight._core import record
from cardnight._core.chance import Chance, SystemChance
from cardnight._core.events import oldest_first
from cardnight._core.moves import IllegalMove
from cardnight._core.position import Position
from cardnight._library.catalogue import Entry, shipped
from cardnight._poker.variant import Variant

from ..evening import commands, dealing, members, proposals
from ..evening.state import Refused, RoomState
from ..network import Network
from ..storage import film
from ..storage.store import Change, Step, StorageError, Store
from ..work.pools import Workers
from ..work.thinking import Search
from . import messages
from .client import Client
from .library import Library
from .sitting import Sitting

log = logging.getLogger("cardnight")


class House(Struct):
    """What all rooms share."""

    store: Store
    network: Network
    library: Library
    workers: Workers
    chance: Callable[[], Chance] = SystemChance
    pace: float = 1.0
    stopping: bool = False

    async def open_game(self, state: RoomState, name: str) -> Entry:
        """One that was typed for this room, or else one from the catalogue."""
        proposal = proposals.find(state, name)
        return await (proposals.opened(proposal) if proposal else self.library.open(name))


class Room:
    def __init__(self, house: House, state: RoomState, chosen: Entry) -> None:
        self.house = house
        self.state = state
        self.chosen = chosen
        """The next game, with its rules read."""
        self.sitting: Sitting | None = None
        self.search: Search | None = None
        self.clients: list[Client] = []
        self.lock = asyncio.Lock()
        self.changed = asyncio.Event()
        self.deleted = False
        self._host_last_here = time.monotonic()

    @property
    def connected(self) -> set[str | None]:
        return {client.device for client in self.clients} - {None}

    async def resume(self) -> None:
        """Bring back the latest game. If today's rules play it differently, void it alone."""
        played = self.state.latest
        if played is None or played.status == "void":
            return
        stored = await self.house.store.game(self.state.code, played.number)
        try:
            position = await asyncio.to_thread(
                lambda: record.replay(shipped().rules_of(stored.record), stored.record)
            )
            if position.over != (played.status == "finished"):
                raise ValueError("It ends at another point.")
        except Exception:
            log.exception("Game %s of room %s does not replay", played.number, self.state.code)
            if played.status == "playing":
                await self._void(played.number, "the rules have been corrected since it began")
            return
        position.table.stills = ()
        self.sitting = Sitting(
            played.number, position, time.monotonic(), self._pace, stored.move_ids
        )

    async def greet(self, client: Client) -> None:
        """Tell a new client everything. Coming back sends any stand-in away."""
        mine = self.state.on_device(client.device)
        try:
            if any(member.stand_in for member in mine):
                async with self.lock, self.editing() as state:
                    for member in state.on_device(client.device):
                        members.stand_in(state, member, on=False)
                return
        except Refused as error:
            client.send({"type": "trouble", "reason": str(error)})
        self.tell_room()
        self.tell_table([client])

    def leave(self, client: Client) -> None:
        self.clients.remove(client)
        if members.is_host(self.state, client.device):
            self._host_last_here = time.monotonic()
        self.tell_room()
        self.changed.set()

    async def carry_out(self, client: Client, command: commands.Command) -> None:
        """Raises ValueError, with the reason, if the command is refused."""
        now, device = time.monotonic(), client.device
        if device is None:
            raise Refused(
                "This screen is only watching. To play, open the room's link with cookies on."
            )
        async with self.lock:
            if isinstance(command, commands.MemberCommand):
                async with self.editing() as state:
                    members.carry_out(state, device, command)
            elif isinstance(command, commands.SettingCommand):
                async with self.editing() as state:
                    dealing.carry_out(state, self.chosen, device, command)
            elif isinstance(command, commands.Choose):
                dealing.need_dealer(self.state, device)
                game = await self.house.open_game(self.state, command.game)
                await self._choose(self.state.copy(), game)
            elif isinstance(command, commands.Withdraw):
                async with self.editing() as state:
                    proposals.withdraw(state, device, command.game)
            elif isinstance(command, commands.GameCommand):
                await self._game_command(device, command, now)
            elif isinstance(command, commands.TakeOver):
                here = members.host_is_here(self.state, self.connected)
                async with self.editing() as state:
                    away = 0 if here else now - self._host_last_here
                    members.take_over(state, device, local=client.local, host_away=away)
            elif isinstance(command, commands.Look):
                client.looking = command.seat
                self.tell_table([client])

    async def propose(self, device: str | None, variant: Variant) -> None:
        """From someone who may choose the next game, it is their choice too."""
        async with self.lock:
            state = self.state.copy()
            game = proposals.propose(state, device, variant)
            await self._choose(state, game if dealing.may_deal(state, device) else self.chosen)

    async def _choose(self, state: RoomState, game: Entry) -> None:
        state.choice = game.id
        await self._save(Change(state.code, state))
        self.chosen = game
        self._adopt(state)

    @asynccontextmanager
    async def editing(self) -> AsyncIterator[RoomState]:
        """Change a copy of the state; unless that raises, it is saved and told. Hold the lock."""
        state = self.state.copy()
        yield state
        await self._save(Change(state.code, state))
        self._adopt(state)

    async def _game_command(self, device: str, command: commands.GameCommand, now: float) -> None:
        state, sitting = self.state, self.sitting
        match command:
            case commands.Move():
                await self._move(device, command, now)
            case commands.Deal(number):
                dealing.need_dealer(state, device)
                if number == len(state.games) + 1:
                    await self.deal()
            case commands.Void(number):
                members.need_host(state, device)
                await self._void(number, "the host voided it")
            case commands.LastDeal():
                members.need_host(state, device)
                await self.play(lambda position: position.intervene("last deal"))
            case commands.Continue():
                if (
                    sitting
                    and sitting.live.holding
                    and messages.may_continue(state, sitting, device)
                ):
                    sitting.live.release(now)
                    self.tell_table()

    async def deal(self) -> None:
        state = self.state.copy()
        rules = dealing.open_game(state, self.chosen)
        position = Position.start(rules, self.house.chance(), watched=True)
        dealing.check_devices(state, position)
        await self._save_whole(state, position)
        self.sitting = Sitting(len(state.games), position, time.monotonic(), self._pace)
        self._adopt(state)

    async def _move(self, device: str, command: commands.Move, now: float) -> None:
        sitting = self.sitting
        if sitting is None or command.game != sitting.number:
            raise Refused("That game is over.")
        if command.seat not in sitting.seats_of(self.state, device):
            raise Refused("That is not your seat.")
        move_id = f"{command.seat}/{command.id[:64]}" if command.id else None
        if move_id and move_id in sitting.move_ids:
            return
        if sitting.live.holding or (
            command.turn != sitting.turn and not sitting.position.rules.real_time
        ):
            raise Refused("The table has moved on, so that move was not made again.")
        at = sitting.live.game_time(now)
        await self.play(lambda position: position.apply(command.seat, command.move, at), move_id)
        if (member := sitting.members(self.state)[command.seat]).stand_in:
            # The move itself is saved by now, and must not be reported as refused.
            with suppress(StorageError):
                async with self.editing() as state:
                    members.stand_in(state, state.member(member.id), on=False)

    async def play(self, act: Callable[[Position], None], move_id: str | None = None) -> None:
        """Change the game. A fault in its rules voids this game and harms nothing else."""
        sitting = self.sitting
        if sitting is None:
            raise Refused("No game is being played.")
        position = sitting.position.copy()
        try:
            act(position)
        except IllegalMove:
            raise
        except Exception:
            await self.abandon()
            return
        if position.over:
            state = self.state.copy()
            dealing.close_game(state, position)
            await self._save_whole(state, position)
            sitting.adopt(position, move_id, time.monotonic())
            self._adopt(state)
        else:
            events = record.storable(
                oldest_first(position.table.history, sitting.position.table.history)
            )
            step = Step(len(sitting.move_ids), move_id, events)
            await self._save(Change(self.state.code, number=sitting.number, step=step))
            sitting.adopt(position, move_id, time.monotonic())
            self.tell_table()

    async def abandon(self) -> None:
        """Call while handling an exception from the game."""
        log.exception("A fault in room %s", self.state.code)
        if playing := self.state.playing:
            await self._void(playing.number, "something went wrong in Cardnight")
        self.sitting = None

    async def _void(self, number: int, why: str) -> None:
        async with self.editing() as state:
            dealing.void(state, state.played(number), why)

    async def _save_whole(self, state: RoomState, position: Position) -> None:
        written, shot = record.record_of(position), None
        if position.over:
            if state.playing:  # over at the deal
                dealing.close_game(state, position)
            shot = await asyncio.to_thread(film.shoot, position.rules, written)
        await self._save(Change(state.code, state, len(state.games), record=written, film=shot))

    async def _save(self, change: Change) -> None:
        if self.deleted:
            raise StorageError("This room has been deleted.")
        await self.house.store.save(change)

    @property
    def _pace(self) -> float:
        return self.house.pace * dealing.PACES[self.state.pace]

    def _adopt(self, state: RoomState) -> None:
        self.state = state
        if self.sitting and state.played(self.sitting.number).status == "void":
            self.sitting = None
        if self.sitting:
            self.sitting.live.pace = self._pace
        self.tell_room()
        self.tell_table()

    def tell_room(self) -> None:
        sheet, connected, network = self.chosen.sheet, self.connected, self.house.network
        for client in self.clients:
            client.send(messages.room_message(self.state, sheet, client, connected, network))

    def tell_table(self, clients: list[Client] | None = None) -> None:
        self.changed.set()
        if self.sitting is None:
            for client in clients or self.clients:
                client.send({"type": "no table"})
            return
        now = time.monotonic()
        clocks = self.sitting.turn_clocks(self.state, self.connected, now)
        try:
            for client in clients or self.clients:
                client.send(messages.table_message(self.state, self.sitting, client, clocks, now))
        except Exception:
            log.exception("The table of room %s cannot be drawn", self.state.code)
            self.sitting = None
            self.tell_table()
            self.tell_trouble("Something went wrong in showing this game. The host can void it.")

    def tell_trouble(self, reason: str) -> None:
        for client in self.clients:
            client.send({"type": "trouble", "reason": reason})
