"""Running totals over games. They are exact, so it cannot matter how the games were divided up."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from msgspec import Struct, field, structs

from cardnight._core.events import Paid, Said, oldest_first
from cardnight._poker.play.pots import MATCH_CAPPED
from cardnight._poker.play.showing import sides_won
from cardnight._poker.table import PokerTable
from cardnight._poker.values.appraisal import hand_of

from .matchup import Matchup, rules_of
from .playing import PlayedGame, play

NO_SHOWDOWN = "won without showing"
NO_WINNER = "nobody won"


class Sums(Struct):
    """Enough for a mean and its variance."""

    count: int = 0
    total: int | Fraction = 0
    squares: int | Fraction = 0

    def note(self, value: int | Fraction) -> None:
        self.count += 1
        self.total += value
        self.squares += value * value

    def __add__(self, other: "Sums") -> "Sums":
        return Sums(
            self.count + other.count, self.total + other.total, self.squares + other.squares
        )


class Sizes(Struct):
    """Whole numbers, counted by their first two digits so that memory stays level."""

    sums: Sums = field(default_factory=Sums)
    most: int = 0
    rounded: Counter[int] = field(default_factory=Counter)

    def note(self, value: int) -> None:
        self.sums.note(value)
        self.most = max(self.most, value)
        self.rounded[value - value % 10 ** max(0, len(str(value)) - 2)] += 1

    def __add__(self, other: "Sizes") -> "Sizes":
        most = max(self.most, other.most)
        return Sizes(self.sums + other.sums, most, self.rounded + other.rounded)


class SeatTally(Struct):
    score: Sums = field(default_factory=Sums)
    win: Sums = field(default_factory=Sums)
    """One a game, shared among its winners."""
    ties: int = 0

    def __add__(self, other: "SeatTally") -> "SeatTally":
        return SeatTally(self.score + other.score, self.win + other.win, self.ties + other.ties)


class Tally(Struct):
    seats: list[SeatTally]
    games: int = 0
    abandoned: int = 0
    turn_score: Sums = field(default_factory=Sums)
    moves: Sizes = field(default_factory=Sizes)
    seconds: Sizes = field(default_factory=Sizes)
    deals: Sizes = field(default_factory=Sizes)
    pots: Sizes = field(default_factory=Sizes)
    matches_capped: int = 0
    last_deals: int = 0
    endings: Counter[str] = field(default_factory=Counter)
    """Deals, by the kind of hand that won."""

    @classmethod
    def empty(cls, matchup: Matchup) -> "Tally":
        return cls([SeatTally() for _ in matchup.bots])

    def __add__(self, other: "Tally") -> "Tally":
        seats = [mine + theirs for mine, theirs in zip(self.seats, other.seats, strict=True)]
        pairs = zip(structs.astuple(self)[1:], structs.astuple(other)[1:], strict=True)
        return Tally(seats, *(mine + theirs for mine, theirs in pairs))

    def note(self, game: PlayedGame) -> None:
        table = game.position.table
        if not game.position.over:
            self.abandoned += 1
            return
        self.games += 1
        self.moves.note(game.moves)
        share = Fraction(1, len(table.winners)) if table.winners[1:] else 1
        for seat, tally in enumerate(self.seats):
            tally.score.note(table.scores[seat])
            tally.win.note(share if seat in table.winners else 0)
            tally.ties += seat in table.winners and len(table.winners) > 1
        if game.first_turn_score is not None:
            self.turn_score.note(game.first_turn_score)
        if game.position.rules.real_time:
            self.seconds.note(round(table.now))
        if isinstance(table, PokerTable):
            self._note_poker(table)

    def _note_poker(self, table: PokerTable) -> None:
        pot = largest = capped = 0
        for event in oldest_first(table.history):
            if type(event) is Paid:
                pot += event.chips
                largest = max(largest, pot)
            elif type(event) is Said:
                capped |= event.template == MATCH_CAPPED
        self.pots.note(largest)
        self.deals.note(table.deal_number)
        self.matches_capped += capped
        self.last_deals += table.last_deal
        moments = [*(still.table for still in table.stills or ()), table]
        ends = {each.deal_number: each for each in moments if isinstance(each, PokerTable)}
        for end in ends.values():
            self.endings.update(_winning_hands(end))


def _winning_hands(table: PokerTable) -> Iterator[str]:
    if not table.revealed or not table.live:
        yield NO_SHOWDOWN if len(table.live) == 1 else NO_WINNER
        return
    hands = {
        side: {seat: hand_of(table, seat, table.plan.contest(side)) for seat in table.live}
        for side in table.sides
    }
    won = sides_won(table, hands, table.live)
    for side, winners in won:
        name = "the split" if side == "split" else hands[side][winners[0]].name
        yield f"{name} (low)" if side == "low" and table.plan.sides != ("low",) else name
    if not won:
        yield NO_WINNER


def play_batch(matchup: Matchup, numbers: range) -> Tally:
    """The unit of work, here or in another process."""
    rules, tally = rules_of(matchup), Tally.empty(matchup)
    for number in numbers:
        tally.note(play(rules, matchup, number))
    return tally
