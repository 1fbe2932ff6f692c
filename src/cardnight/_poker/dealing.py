"""Actions that put cards in hands and on the table."""

from collections.abc import Sequence
from functools import cache

from cardnight._core.cards import rank_name, rank_of
from cardnight._core.events import EVERYONE, NOBODY, Audience, Zone, only
from cardnight._core.moves import Menu, Move, Picks, move_of
from cardnight._core.questions import Ask, Next
from cardnight._core.wording import either

from .flow import proceed
from .plan import Action, Plan
from .stakes import Price
from .table import DISCARDS, HAND, KITTY, PokerTable

STAND = move_of("stand")
_ASIDE: Zone = "aside"


def serve(table: PokerTable, zone: Zone, seen_by: Audience, count: int) -> None:
    """Deal to a zone, rebuilding the deck if it runs out."""
    while count > len(table.deck):
        if table.deck:
            count -= len(table.deck)
            table.draw(zone, seen_by, len(table.deck))
        dead = [DISCARDS, *(HAND[seat] for seat in table.order if seat not in table.live)]
        table.reshuffle([spent for spent in dead if table.count(spent)] or [_ASIDE])
        table.say("The deck ran out and was rebuilt from the discards.")
        assert table.deck, "the player limit leaves enough cards for every hand"
    table.draw(zone, seen_by, count)


class Deal(Action, frozen=True):
    """Cards face down to everyone still in."""

    count: int

    def run(self, table: PokerTable) -> Next:
        live = table.live
        if self.count * len(live) <= len(table.deck):
            hands, owners = _hands_of(live)
            table.deal(hands, owners, self.count)
        else:
            for seat in live * self.count:
                serve(table, HAND[seat], only(seat), 1)
        return proceed


@cache
def _hands_of(seats: tuple[int, ...]) -> tuple[tuple[Zone, ...], tuple[Audience, ...]]:
    return tuple(HAND[seat] for seat in seats), tuple(map(only, seats))


class DealTable(Action, frozen=True):
    """Cards that belong to no player. All those of one deal make one set."""

    count: int
    face_up: bool

    def run(self, table: PokerTable) -> Next:
        if not table.kitties_kept:
            table.kitties = 1
            first_up = self.face_up and not table.face_up(KITTY[0])
            serve(table, KITTY[0], EVERYONE if self.face_up else NOBODY, self.count)
            if self.face_up:
                cards = table.cards(KITTY[0])[-self.count :]
                table.say("{0:cards} went face up on the table.", cards)
                if first_up and table.plan.wild_table_card:
                    table.make_wild(rank_of(cards[0]))
        return proceed


class Draw(Action, frozen=True):
    """In turn, discard and be served as many again. A twist is a draw with a fee for each card."""

    counts: tuple[int, ...]
    """How many may be drawn; 0 allows standing pat."""
    fee: Price | None = None

    def run(self, table: PokerTable) -> Next:
        table.waiting = table.live
        return self._ask(table)

    def _ask(self, table: PokerTable) -> Next:
        if not table.waiting:
            return proceed
        cost = f" Each costs {self.fee.chips(table.stakes)}." if self.fee else ""
        return Ask(table.waiting[0], _draw_prompt(self.counts) + cost, self._moves, self._draw)

    def _moves(self, table: PokerTable, seat: int) -> Sequence[Move]:
        may_stand = self.counts[0] == 0
        picks = Picks("draw", HAND[seat], table.cards(HAND[seat]), self.counts[may_stand:])
        return Menu((STAND,) if may_stand else (), picks)

    def _draw(self, table: PokerTable, seat: int, move: Move) -> Next:
        table.waiting = table.waiting[1:]
        count = len(move.cards)
        if not count:
            table.notes[seat] = "Stood pat"
            table.say("{0:who} stood pat.", seat)
            return self._ask(table)
        table.notes[seat] = f"Drew {count}"
        if self.fee:
            fee = count * self.fee.chips(table.stakes)
            table.pay(seat, fee)
            table.say("{0:who} paid {2} to draw {1:#card}.", seat, count, fee)
        else:
            table.say("{0:who} drew {1:#card}.", seat, count)
        _exchange(table, seat, move)
        table.tell(
            seat,
            "You swapped {0:cards} for {1:cards}.",
            move.cards,
            table.cards(HAND[seat])[-count:],
        )
        return self._ask(table)

    def rulings(self, plan: Plan) -> tuple[str, ...]:
        return (
            "Players draw in turn from the dealer's left, and everyone sees how many cards they "
            "take.",
            *(() if 0 in self.counts else ("You must draw: standing pat is not allowed.",)),
            *(
                ("Draw fees go into the pot, and all your cards are swapped together.",)
                if self.fee
                else ()
            ),
            "A deck that runs out is rebuilt from discards and dead hands; the cards you have just "
            "thrown are used last.",
        )


@cache
def _draw_prompt(counts: tuple[int, ...]) -> str:
    cards = "card" if counts[-1] == 1 else "cards"
    if counts == tuple(range(len(counts))):
        return f"Swap {'up to ' if counts[-1] > 1 else ''}{counts[-1]} {cards}, or stand."
    stand = ", or stand" if 0 in counts else ""
    return f"Swap {either(str(count) for count in counts if count)} {cards}{stand}."


def _exchange(table: PokerTable, seat: int, move: Move) -> None:
    # If the deck must be rebuilt, this player's own discards stay out of it as long as they can.
    short = len(move.cards) > len(table.deck)
    table.move(HAND[seat], _ASIDE if short else DISCARDS, NOBODY, move.cards)
    serve(table, HAND[seat], only(seat), len(move.cards))
    if short and table.count(_ASIDE):
        table.move(_ASIDE, DISCARDS, NOBODY)


class ExtraCards(Action, frozen=True):
    """More cards for each player who went in holding a certain rank."""

    rank: int
    count: int

    def run(self, table: PokerTable) -> Next:
        for seat in table.live:
            if any(rank_of(card) == self.rank for card in table.memos[HAND[seat]]):
                serve(table, HAND[seat], only(seat), self.count)
                table.say("{0:who} got {1:#extra card}.", seat, self.count)
        return proceed

    def rulings(self, plan: Plan) -> tuple[str, ...]:
        return (
            f"The {rank_name(self.rank)} must be in your hand as you go in, and you may draw it "
            f"away. Holding several earns no more than one. Your best {plan.high.size} cards play.",
        )
