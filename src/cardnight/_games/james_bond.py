from cardnight._core.audience import EVERYONE, NOBODY, only
from cardnight._core.cards import code, rank_of, rank_plural
from cardnight._core.events import Zone
from cardnight._core.layout import Badge, Group, Item, Layout, Offer, Pips, Place, Spot
from cardnight._core.moves import Move, move_of
from cardnight._core.questions import Next
from cardnight._core.rules import Sheet
from cardnight._core.table import zones

from ._common import leaders
from ._scramble import TIME_LIMIT, Scramble, ScrambleTable

HAND, MIDDLE = zones("hand", 4), zones("middle", 8)
PILES = [zones(f"piles-{side}", 6) for side in range(3)]
CLOSE = move_of("close")


class BondTable(ScrambleTable):
    opened: list[int] = []
    """The number of the pile that each seat is holding, or 0."""

    def is_set(self, zone: Zone) -> bool:
        return self.count(zone) == 4 and len(set(map(rank_of, self.cards(zone)))) == 1


class JamesBond(Scramble[BondTable]):
    table_type = BondTable
    hidden_hands = True
    cry = "James Bond!"
    sheet = Sheet(
        name="James Bond",
        summary="No turns. Swap with the middle until every pile of yours is four of a kind.",
        players=range(2, 5),
        usual_players=2,
        tags=("family", "race", "teams"),
        options=(TIME_LIMIT,),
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

    def team(self, seat: int) -> tuple[int, ...]:
        return self.seats[seat % 2 :: 2] if self.players == 4 else (seat,)

    def piles(self, seat: int) -> tuple[Zone, ...]:
        return PILES[self.team(seat)[0]][: 4 if self.players == 3 else 6]

    def middle(self) -> tuple[Zone, ...]:
        """A place for every card that can be there, so that none shifts under a finger."""
        return MIDDLE[: 4 + self.players]

    def deal(self, table: BondTable) -> None:
        table.opened = [0] * self.players
        table.shuffle()
        for pile in dict.fromkeys(pile for seat in self.seats for pile in self.piles(seat)):
            table.draw(pile, NOBODY, 4)
        table.deal(MIDDLE[:4], [EVERYONE] * 4)

    def card_moves(self, table: BondTable, seat: int) -> list[Move]:
        hand = table.cards(HAND[seat])
        if len(hand) == 4:
            return [*(move_of("drop", (card,)) for card in hand), CLOSE]
        if hand:
            return [move_of("take", (c,)) for zone in self.middle() for c in table.cards(zone)]
        piles = enumerate(self.piles(seat), 1)
        return [move_of("open", (), number) for number, pile in piles if table.count(pile)]

    def route(self, table: BondTable, seat: int, move: Move) -> tuple[Zone, Zone]:
        """Where an open, a drop or a take moves cards from, and where to."""
        if move.verb == "open":
            return self.piles(seat)[move.number - 1], HAND[seat]
        if move.verb == "drop":
            return HAND[seat], next(zone for zone in MIDDLE if not table.count(zone))
        return next(zone for zone in MIDDLE if move.cards[0] in table.cards(zone)), HAND[seat]

    def move_cards(self, table: BondTable, seat: int, move: Move) -> None:
        if move == CLOSE:
            self.close(table, seat)
        else:
            source, target = self.route(table, seat, move)
            seen_by = sum(map(only, self.team(seat))) if target in HAND else EVERYONE
            table.move(source, target, seen_by, move.cards or None)
            table.opened[seat] = move.number or table.opened[seat]
        self.score(table)

    def close(self, table: BondTable, seat: int) -> None:
        pile, finished = self.piles(seat)[table.opened[seat] - 1], table.is_set(HAND[seat])
        table.move(HAND[seat], pile, EVERYONE if finished else NOBODY)
        table.opened[seat] = 0
        if finished:
            table.say("{0:who} finished the {1}.", seat, rank_plural(rank_of(table.cards(pile)[0])))

    def score(self, table: BondTable) -> None:
        table.scores = [sum(table.face_up(pile) > 0 for pile in self.piles(s)) for s in self.seats]

    def may_call(self, table: BondTable, seat: int) -> bool:
        return table.scores[seat] == len(self.piles(seat))

    def win(self, table: BondTable, seat: int) -> Next:
        return table.finish(self.team(seat), "“James Bond!” {0:who} won, with every pile finished.")

    def count_up(self, table: BondTable, why: str) -> Next:
        for seat in self.seats:
            if table.opened[seat]:
                self.close(table, seat)
            for pile in filter(table.is_set, self.piles(seat)):
                table.show(pile)
        self.score(table)
        verb = "won" if len(leaders(table)) == len(self.team(0)) else "tied"
        reason = "{1} {0:who} {2} with {3:#finished pile}."
        return table.finish(leaders(table), reason, why, verb, max(table.scores))

    def instruction(self, table: BondTable, seat: int) -> str:
        if self.may_call(table, seat):
            return "Every pile is finished. Call it!"
        if table.count(HAND[seat]) == 3:
            return "Take a card from the middle."
        return "Drop a card, or close the pile." if table.opened[seat] else "Open a pile."

    def objection(self, table: BondTable, seat: int, move: Move) -> str | None:
        if must_wait := super().objection(table, seat, move):
            return must_wait
        match move.verb, table.count(HAND[seat]):
            case "take", 3 if move.cards:
                return f"Too late: {code(move.cards[0])} is not in the middle."
            case "drop" | "close" | "open", 3:
                return "Take a card first."
            case "take", 4:
                return "Drop a card first."
            case "open", 4:
                return "Close your open pile first."
            case "open", 0 if 1 <= move.number <= len(self.piles(seat)):
                return "Your partner is holding that pile."
        return None

    def offer(self, table: BondTable, seat: int, move: Move) -> Offer:
        if move == CLOSE:
            return Offer("close", "Close pile", key=" ", implied=True)
        if move.verb not in ("open", "drop", "take"):
            return super().offer(table, seat, move)
        source, target = self.route(table, seat, move)
        if move.cards:
            return Offer(str(move), card=code(move.cards[0]), to=target)
        return Offer(str(move), zone=source, to=target)

    def layout(self, table: BondTable) -> Layout:
        def place(seat: int) -> Place:
            numbered = enumerate(self.piles(seat), 1)
            piles = [Spot(zone, "pile", str(n), keys=str(n)) for n, zone in numbered]
            finished = Pips("Finished", table.scores[seat], len(piles))
            team = [Badge(f"Team {'AB'[seat % 2]}")] if self.players == 4 else []
            hand = Group([Spot(HAND[seat], places=4, keys="asdf")], "hand")
            badges = self.badges(table, seat)
            return Place([finished, *team, *badges, hand, Group(piles, label="Piles")])

        middle = [Spot(zone, keys="qwertyui"[n]) for n, zone in enumerate(self.middle())]
        centre: list[Item] = [Group(middle, label="Middle"), self.clock(table)]
        return Layout("facing", centre, [place(seat) for seat in self.seats])
