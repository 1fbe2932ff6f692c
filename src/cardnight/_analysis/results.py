"""What a simulation found. Every ``ci95`` is a 95% interval, low then high."""

from collections import Counter
from itertools import accumulate
from typing import Any

from msgspec import Struct

from cardnight._odds.margins import Interval, mean_error, rate_interval
from cardnight._poker.rules import Poker

from .matchup import Matchup, rules_of
from .tally import SeatTally, Sizes, Sums, Tally

_MOST_BINS = 24


class Estimate(Struct, frozen=True):
    mean: float
    ci95: Interval | None
    """None for a mean of fewer than two games."""


class Seat(Struct, frozen=True):
    bot: str
    mean_payoff: float
    ci95: Interval | None
    win_rate: float
    """A tie counts as a share of a win."""
    win_ci95: Interval
    tie_rate: float
    mean_score: float
    score_ci95: Interval | None


class Bin(Struct, frozen=True):
    least: int
    most: int
    share: float


class Spread(Estimate, frozen=True):
    """The median and the percentile are cut to two digits."""

    median: int
    percentile_95: int
    most: int
    bins: list[Bin]


class Share(Struct, frozen=True):
    name: str
    count: int
    rate: float
    ci95: Interval


class Simulation(Struct, frozen=True, kw_only=True):
    """A field that does not apply to the game is None or empty, as are all with no game played."""

    game: str
    name: str
    players: int
    options: dict[str, Any]
    """Those that are not at their defaults."""
    seed: int
    games: int
    stopped: bool
    """Whether it ended before all the games that were asked for."""
    abandoned: int
    """Games that would not end. No other figure counts them."""
    for_chips: bool
    seats: list[Seat]
    turn_score: Estimate | None
    """Of each game's first turn, to set beside the exact odds."""
    moves: Spread | None
    seconds: Spread | None
    deals: Spread | None
    pots: Spread | None
    """The largest of each game."""
    caps: list[Share]
    """The games in which each guts cap came into force, by its option's name."""
    winning_hands: list[Share]
    """Out of all deals, commonest first. A split pot has two."""


def summarise(matchup: Matchup, tally: Tally, *, stopped: bool) -> Simulation:
    rules, games = rules_of(matchup), tally.games
    runs_on = isinstance(rules, Poker) and (rules.plan.runs_on or tally.matches_capped)
    caps = {"max_match": tally.matches_capped, "max_deals": tally.last_deals}
    endings = sorted(tally.endings.items(), key=lambda ending: (-ending[1], ending[0]))
    seats = zip(matchup.bots, tally.seats, strict=True) if games else ()
    return Simulation(
        game=rules.sheet.id,
        name=rules.sheet.name,
        players=rules.players,
        options=dict(matchup.options),
        seed=matchup.seed,
        games=games,
        stopped=stopped,
        abandoned=tally.abandoned,
        for_chips=rules.for_chips,
        seats=[_seat(bot, seat, rules.for_chips) for bot, seat in seats],
        turn_score=_estimate(tally.turn_score) if tally.turn_score.count else None,
        moves=_spread(tally.moves),
        seconds=_spread(tally.seconds),
        deals=_spread(tally.deals),
        pots=_spread(tally.pots),
        caps=[_share(*cap, games) for cap in caps.items()] if runs_on and games else [],
        winning_hands=[_share(*ending, int(tally.deals.sums.total)) for ending in endings],
    )


def _seat(bot: str, tally: SeatTally, for_chips: bool) -> Seat:
    score, win, games = _estimate(tally.score), _estimate(tally.win), tally.win.count
    wins = Estimate(win.mean, interval := rate_interval(win.mean, games))
    payoff = score if for_chips else wins
    ties = tally.ties / games
    return Seat(bot, payoff.mean, payoff.ci95, win.mean, interval, ties, score.mean, score.ci95)


def _estimate(sums: Sums) -> Estimate:
    count, mean = sums.count, float(sums.total / sums.count)
    if count < 2:
        return Estimate(mean, None)
    variance = (count * sums.squares - sums.total**2) / (count * (count - 1))
    error = mean_error(float(variance), count)
    return Estimate(mean, (mean - error, mean + error))


def _share(name: str, count: int, among: int) -> Share:
    return Share(name, count, count / among, rate_interval(count / among, among))


def _spread(sizes: Sizes) -> Spread | None:
    if not (count := sizes.sums.count):
        return None
    values = sorted(sizes.rounded)
    running = list(zip(values, accumulate(map(sizes.rounded.__getitem__, values)), strict=True))
    median, high, top = (
        next(value for value, so_far in running if so_far >= share * count)
        for share in (0.5, 0.95, 0.99)
    )
    estimate = _estimate(sizes.sums)
    return Spread(estimate.mean, estimate.ci95, median, high, sizes.most, _bins(sizes, top))


def _bins(sizes: Sizes, top: int) -> list[Bin]:
    """Of one round width up to ``top``; the last also takes the few that are larger."""
    least, finest = min(sizes.rounded), 10 ** max(0, len(str(top)) - 2)
    widths = (finest * step for step in (1, 2, 5))
    width = next(width for width in widths if top // width - least // width < _MOST_BINS)
    last, counts = top // width, Counter[int]()
    for value, count in sizes.rounded.items():
        counts[min(value // width, last)] += count
    return [
        Bin(n * width, sizes.most if n == last else (n + 1) * width - 1, counts[n] / counts.total())
        for n in range(least // width, last + 1)
    ]
