"""Where batches of games are played: in this process, on this machine's cores, or on Dask."""

import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from typing import Any, Protocol

from msgspec import Struct

from cardnight._core.limits import JOBS

from .matchup import Matchup
from .tally import Tally, play_batch

_CONNECT_SECONDS = 10


class Pending(Protocol):
    def result(self, timeout: float) -> Tally:
        """Raises TimeoutError if it is not ready in time."""


class Workers(Struct, frozen=True):
    count: int
    submit: Callable[[Matchup, range], Pending]


class _Deferred(Struct, frozen=True):
    matchup: Matchup
    numbers: range

    def result(self, timeout: float) -> Tally:
        return play_batch(self.matchup, self.numbers)


class _Remote(Struct, frozen=True):
    client: Any
    future: Any

    def result(self, timeout: float) -> Tally:
        from distributed import wait  # noqa: PLC0415

        # Dask's own timeout covers the download too, which on a slow link would never finish.
        with self.client.as_current():
            wait(self.future, timeout)
        tally: Tally = self.future.result()
        return tally


THIS_PROCESS = Workers(1, _Deferred)


def all_cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, 61 if os.name == "nt" else JOBS[-1])  # Windows can wait on no more


@contextmanager
def processes(jobs: int) -> Iterator[Workers]:
    if jobs not in JOBS:
        raise ValueError(f"Run {JOBS[0]} to {JOBS[-1]} jobs, not {jobs}.")
    if jobs == 1:
        yield THIS_PROCESS
        return
    context = multiprocessing.get_context("spawn")  # forking is unsafe beside threads
    far_end, lifeline = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(jobs, context, initializer=_enlist, initargs=(far_end,))

    def submit(matchup: Matchup, numbers: range) -> Future[Tally]:
        with _interrupts_held():
            return pool.submit(play_batch, matchup, numbers)

    try:
        yield Workers(jobs, submit)
    except BrokenProcessPool:
        raise ValueError("A worker process was killed. Try again, with fewer jobs.") from None
    finally:
        lifeline.close()
        pool.shutdown()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A process that starts now inherits this, so Ctrl-C cannot catch it before it is ready."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _enlist(lifeline: Connection) -> None:
    """A worker ends the moment its parent lets go or dies, even in the middle of a long game."""

    def follow() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow, daemon=True).start()


@contextmanager
def dask_cluster(address: str) -> Iterator[Workers]:
    """The scheduler gives a lost worker's batches to another."""
    try:
        from distributed import Client, KilledWorker  # noqa: PLC0415  (an extra)
    except ImportError:
        raise ValueError("A scheduler needs Dask: pip install 'cardnight[dask]'") from None
    logging.getLogger("distributed").setLevel(logging.CRITICAL)  # each failure is raised as well
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise ValueError(f"No Dask scheduler answers at {address!r:.80}.") from None

    def submit(matchup: Matchup, numbers: range) -> _Remote:
        return _Remote(client, client.submit(play_batch, matchup, numbers, pure=False))

    with client:
        try:
            client.wait_for_workers(1, timeout=_CONNECT_SECONDS)
        except TimeoutError:
            raise ValueError(f"The Dask scheduler at {address} has no workers.") from None
        threads = sum(client.nthreads().values())
        try:
            yield Workers(threads, submit)
        except (CancelledError, KilledWorker, ImportError) as error:
            raise ValueError(
                f"The Dask cluster at {address} could not finish. Is it running, with this version "
                f"of Cardnight on the scheduler and on every worker? ({error!r:.120})"
            ) from None
