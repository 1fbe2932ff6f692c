"""Worker processes: bounded, replaced when they die, and gone when the server is."""

import asyncio
import os
import signal
import subprocess
import sys
from contextlib import closing
from functools import partial
from operator import truediv
from queue import SimpleQueue

import pytest

from cardnight._server.limits import PoolSize
from cardnight._server.state import Refused, TooOften
from cardnight._server.workers import Pool, WorkFailed

from support import chores
from support.server import PATIENCE

pytestmark = pytest.mark.skipif(os.name != "posix", reason="uses signals and niceness")


@pytest.fixture
def pool():
    with closing(Pool(PoolSize(processes=1, waiting=1, seconds=PATIENCE, niceness=1))) as pool:
        yield pool


def test_a_pool_outlasts_whatever_its_work_does(pool):
    def run(work):
        return asyncio.run(pool.run(work))

    first, niceness = run(chores.chatter)
    assert first != os.getpid() and niceness == min(os.nice(0) + 1, 19)
    with pytest.raises(Refused, match="invalid literal"):
        run(partial(int, "x"))
    with pytest.raises(WorkFailed, match="ZeroDivisionError"):
        run(partial(truediv, 1, 0))
    assert run(os.getpid) == first
    os.kill(first, signal.SIGKILL)
    assert run(os.getpid) != first
    with pytest.raises(WorkFailed, match="died"):
        run(chores.die)


def test_the_queue_is_bounded_and_cancelled_work_is_killed(pool):
    async def crowd():
        news = SimpleQueue()
        spinning = asyncio.create_task(pool.follow(chores.spin, news.put))
        spinner = await asyncio.to_thread(news.get, timeout=PATIENCE)
        waiting = asyncio.create_task(pool.run(os.getpid))
        await asyncio.sleep(0)
        with pytest.raises(TooOften):
            await pool.run(os.getpid)
        spinning.cancel()
        assert await waiting != spinner
        with pytest.raises(ProcessLookupError):
            os.kill(spinner, 0)

    asyncio.run(crowd())


def test_work_that_overruns_is_killed():
    with closing(Pool(PoolSize(1, 0, 0.05, 0))) as pool, pytest.raises(WorkFailed, match="over"):
        asyncio.run(pool.follow(chores.spin, lambda news: None))


def test_a_busy_worker_ends_when_its_parent_is_killed():
    script = (
        f"import asyncio, sys; sys.path[:] = {sys.path!r}\n"
        "from cardnight._server.workers import Workers; from support.chores import spin\n"
        "asyncio.run(Workers().normal_bots.follow(spin, lambda pid: print(pid, flush=True)))"
    )
    parent = subprocess.Popen(
        [sys.executable, "-c", script], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    )
    assert int(parent.stdout.readline())
    parent.kill()
    # The worker shares its parent's standard error, which closes only when both have ended.
    assert parent.communicate(timeout=PATIENCE) == (b"", b"")
