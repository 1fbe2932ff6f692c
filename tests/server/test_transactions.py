"""Work that arrives together shares a commit, and nothing else."""

import asyncio
import sqlite3
import threading
from contextlib import closing
from functools import partial

from cardnight._server.storage.transactions import Transactions


def run_together(*numbers):
    """Each one's outcome, the numbers that were stored, and how many commits it took."""
    statements, entered, queued = [], threading.Event(), threading.Event()

    def insert(number):
        database.execute("INSERT INTO numbers VALUES (?)", (number,))
        return 12 // number

    async def together():
        with closing(Transactions(database)) as transactions:
            first = asyncio.create_task(transactions.run(lambda: (entered.set(), queued.wait())))
            await asyncio.to_thread(entered.wait)
            jobs = [transactions.run(partial(insert, number)) for number in numbers]
            outcomes = asyncio.gather(*jobs, return_exceptions=True)
            await asyncio.sleep(0)
            queued.set()
            await first
            return await outcomes

    with closing(sqlite3.connect(":memory:", check_same_thread=False)) as database:
        database.execute("CREATE TABLE numbers (n)")
        database.set_trace_callback(statements.append)
        outcomes = asyncio.run(together())
        stored = [n for (n,) in database.execute("SELECT n FROM numbers")]
    return outcomes, stored, statements.count("COMMIT")


def test_what_waits_for_one_commit_shares_the_next():
    assert run_together(1, 2, 3) == ([12, 6, 4], [1, 2, 3], 1)


def test_work_that_fails_is_undone_alone():
    (first, failure, last), stored, _ = run_together(1, 0, 3)
    assert (first, type(failure), last, stored) == (12, ZeroDivisionError, 4, [1, 3])
