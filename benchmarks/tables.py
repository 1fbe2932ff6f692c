"""How long a move takes at one table, with and without full tables of hard bots beside it.

It starts a server of its own on loopback, and stops it. The two conditions take turns, so that
other work on the machine falls on both alike.
"""

import os
import statistics
import sys
import tempfile
import threading
import time
from contextlib import contextmanager, nullcontext
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from support.process import ServerProcess
from support.server import offers

ROUNDS, MOVES = 5, 60
GAP_SECONDS = 0.12  # keeps under the limit on a socket's messages
BOT_TABLES, BOTS = 8, 9
"""Bots pause as people do, so it takes several tables to keep their workers from ever resting."""


@contextmanager
def playing(hosts, made):
    """Keeps the bots' tables dealt, and adds the moves that they make to ``made``."""
    stop, turns = threading.Event(), {}

    def keep_dealing():
        while not stop.is_set():
            for host in hosts:
                host.keep_dealt()
                turns[host.code, host.table["game"]] = host.table["turn"]
            stop.wait(1)

    dealer = threading.Thread(target=keep_dealing)
    dealer.start()
    try:
        time.sleep(1.5)
        yield
    finally:
        stop.set()
        dealer.join()
        for host in hosts:
            host.attempt("Void", number=host.room["played"])
        made.append(sum(turns.values()))
        time.sleep(1.5)


def latencies(player):
    """From sending a move until it has been saved and confirmed, in milliseconds."""
    for _ in range(MOVES):
        if player.until(lambda t: t["view"]["result"] or offers(t))["view"]["result"]:
            player.deal()
        fields = player.move_fields("draw")
        time.sleep(GAP_SECONDS)
        began = time.perf_counter()
        player.do("Move", **fields)
        yield (time.perf_counter() - began) * 1000


def main(folder):
    times, made = {"alone": [], "beside hard bots": []}, []
    with ServerProcess(folder) as server:
        player = server.guest().open("total-50", "bots", players="1").enter()
        hosts = [server.table_of_bots(BOTS) for _ in range(BOT_TABLES)]
        for _ in range(ROUNDS):
            for name, taken in times.items():
                with nullcontext() if name == "alone" else playing(hosts, made):
                    taken.extend(latencies(player))
    for name, taken in times.items():
        cuts = statistics.quantiles(taken, n=100)
        print(f"{name}: median {cuts[49]:.1f} ms, 95% {cuts[94]:.1f} ms, 99% {cuts[98]:.1f} ms")
    print(f"{ROUNDS * MOVES} moves each; the bots made {sum(made)}; load {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(scratch)
