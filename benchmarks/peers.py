"""Cardnight beside the libraries that its users would pick instead, through their public calls.

python3 run.py benchmark [WORDS]    with WORDS, only the work that has them in its title
CARDNIGHT_COMPILE=0 in the environment measures the engine as plain Python.
"""

import argparse
from itertools import chain

from peers_cloning import cloning
from peers_playing import playing
from peers_ranking import ranking
from peers_simulating import TITLE, report_two_cores
from timing import report

from cardnight._core import position

if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("words", nargs="?", default="")
    parser.add_argument("--passes", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=1.0, help="CPU time of one pass")
    args = parser.parse_args()
    print(
        f"Cardnight's engine is "
        f"{'plain Python' if position.__file__.endswith('.py') else 'compiled'}."
    )
    for work in chain(playing(), ranking(), cloning()):
        if args.words.lower() in work.title.lower():
            report(work, args.passes, args.seconds)
    if args.words.lower() in TITLE.lower():
        report_two_cores(min(3, args.passes), 15 * args.seconds)
