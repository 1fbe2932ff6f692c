"""A real scheduler and two worker processes, all on loopback."""

import json
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest
from distributed import Client

import cardnight
from cardnight._analysis.matchup import Matchup
from cardnight._analysis.simulation import simulate
from cardnight._analysis.workers import dask_cluster

from support.library import variant

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture
def cluster(tmp_path):
    """The scheduler's address, and the processes: the scheduler and then the workers."""
    file = tmp_path / "scheduler.json"
    with ExitStack() as stack:

        def start(role, *args):
            command = [sys.executable, "-m", f"distributed.cli.dask_{role}", *LOOPBACK, *args]
            process = subprocess.Popen([*command, "--scheduler-file", file], cwd=tmp_path)
            stack.callback(process.wait)
            stack.callback(process.kill)
            return process

        worker = ["worker", "--no-nanny", "--nthreads", "1", "--local-directory", tmp_path]
        started = [start("scheduler", "--port", "0"), start(*worker), start(*worker)]
        for _ in range(1200):
            if file.exists() and file.read_text().endswith("}"):
                break
            time.sleep(0.1)
        address = json.loads(file.read_text())["address"]
        with Client(address, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
        yield address, started


def test_losing_a_worker_changes_nothing_and_losing_the_scheduler_is_explained(cluster):
    address, (scheduler, doomed, _) = cluster
    matchup = Matchup.of(cardnight.load(variant("Typed"))._rules, ["easy"], 5)

    def kill_midway(process):
        return lambda done: done > 0 and process.kill()

    with dask_cluster(address) as workers:
        result = simulate(matchup, 2000, workers, kill_midway(doomed))
    assert doomed.wait(10) < 0 and result == simulate(matchup, 2000)
    with pytest.raises(ValueError, match="could not finish"), dask_cluster(address) as workers:
        simulate(matchup, 10**6, workers, kill_midway(scheduler))


def test_without_the_extra_the_way_to_get_it_is_given(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(ValueError, match=r"cardnight\[dask\]"), dask_cluster("127.0.0.1:0"):
        pass
