from cardnight._core.cards import code, rank_of, rank_plural
from cardnight._core.events import EVERYONE, NOBODY, Audience, Zone, only
from cardnight._core.layout import Badge, Clock, Group, Item, Layout, Offer, Pips, Place, Spot
from cardnight._core.moves import Move, move_of
from cardnight._core.options import Whole
from cardnight._core.questions import Next, Race
from cardnight._core.rules import Rules, Sheet
from cardnight._core.table import Table, zones

from ._common import best_of

COUNTDOWN = 3.0
LOCKOUT = 2.0
HAND, MIDDLE = zones("hand", 4), zones("middle", 8)
PILES = [zones(f"piles-{side}", 6) for side in range(3)]
CLOSE, CALL, STOP = move_of("close"), move_of("call"), move_of("stop")


class BondTable(Table):
    started: bool = False
    holding: list[int] = []
    """The number of each seat's open pile, or 0."""
    locked_until: list[float] = []
    votes: frozenset[int] = frozenset()


class JamesBond(Rules[BondTable]):
    table_type = BondTable
    real_time = hidden_hands = True
    sheet = Sheet(
        name="James Bond",
        summary="No turns. Swap with the middle until every pile of yours is four of a kind.",
        players=range(2, 5),
        usual_players=2,
        tags=("family", "race", "teams"),
        options=(Whole("time_limit", 600, "Seconds from the deal until the game stops.", 4, 3600),),
        rules=(
            "Four cards lie face up in the middle. The rest make face-down piles of four: six each "
            "for two players, or four each for three.",
            "After the countdown everyone plays at once. Open one of your piles at a time.",
            "To swap, drop a card from that pile in the middle, then take one from the middle.",
            "A pile of four cards of one rank is finished.",
            "When all your piles are finished and face up, call “James Bond!” to win.",
            "Four players make two teams, and each team shares six piles.",
        ),
        rulings=(
            "Between a drop and a take you cannot close the pile or drop again.",
            "Whoever reaches a middle card first gets it; anyone too late takes another.",
            "A finished pile turns face up when you close it, and can be opened again.",
            "A false call locks you out for two seconds. Close your last pile before you call.",
            "Partners sit opposite. They cannot hold the same pile, and see each other's open "
            "pile.",
            "At the time limit, or when everyone votes to stop, the most finished piles win.",
        ),
    )

    def side(self, seat: int) -> int:
        return seat % 2 if self.players == 4 else seat

    def team(self, seat: int) -> list[int]:
        return [other for other in self.seats if self.side(other) == self.side(seat)]

    def piles(self, seat: int) -> tuple[Zone, ...]:
        return PILES[self.side(seat)][: 4 if self.players == 3 else 6]

    def middle(self) -> tuple[Zone, ...]:
        """A place for every card that can be there, so that none shifts under a finger."""
        return MIDDLE[: 4 + self.players]

    def gap(self, table: BondTable) -> Zone:
        return next(zone for zone in self.middle() if not table.count(zone))

    def partners(self, seat: int) -> Audience:
        return sum(only(partner) for partner in self.team(seat))

    def begin(self, table: BondTable) -> Next:
        table.holding, table.locked_until = [0] * self.players, [0.0] * self.players
        table.shuffle()
        for pile in dict.fromkeys(pile for seat in self.seats for pile in self.piles(seat)):
            table.draw(pile, NOBODY, 4)
        table.deal(MIDDLE[:4], [EVERYONE] * 4)
        return self.race

    def race(self, table: BondTable) -> Next:
        moments = [COUNTDOWN, *table.locked_until, float(self.options["time_limit"])]
        deadline = min(moment for moment in moments if moment > table.now)
        return Race(self.prompt, self.moves, self.act, deadline, self.on_time)

    def on_time(self, table: BondTable) -> Next:
        if table.now >= self.options["time_limit"]:
            return self.count_up(table, "Time ran out.")
        if not table.started:
            table.started = True
            table.say("Go!")
        return self.race

    def moves(self, table: BondTable, seat: int) -> list[Move]:
        if not table.started or table.now < table.locked_until[seat]:
            return []
        hand = table.cards(HAND[seat])
        if not hand:
            free = [n + 1 for n, pile in enumerate(self.piles(seat)) if table.count(pile)]
            moves = [move_of("open", (), number) for number in free]
        elif len(hand) == 4:
            moves = [*(move_of("drop", (card,)) for card in hand), CLOSE]
        else:
            moves = [
                move_of("take", (card,)) for zone in self.middle() for card in table.cards(zone)
            ]
        return [*moves, CALL] if seat in table.votes else [*moves, CALL, STOP]

    def act(self, table: BondTable, seat: int, move: Move) -> Next:
        match move.verb:
            case "open":
                table.holding[seat] = move.number
                table.move(self.piles(seat)[move.number - 1], HAND[seat], self.partners(seat))
            case "drop":
                table.move(HAND[seat], self.gap(table), cards=move.cards)
            case "take":
                place = next(zone for zone in self.middle() if table.cards(zone) == [*move.cards])
                table.move(place, HAND[seat], self.partners(seat))
            case "close":
                self.close(table, seat)
            case "call":
                return self.call(table, seat)
            case _:
                return self.vote(table, seat)
        self.count_face_up(table)
        return self.race

    def close(self, table: BondTable, seat: int) -> None:
        pile, finished = self.piles(seat)[table.holding[seat] - 1], self.is_set(table, HAND[seat])
        table.move(HAND[seat], pile, EVERYONE if finished else NOBODY)
        table.holding[seat] = 0
        if finished:
            table.say("{0:who} finished the {1}.", seat, rank_plural(rank_of(table.cards(pile)[0])))

    def call(self, table: BondTable, seat: int) -> Next:
        if self.all_up(table, seat):
            return table.finish(
                self.team(seat), "“James Bond!” {0:who} won, with every pile finished."
            )
        table.locked_until[seat] = table.now + LOCKOUT
        table.say("{0:who} called too soon and lost two seconds.", seat)
        return self.race

    def vote(self, table: BondTable, seat: int) -> Next:
        table.votes |= {seat}
        table.say("{0:who} voted to stop.", seat)
        everyone = len(table.votes) == self.players
        return self.count_up(table, "Everyone agreed to stop.") if everyone else self.race

    def count_up(self, table: BondTable, why: str) -> Next:
        for seat in self.seats:
            if table.holding[seat]:
                self.close(table, seat)
            for pile in self.piles(seat):
                if self.is_set(table, pile):
                    table.show(pile)
        self.count_face_up(table)
        winners = best_of(self.seats, table.scores.__getitem__)
        verb = "won" if len(winners) == len(self.team(0)) else "tied"
        return table.finish(
            winners, "{1} {0:who} {2} with {3:#finished pile}.", why, verb, max(table.scores)
        )

    def is_set(self, table: BondTable, zone: Zone) -> bool:
        ranks = [rank_of(card) for card in table.cards(zone)]
        return len(ranks) == 4 and len(set(ranks)) == 1

    def all_up(self, table: BondTable, seat: int) -> bool:
        return table.scores[seat] == len(self.piles(seat))

    def count_face_up(self, table: BondTable) -> None:
        for seat in self.seats:
            table.scores[seat] = sum(table.face_up(pile) > 0 for pile in self.piles(seat))

    def prompt(self, table: BondTable, seat: int) -> str:
        if not table.started:
            return "Get ready…"
        if table.now < table.locked_until[seat]:
            return "False call! Wait two seconds."
        if self.all_up(table, seat):
            return "Every pile is finished. Call it!"
        steps = {
            0: "Open a pile.",
            3: "Take a card from the middle.",
            4: "Drop a card, or close the pile.",
        }
        return steps[table.count(HAND[seat])]

    def objection(self, table: BondTable, seat: int, move: Move) -> str | None:
        held = table.count(HAND[seat])
        if not table.started:
            return "Wait for the countdown."
        if table.now < table.locked_until[seat]:
            return "You are locked out for two seconds after a false call."
        if move.verb == "take" and move.cards and held == 3:
            return f"Too late: {code(move.cards[0])} is not in the middle."
        if move.verb in ("drop", "close", "open") and held == 3:
            return "Take a card first."
        if move.verb in ("take", "open") and held == 4:
            return "Drop a card first." if move.verb == "take" else "Close your open pile first."
        if move.verb == "open" and move.number in [
            table.holding[s] or None for s in self.team(seat)
        ]:
            return "Your partner is holding that pile."
        return None

    def offer(self, table: BondTable, seat: int, move: Move) -> Offer:
        match move.verb:
            case "open":
                return Offer(str(move), zone=self.piles(seat)[move.number - 1], to=HAND[seat])
            case "drop" | "take":
                to = self.gap(table) if move.verb == "drop" else HAND[seat]
                return Offer(str(move), card=code(move.cards[0]), to=to)
            case "close":
                return Offer("close", "Close pile", key=" ", implied=True)
            case "call":
                return Offer("call", "James Bond!", key="b", minor=not self.all_up(table, seat))
            case _:
                return Offer("stop", "Vote to stop", key="x", minor=True)

    def layout(self, table: BondTable) -> Layout:
        label, until = (
            ("Time left", self.options["time_limit"]) if table.started else ("Go in", COUNTDOWN)
        )
        middle = [
            Spot(zone, keys=key) for zone, key in zip(self.middle(), "qwertyui", strict=False)
        ]
        clock = Clock(label, until - table.now, 0 if table.outcome else -1)
        return Layout(
            "facing",
            [Group(middle, label="Middle"), clock],
            [self.place(table, s) for s in self.seats],
        )

    def place(self, table: BondTable, seat: int) -> Place:
        piles = [
            Spot(zone, "pile", str(n), keys=str(n)) for n, zone in enumerate(self.piles(seat), 1)
        ]
        items: list[Item] = [Pips("Finished", table.scores[seat], len(piles))]
        if self.players == 4:
            items.append(Badge(f"Team {'AB'[self.side(seat)]}"))
        if table.now < table.locked_until[seat]:
            items.append(Badge("False call", "bad"))
        if seat in table.votes:
            items.append(Badge("Would stop"))
        hand = Group([Spot(HAND[seat], places=4, keys="asdf")], "hand")
        return Place([*items, hand, Group(piles, label="Piles")])
