"""Players turning their own cards: stacks, rolling your own, and no-peek."""

from collections.abc import Iterator, Sequence

from cardnight._core.audience import only
from cardnight._core.choices import Orders, Picks
from cardnight._core.events import Zone
from cardnight._core.limits import MOST_STACKED
from cardnight._core.menus import Menu
from cardnight._core.moves import Move, move_of
from cardnight._core.questions import Ask, Next
from cardnight._core.wording import counted

from ..nodes import Action, Effect, Place
from ..plan import Plan
from ..play.cardplay import has_cards, turn_up
from ..play.exchange import STAND
from ..play.flow import proceed
from ..ranking.hands import NOTHING, Hand
from ..table import BLIND, HAND, KITTY, STACK, THE_TABLE, ZONES, PokerTable
from ..tally import Tally
from ..values.appraisal import best_of, showing
from .choices import Fold
from .discarding import picks_of
from .drawing import how_many
from .turns import SHOWING_RULING, Choosing, For

TURN = move_of("draw")
_FACE_DOWN: tuple[Place, ...] = ("stack", "blind", "down")


class Stack(Choosing, frozen=True):
    at_once = True

    def possible(self, table: PokerTable, seat: int) -> bool:
        return seat in table.live and 0 < table.count(HAND[seat]) <= MOST_STACKED

    def prompt(self, table: PokerTable, seat: int) -> str:
        return "Put your cards in the order that you will turn them."

    def moves(self, table: PokerTable, seat: int) -> Sequence[Move]:
        return Menu((), Orders("stack", HAND[seat], table.cards(HAND[seat])))

    def made(self, table: PokerTable, seat: int, move: Move) -> Next:
        table.mix(HAND[seat])
        table.move(HAND[seat], STACK[seat], only(seat), move.cards)
        return proceed

    def rehearse(self, tally: Tally) -> None:
        tally.need_cards(1, "stack", "down")
        tally.need(
            tally.room["down"] <= MOST_STACKED, f"A stack may have at most {MOST_STACKED} cards."
        )
        tally.shift(tally.room["down"], "down", "stack")

    def describe(self) -> str:
        return "stack their cards in order"


class Flip(Choosing, frozen=True):
    at_once = True
    counts: tuple[int, ...]
    top: bool = False
    """From the stack or the no-peek cards, if the player has any; otherwise they choose."""

    def _source(self, table: PokerTable, seat: int) -> Zone:
        places = _FACE_DOWN if self.top else _FACE_DOWN[::-1]
        return next(zone for place in places if table.count(zone := ZONES[place][seat]))

    def possible(self, table: PokerTable, seat: int) -> bool:
        return seat in table.live and has_cards(table, seat, _FACE_DOWN)

    def prompt(self, table: PokerTable, seat: int) -> str:
        cards = how_many(self.counts, ("down", "up")).removeprefix("exactly ")
        return f"Turn {cards} face up{', or stand' * (0 in self.counts)}."

    def moves(self, table: PokerTable, seat: int) -> Sequence[Move]:
        if self._source(table, seat) == HAND[seat]:
            return picks_of(table, seat, "flip", self.counts, ("down",))
        return (STAND, TURN) if 0 in self.counts else (TURN,)

    def made(self, table: PokerTable, seat: int, move: Move) -> Next:
        if move != STAND:
            source = self._source(table, seat)
            turn_up(table, seat, source, move.cards or table.cards(source)[: self.counts[-1]])
        return proceed

    def rehearse(self, tally: Tally) -> None:
        tally.need_cards(max(1, self.counts[0]), "turn", *_FACE_DOWN)
        places = _FACE_DOWN if self.top else _FACE_DOWN[::-1]
        source = max(places, key=lambda place: bool(tally.room[place]))
        tally.either(
            lambda each: each.shift(self.counts[-1], source, "up"),
            lambda each: each.shift(self.counts[0], source, "up"),
        )

    def duty(self) -> str:
        return f"{'may' if 0 in self.counts else 'must'} {self.describe()}"

    def describe(self) -> str:
        if self.top:
            return f"turn the top {counted(self.counts[-1], 'card')} of their stack"
        return f"turn {how_many(self.counts, ('down',))} face up"

    def rulings(self, plan: Plan) -> Iterator[str]:
        if self.top and not {"stack", "blind"} & set(plan.places):
            yield "No rule makes a stack, so you choose each card as you turn it."


class TurnAll(Effect, frozen=True):
    source: Place
    target: Place

    def possible(self, table: PokerTable, seat: int) -> bool:
        return seat in table.live and has_cards(table, seat, [self.source])

    def happen(self, table: PokerTable, seat: int) -> Next:
        zone = ZONES[self.source][seat]
        if self.target == "up":
            turn_up(table, seat, zone, table.cards(zone))
        else:
            table.move(zone, HAND[seat], only(seat))
            table.say("{0:who} picked up their cards.", seat)
        return proceed

    def rehearse(self, tally: Tally) -> None:
        tally.need(tally.room[self.source], "Nobody has such cards here.")
        tally.shift(tally.room[self.source], self.source, self.target)

    def describe(self) -> str:
        cards = {"blind": "no-peek cards", "down": "hole cards"}.get(self.source, "cards")
        return f"turn all their {cards} face {self.target}"


class PickUp(Effect, frozen=True):
    """Look at a no-peek card."""

    count: int

    def possible(self, table: PokerTable, seat: int) -> bool:
        return seat in table.live and has_cards(table, seat, ["blind"])

    def happen(self, table: PokerTable, seat: int) -> Next:
        table.move(BLIND[seat], HAND[seat], only(seat), table.cards(BLIND[seat])[: self.count])
        return proceed

    def rehearse(self, tally: Tally) -> None:
        tally.need(tally.room["blind"] >= self.count, "Nobody has such cards here.")
        tally.shift(self.count, "blind", "down")

    def describe(self) -> str:
        return f"pick up {counted(self.count, 'no-peek card')}"


class Chase(Action, frozen=True):
    """No-peek: the next player with cards to turn goes on until they have the best hand showing."""

    against_table: bool
    """The first table card counts as a hand to beat."""

    def run(self, table: PokerTable) -> Next:
        seats = (
            table.live_from((table.lead + 1) % len(table.order)) if table.lead >= 0 else table.live
        )
        able = [seat for seat in seats if has_cards(table, seat, _FACE_DOWN)]
        if not able:
            return proceed
        table.lead = able[0]
        return Ask(
            table.lead, "Turn cards until you have the best hand showing.", _chasing, self._turn
        )

    def _turn(self, table: PokerTable, seat: int, move: Move) -> Next:
        source = (
            HAND[seat] if move.cards else BLIND[seat] if table.count(BLIND[seat]) else STACK[seat]
        )
        table.schedule(For(seat, _Review(self)))
        turn_up(table, seat, source, move.cards or table.cards(source)[:1])
        return proceed

    def to_beat(self, table: PokerTable, seat: int) -> Hand:
        side = table.sides[0]
        rivals = [showing(table, other, side) for other in table.live if other != seat]
        first = [(card, "table") for card in table.showing(KITTY[0])[: self.against_table]]
        return max(*rivals, NOTHING, best_of(table, THE_TABLE, table.plan.contest(side), [first]))

    def rehearse(self, tally: Tally) -> None:
        tally.need_cards(1, "turn", *_FACE_DOWN)
        tally.need(tally.table_up or not self.against_table, "No table card is face up here.")
        tally.room["up"] = tally.most
        tally.places.add("up")

    def describe(self) -> str:
        table = ", counting the first table card as a hand" * self.against_table
        return f"the next player turns cards until they have the best hand showing{table}"

    def rulings(self, plan: Plan) -> Iterator[str]:
        yield "In no-peek you turn at least one card in your turn, and a tie is not the best hand."
        yield SHOWING_RULING


def _chasing(table: PokerTable, seat: int) -> Sequence[Move]:
    plain = (TURN,) if has_cards(table, seat, ("blind", "stack")) else ()
    held = table.cards(HAND[seat])
    return Menu(plain, Picks("flip", HAND[seat], held, (1,))) if held else plain


class _Review(Effect, frozen=True):
    """After each no-peek card, and whatever it set off: stop, go on, or fold."""

    chase: Chase

    def happen(self, table: PokerTable, seat: int) -> Next:
        if showing(table, seat, table.sides[0]) > self.chase.to_beat(table, seat):
            return proceed
        if has_cards(table, seat, _FACE_DOWN):
            return Ask(seat, "Not the best hand yet: turn another.", _chasing, self.chase._turn)
        return Fold().happen(table, seat) if table.plan.busts else proceed
