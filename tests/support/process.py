"""The real command in a process of its own, so that it can be killed."""

import re
import subprocess
import sys

import psutil

from .server import Guest, Venue


class ServerProcess(Venue):
    def __init__(self, folder, *args):
        self.folder, self.args, self.port = folder, args, 0
        self.start()

    def start(self):
        command = [
            sys.executable,
            "-m",
            "cardnight",
            "serve",
            "--no-browser",
            "--data",
            self.folder,
        ]
        self._process = subprocess.Popen(
            [*command, "--port", str(self.port), *self.args], stdout=subprocess.PIPE, text=True
        )
        self.url, self.port = re.search(
            r"(http://[\d.]+:(\d+))", self._process.stdout.readline()
        ).groups()

    @property
    def pid(self):
        return self._process.pid

    def workers(self):
        return psutil.Process(self.pid).children(recursive=True)

    def megabytes(self):
        """Resident, in all its processes."""
        processes = [psutil.Process(self.pid), *self.workers()]
        return sum(process.memory_info().rss for process in processes) / 1e6

    def cpu_seconds(self):
        return sum(psutil.Process(self.pid).cpu_times()[:2])

    def kill(self):
        self._process.kill()
        self._process.communicate()

    def guest(self):
        return Guest(self.url)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.kill()
