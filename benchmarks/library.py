"""How quick the catalogue is with a thousand variants in the library."""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from cardnight._library.catalogue import catalogue

VARIANTS = 1_000
PASSES = 7


def variant(number):
    parent = 10_000 + number // 4
    return (
        f"Variant {number} (#{10_000 + number})\nAlso known as: Game {number}\nTags: draw, wilds\n"
        f"Parent: Variant {parent - 10_000} (#{parent})\n\n"
        "1. Deal three cards each.\n2. Bet.\n3. Deuces are wild.\n4. High hand wins.\n"
    )


def median_seconds(work):
    times = []
    for _ in range(PASSES):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def main(folder):
    def run(*args):
        command = [sys.executable, "-m", "cardnight", "--data", folder, *args]
        subprocess.run(command, check=True, capture_output=True)

    print(f"games, with no library: {median_seconds(lambda: run('games')):.2f} s")
    (folder / "all.txt").write_text("\n".join(map(variant, range(1, VARIANTS + 1))))
    run("import", folder / "all.txt")
    for args in (["games"], ["games", "--tree"], ["games", "variant", "77"], ["rules", "#10500"]):
        print(f"{' '.join(args)}: {median_seconds(lambda args=args: run(*args)):.2f} s")
    search = median_seconds(lambda: catalogue(folder).search("variant 77"))
    print(f"a search in a running server: {search * 1000:.1f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
