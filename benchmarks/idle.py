"""What rooms cost when nobody is in them: 100,000 stored games, and tables that everyone has left.

It starts a server of its own on loopback, and stops it.
"""

import asyncio
import sqlite3
import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from cardnight._server import limits
from cardnight._server.connections import allow_many_files
from cardnight._server.storage.database import FILE_NAME

from support.crowd import GAMES, crowd
from support.faults import come_back
from support.process import ServerProcess

STORED_GAMES, GAMES_IN_A_ROOM = 100_000, 5
TABLES, WAVES = 500, 3
COPIES = (
    "INSERT INTO rooms SELECT :new, updated, json_set(state, '$.code', :new) FROM rooms "
    "WHERE code = :old",
    "INSERT INTO devices SELECT :new, device FROM devices WHERE room = :old",
    "INSERT INTO games SELECT :new, number, record, film FROM games WHERE room = :old",
)


async def play_evenings(server):
    async def play(table):
        while len(table.acknowledged) < GAMES_IN_A_ROOM or not table.over:
            await table.step()
            await asyncio.sleep(0.02)

    async with crowd(server.url, len(GAMES)) as tables:
        await asyncio.gather(*map(play, tables))
    return tables


def multiply(folder, tables):
    with closing(sqlite3.connect(folder / FILE_NAME)) as data, data:
        for n in range(len(tables), STORED_GAMES // GAMES_IN_A_ROOM):
            for statement in COPIES:
                data.execute(statement, {"old": tables[n % len(tables)].code, "new": f"{n:06}"})
        return data.execute("SELECT count(*) FROM games").fetchone()[0]


def milliseconds(work, times=5):
    def once(n):
        began = time.perf_counter()
        work(n)
        return (time.perf_counter() - began) * 1000

    return f"{statistics.median(map(once, range(times))):.0f} ms"


def time_pages(server, tables, codes):
    def page(path):
        return milliseconds(lambda _: guest.http.get(path).raise_for_status())

    def start(_):
        server.restart()
        server.guest().http.get("/").raise_for_status()

    print(f"  from the command to the first page: {milliseconds(start)}")
    guest = server.guest(**tables[0].host.cookie)
    print(f"  the catalogue: {page('/')}; a browser's own rooms: {page('/rooms')}")
    print(f"  a new room: {milliseconds(lambda _: guest.open('bullet'))}")
    print(f"  entering a stored room: {milliseconds(lambda n: guest.enter(codes[n]))}")
    guest.hang_up()


def stored_games(server):
    tables = asyncio.run(play_evenings(server))
    print(f"{len(tables) * GAMES_IN_A_ROOM} stored games")
    time_pages(server, tables, [table.code for table in tables])
    server.kill()
    count = multiply(server.folder, tables)
    print(f"{count:,} stored games, in {(server.folder / FILE_NAME).stat().st_size / 1e6:.0f} MB")
    server.start()
    time_pages(server, tables, [f"{n:06}" for n in range(1000, 1005)])


async def waves(server):
    """Python keeps the memory that it frees, so it shows in the next wave needing none."""
    for wave in range(1, WAVES + 1):
        async with crowd(server.url, TABLES) as tables:
            await asyncio.gather(*(table.move() for table in tables))
            print(f"wave {wave} of {TABLES} tables: {server.megabytes():.0f} MB", flush=True)
        await asyncio.sleep(limits.IDLE_SECONDS + 2)
    began = time.perf_counter()
    await come_back(server, tables[0])
    print(f"a table that had left memory is back in {(time.perf_counter() - began) * 1000:.0f} ms")
    await tables[0].move()
    await tables[0].hang_up()


if __name__ == "__main__":
    allow_many_files()
    with tempfile.TemporaryDirectory() as folder, ServerProcess(folder) as server:
        stored_games(server)
        asyncio.run(waves(server))
