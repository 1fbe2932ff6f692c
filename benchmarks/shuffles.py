"""Whether live shuffles are uniform by card and position, over many more than the tests make."""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from cardnight._core.chance import SystemChance

from support.shuffles import counts, is_uniform, p_values


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shuffles", type=int, default=500_000)
    shuffles, uniform = parser.parse_args().shuffles, True
    for at_a_time in (1, 5, 52):
        table = counts(SystemChance(), shuffles, at_a_time)
        whole, cell = p_values(table)
        uniform &= is_uniform(table)
        print(
            f"{shuffles:,} shuffles, drawn {at_a_time} at a time: p = {whole:.2f} for all cards "
            f"and positions, p <= {cell:.2f} for the worst pair."
        )
    return not uniform


if __name__ == "__main__":
    sys.exit(main())
