from msgspec import Struct, structs

from cardnight._core.cards import code, rank_name, rank_of
from cardnight._core.events import NOBODY, Zone, only
from cardnight._core.layout import Badge, Clock, Group, Item, Layout, Offer, Place, Spot
from cardnight._core.limits import MOST_PLAYERS
from cardnight._core.moves import Move, move_of
from cardnight._core.options import Switch, Whole
from cardnight._core.questions import Next, Race
from cardnight._core.rules import Rules, Sheet
from cardnight._core.table import Table, zones
from cardnight._core.wording import with_article

from ._common import best_of
from ._order import FIRST, draw_for_order

IN_SIGHT = 5
PENALTY_MS = 500
HELD, SIGHT, LINE = zones("held"), zones("sight"), zones("line")
START, NEXT, BACK = move_of("start"), move_of("next"), move_of("back")


class Run(Struct, frozen=True):
    started: float | None = None
    found: int = 0
    wrong: int = 0
    over: bool = False

    @property
    def wanted(self) -> int:
        return 2 + self.found

    @property
    def complete(self) -> bool:
        return self.found == 13


class RunTable(Table):
    runs: list[Run] = []
    waiting: tuple[int, ...] = ()
    running: tuple[int, ...] = ()

    def note(self, seat: int, **changes: object) -> None:
        self.runs[seat] = structs.replace(self.runs[seat], **changes)

    def packs(self) -> list[list[Zone]]:
        dealt = [seat for seat in range(len(self.runs)) if HELD[seat] in self.pieces]
        return [[z for z in (HELD[s], SIGHT[s], LINE[s]) if z in self.pieces] for s in dealt]


class TwoToAce(Rules[RunTable]):
    table_type = RunTable
    real_time = True
    sheet = Sheet(
        name="Two to Ace",
        summary="Thumb through a deck against the clock, pulling out a two, a three… an ace.",
        players=range(1, MOST_PLAYERS + 1),
        usual_players=2,
        tags=("family", "race"),
        options=(
            Switch("together", False, "Everyone races at once, on the same shuffle."),
            Whole("time_limit", 300, "Seconds allowed for one run.", most=3600),
            FIRST,
        ),
        rules=(
            "Draw for the order of play. On your turn you hold a whole shuffled deck.",
            "Look through it and lay out a two, then a three, and so on up to an ace, in any "
            "suits.",
            "Your clock runs from your first look until the ace is down. The quickest run wins.",
        ),
        rulings=(
            "Five cards are in sight at a time. Thumb forward or back; the deck goes round.",
            "Nothing marks the right card. A wrong pick stays in the deck and adds half a second.",
            "A run that is unfinished at the time limit ranks last, with more cards ranking first.",
            "With together=true there is no draw, and each player starts their own clock. Anyone "
            "who has not started when the first clock reaches the limit is out of time.",
            "One player may practise alone. Scores are in milliseconds.",
        ),
    )

    def begin(self, table: RunTable) -> Next:
        first = self.options["first"]
        table.runs = [Run()] * self.players
        if first is not None:
            table.waiting = self.seats[first:] + self.seats[:first]
        elif self.options["together"] or self.players == 1:
            table.waiting = self.seats
        else:
            table.waiting = tuple(draw_for_order(table, self.seats))
        return self.hand_out

    def hand_out(self, table: RunTable) -> Next:
        count = self.players if self.options["together"] else 1
        table.running, table.waiting = table.waiting[:count], table.waiting[count:]
        table.shuffle()
        table.draw(HELD[table.running[0]], NOBODY, 52)
        for seat in table.running[1:]:
            table.pieces[HELD[seat]] = table.pieces[HELD[table.running[0]]]
        return self.race

    def race(self, table: RunTable) -> Next:
        if not table.running:
            return self.next_runner
        limits = [limit for seat in table.running if (limit := self.limit(table, seat)) is not None]
        return Race(self.prompt, self.moves, self.act, min(limits, default=None), self.time_up)

    def limit(self, table: RunTable, seat: int) -> float | None:
        started = table.runs[seat].started
        if started is None and self.options["together"]:
            started = min(
                (run.started for run in table.runs if run.started is not None), default=None
            )
        return None if started is None else started + self.options["time_limit"]

    def moves(self, table: RunTable, seat: int) -> tuple[Move, ...]:
        if seat not in table.running:
            return ()
        if table.runs[seat].started is None:
            return (START,)
        return (BACK, NEXT, *[move_of("pick", (card,)) for card in table.cards(SIGHT[seat])])

    def act(self, table: RunTable, seat: int, move: Move) -> Next:
        if move == START:
            table.note(seat, started=table.now)
            table.say("{0:who} started the clock.", seat)
        elif move.verb == "pick":
            self.pick(table, seat, move)
        else:
            table.move(SIGHT[seat], HELD[seat], NOBODY, under=move == BACK)
        if seat in table.running and (room := IN_SIGHT - table.count(SIGHT[seat])):
            held = table.cards(HELD[seat])
            table.move(
                HELD[seat], SIGHT[seat], only(seat), held[-room:] if move == BACK else held[:room]
            )
        return self.race

    def pick(self, table: RunTable, seat: int, move: Move) -> None:
        run = table.runs[seat]
        if rank_of(move.cards[0]) != run.wanted:
            table.note(seat, wrong=run.wrong + 1)
            table.say("{0:who} picked a wrong card, adding half a second.", seat)
            return
        table.move(SIGHT[seat], LINE[seat], cards=move.cards)
        table.note(seat, found=run.found + 1)
        if table.runs[seat].complete:
            self.end_run(table, seat, self.milliseconds(table, run))
            table.say(
                "{0:who} laid down the ace in {1:.2f} seconds.", seat, table.scores[seat] / 1000
            )

    def time_up(self, table: RunTable) -> Next:
        for seat in table.running:
            if self.limit(table, seat) == table.now:
                self.end_run(table, seat, self.options["time_limit"] * 1000)
                table.say(
                    "{0:who} ran out of time with {1:#card} down.", seat, table.runs[seat].found
                )
        return self.race

    def end_run(self, table: RunTable, seat: int, score: int) -> None:
        table.scores[seat] = score
        table.note(seat, over=True)
        table.running = tuple(other for other in table.running if other != seat)

    def next_runner(self, table: RunTable) -> Next:
        if table.waiting:
            table.pause()
            return self.hand_out
        winners = best_of(self.seats, lambda seat: (table.runs[seat].found, -table.scores[seat]))
        best = table.runs[winners[0]]
        verb = "tied" if len(winners) > 1 else "won" if self.players > 1 else "finished"
        if best.complete:
            seconds = table.scores[winners[0]] / 1000
            return table.finish(winners, "{0:who} {1} in {2:.2f} seconds.", verb, seconds)
        return table.finish(winners, "Time ran out. {0:who} {1} with {2:#card}.", verb, best.found)

    def milliseconds(self, table: RunTable, run: Run) -> int:
        elapsed = 0.0 if run.started is None else table.now - run.started
        return round(elapsed * 1000) + PENALTY_MS * run.wrong

    def prompt(self, table: RunTable, seat: int) -> str:
        run = table.runs[seat]
        if seat not in table.running:
            return ""
        if run.started is None:
            return "Start when you are ready: the clock runs from your first look."
        return f"Find {with_article(rank_name(run.wanted))}."

    def objection(self, table: RunTable, seat: int, move: Move) -> str | None:
        if table.runs[seat].over:
            return "Your run is over."
        if seat in table.running and move.verb == "pick" and move.cards:
            return f"{code(move.cards[0])} is not in sight."
        return None

    def offer(self, table: RunTable, seat: int, move: Move) -> Offer:
        offer = super().offer(table, seat, move)
        if move.cards:
            return structs.replace(offer, to=LINE[seat])  # right or wrong: nothing marks the card
        return structs.replace(offer, key="b" if move == BACK else " ")

    def layout(self, table: RunTable) -> Layout:
        return Layout("lanes", [], [self.lane(table, seat) for seat in self.seats])

    def lane(self, table: RunTable, seat: int) -> Place:
        run = table.runs[seat]
        if seat in table.waiting:
            return Place([Badge("To run")])
        shown = table.scores[seat] if run.over else self.milliseconds(table, run)
        ticking = run.started is not None and not run.over
        items: list[Item] = [Clock("Time", shown / 1000, 1 if ticking else 0)]
        if run.wrong and ticking:
            items.insert(0, Badge(f"+{run.wrong * PENALTY_MS / 1000:g}", "bad"))
        if (ticking or run.over) and not run.complete:
            items.insert(0, Badge(f"{run.found}/13", "bad" if run.over else "plain"))
        if HELD[seat] in table.pieces:
            items.append(Spot(LINE[seat], places=13, minor=True))
        if seat in table.running:
            sight = Spot(SIGHT[seat], places=IN_SIGHT, keys="12345")
            items.append(Group([Spot(HELD[seat], "pile", "Deck", minor=True), sight], "hand"))
        return Place(items)
