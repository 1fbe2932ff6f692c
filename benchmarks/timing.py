"""Timing several libraries at the same work, in turns, so that any drift falls on them all."""

import statistics
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

OURS = "Cardnight"

Batch = Callable[[], int]
"""Does a few milliseconds of work, and returns how many units that was.

If it has a method `prepare`, that is called before each batch, and is not timed.
"""


@dataclass(frozen=True)
class Work:
    title: str
    unit: str
    batches: Mapping[str, Batch]
    """By library, ours first."""
    targets: Mapping[str, float] = field(default_factory=dict)
    """By peer, how many times faster we mean to be; under our own name, a rate."""
    remark: Callable[[str], str] = lambda library: ""
    """Anything else to say of a library, once it has been timed."""


def rate(batch: Batch, seconds: float) -> float:
    """Units a CPU second."""
    prepare = getattr(batch, "prepare", lambda: None)
    done = spent = 0
    while spent < seconds:
        prepare()
        began = time.process_time()
        done += batch()
        spent += time.process_time() - began
    return done / spent


def median_rates(work: Work, passes: int, seconds: float) -> dict[str, float]:
    """The first pass of each library is not counted: in it, tables that are built lazily fill."""
    rates = [
        {library: rate(batch, seconds) for library, batch in work.batches.items()}
        for _ in range(1 + passes)
    ]
    return {library: statistics.median(each[library] for each in rates[1:]) for library in rates[0]}


def report(work: Work, passes: int, seconds: float) -> None:
    rates = median_rates(work, passes, seconds)
    print(f"\n{work.title}: {work.unit} a CPU second")
    for library, measured in rates.items():
        score = measured if library == OURS else rates[OURS] / measured
        ratio = "" if library == OURS else f"{score:.2f}×"
        target = work.targets.get(library)
        verdict = f"{'meets' if score >= target else 'MISSES'} {target:,}" if target else ""
        print(f"  {library:<10}{measured:>12,.0f}{ratio:>9}  {verdict:<18}{work.remark(library)}")
