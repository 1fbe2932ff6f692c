"""Cards that go from one player's hand to another's."""

from collections.abc import Iterator, Mapping, Sequence

from cardnight._core.audience import EVERYONE, only
from cardnight._core.moves import Move
from cardnight._core.questions import Next, Sealed
from cardnight._core.wording import all_of, counted

from ..nodes import Action, Place, interned
from ..plan import Plan
from ..play.cardplay import audience, expose, part_with
from ..play.flow import proceed
from ..table import HAND, PASSING, UP, ZONES, PokerTable
from ..tally import Tally
from .discarding import picks_of


def _towards(seats: int) -> str:
    way = "left" if seats > 0 else "right"
    return f"to the {way}" if abs(seats) == 1 else f"{abs(seats)} seats to the {way}"


class Pass(Action, frozen=True):
    """Everyone passes at once, and sees nothing new until all have passed."""

    parts: tuple[tuple[int, int], ...]
    """How many cards go how many seats to the left; the right is negative."""
    face_up: bool = False

    def run(self, table: PokerTable) -> Next:
        count, seats = self.parts[0]
        asked = tuple(seat for seat in table.live if table.count(HAND[seat]))
        prompt = f"Pass {counted(count, 'card')} {_towards(seats)}."
        return Sealed(asked, prompt, self._moves, self._pass) if asked else self._pass(table, {})

    def _moves(self, table: PokerTable, seat: int) -> Sequence[Move]:
        return picks_of(table, seat, "pass", self.parts[0][:1], ("down",))

    def _pass(self, table: PokerTable, answers: Mapping[int, Move]) -> Next:
        live, seats = table.live, self.parts[0][1]
        for at, seat in enumerate(live):
            if seat in answers:
                target, cards = live[(at + seats) % len(live)], answers[seat].cards
                part_with(table, seat, cards, PASSING[target], only(seat))
                table.say("{0:who} passed {1:#card} to {2:who}.", seat, len(cards), target)
        if self.parts[1:]:
            return interned(Pass(self.parts[1:], self.face_up)).run
        place: Place = "up" if self.face_up else "down"
        for seat in live:
            if cards := tuple(table.cards(PASSING[seat])):
                table.move(PASSING[seat], ZONES[place][seat], audience(place, seat))
                table.tell(seat, "You were passed {0:cards}.", cards)
                expose(table, seat, cards if self.face_up else ())
        return proceed

    def rehearse(self, tally: Tally) -> None:
        count = sum(count for count, _ in self.parts)
        tally.need_cards(count, "pass", "down")
        if self.face_up:
            tally.shift(count, "down", "up")

    def describe(self) -> str:
        parts = all_of(f"{counted(count, 'card')} {_towards(seats)}" for count, seats in self.parts)
        return f"everyone passes {parts}" + ", face up" * self.face_up

    def rulings(self, plan: Plan) -> Iterator[str]:
        yield "Everyone passes before seeing what they are passed. Folded seats are skipped."


class Snatch(Action, frozen=True):
    """Everyone gets, or turns face up, one of their neighbour's face-down cards at random."""

    seats: int
    only_turns: bool = False

    def run(self, table: PokerTable) -> Next:
        live = table.live
        pairs = [(seat, live[(at + self.seats) % len(live)]) for at, seat in enumerate(live)]
        lots = [
            (seat, other, table.by_lot(HAND[other]))
            for seat, other in pairs
            if table.count(HAND[other])
        ]
        for seat, other, card in lots:
            if self.only_turns:
                table.move(HAND[other], UP[other], EVERYONE, [card])
                table.say("{0:who} turned up {1:cards} for {2:who}.", seat, card, other)
                expose(table, other, [card])
            else:
                part_with(table, other, [card], PASSING[seat], only(seat))
                table.say("{0:who} took a card from {1:who}.", seat, other)
        for seat, _, card in () if self.only_turns else lots:
            table.move(PASSING[seat], HAND[seat], only(seat))
            table.tell(seat, "You got {0:cards}.", card)
        return proceed

    def rehearse(self, tally: Tally) -> None:
        tally.need_cards(1, "give up", "down")
        if self.only_turns:
            tally.shift(1, "down", "up")

    def describe(self) -> str:
        verb, link = ("turns", "of") if self.only_turns else ("takes", "from")
        return f"everyone {verb} 1 card at random {link} the player {_towards(self.seats)}"
