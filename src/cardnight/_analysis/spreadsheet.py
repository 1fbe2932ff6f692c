"""Simulations as CSV, one figure to a row."""

import csv
import io
from collections.abc import Iterator, Sequence

from cardnight._odds.margins import Interval

from .results import Simulation
from .simulation_document import label

_HEADER = ("game", "players", "measure", "seat", "detail", "value", "ci95_low", "ci95_high")
_Figure = tuple[str, int | None, str, float, Interval | None]


def as_csv(runs: Sequence[Simulation]) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_HEADER)
    for run in runs:
        game = _inert(label(run))
        for measure, seat, detail, value, interval in _figures(run):
            low, high = interval or (None, None)
            writer.writerow([game, run.players, measure, seat, _inert(detail), value, low, high])
    return text.getvalue()


def _inert(text: str) -> str:
    """Unless it starts with a letter, text could be run as a formula, or ``7/27`` made a date."""
    return text if not text or text[0].isalpha() else f"'{text}"


def _figures(run: Simulation) -> Iterator[_Figure]:
    for name in ("games", "abandoned", "seed"):
        yield name, None, "", getattr(run, name), None
    for number, seat in enumerate(run.seats):
        yield "mean_payoff", number, seat.bot, seat.mean_payoff, seat.ci95
        yield "win_rate", number, seat.bot, seat.win_rate, seat.win_ci95
        yield "tie_rate", number, seat.bot, seat.tie_rate, None
        yield "mean_score", number, seat.bot, seat.mean_score, seat.score_ci95
    if run.turn_score:
        yield "turn_score", None, "mean", run.turn_score.mean, run.turn_score.ci95
    for name in ("moves", "seconds", "deals", "pots"):
        if spread := getattr(run, name):
            yield name, None, "mean", spread.mean, spread.ci95
            for detail in ("median", "percentile_95", "most"):
                yield name, None, detail, getattr(spread, detail), None
    for name, shares in (("caps", run.caps), ("winning_hands", run.winning_hands)):
        yield from ((name, None, share.name, share.rate, share.ci95) for share in shares)
