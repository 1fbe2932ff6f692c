"""Cards that a player may refuse: pushes and second chances."""

from collections.abc import Iterator
from typing import Literal

from cardnight._core.audience import EVERYONE, NOBODY, only
from cardnight._core.moves import Move, move_of
from cardnight._core.questions import Ask, Next
from cardnight._core.wording import counted

from ..nodes import Effect
from ..plan import Plan
from ..play import pots
from ..play.cardplay import bring, can_deal, give, serve
from ..play.flow import proceed
from ..prices import FREE, Price
from ..table import DISCARDS, OFFERED, PokerTable
from ..tally import Tally
from .dealing import FACING_WORDS

KEEP, PUSH, REJECT = move_of("keep"), move_of("push"), move_of("reject")


class Push(Effect, frozen=True):
    """An up card that may be pushed on to the next player, in return for the top of the deck."""

    price: Price = FREE
    carries: bool = False
    """A card that the last player pushes waits for the first player's next turn."""

    def happen(self, table: PokerTable, seat: int) -> Next:
        if not table.count(OFFERED) and not (
            can_deal(table, seat) and serve(table, OFFERED, EVERYONE, 1)
        ):
            return proceed
        chips = pots.cost(table, seat, self.price)
        prompt = (
            f"Keep this card, or {f'pay {chips} to ' * bool(chips)}push it on and take the next."
        )
        return Ask(seat, prompt, (KEEP, PUSH), self._decide)

    def _decide(self, table: PokerTable, seat: int, move: Move) -> Next:
        cards = table.cards(OFFERED)
        table.say("{0:who} {1} {2:cards}.", seat, "kept" if move == KEEP else "pushed", cards)
        if move == KEEP:
            bring(table, seat, OFFERED, "up", cards)
            return proceed
        pots.charge(table, seat, self.price)
        if seat == table.live[-1] and not self.carries:
            table.move(OFFERED, DISCARDS, NOBODY)
        give(table, seat, "up", 1)
        return proceed

    def rehearse(self, tally: Tally) -> None:
        tally.gain(1, "up")
        tally.seen, tally.bonus = tally.seen + 1, max(tally.bonus, 1)

    def describe(self) -> str:
        fee = f"pay {self.price} to " * (self.price != FREE)
        carried = "; a card pushed by the last player starts the next round" * self.carries
        return f"take 1 card face up; they may {fee}push it to the left{carried}"

    def rulings(self, plan: Plan) -> Iterator[str]:
        yield "If you push a card you get the top of the deck, and must keep it."
        if not self.carries:
            yield "A card pushed by the last player is discarded."


class Refusable(Effect, frozen=True):
    """A card that may be thrown back for the next one, so many times in a whole deal."""

    facing: Literal["up", "down"]
    times: int

    def possible(self, table: PokerTable, seat: int) -> bool:
        return seat in table.live and can_deal(table, seat)

    def _used(self, table: PokerTable, seat: int) -> int:
        return sum((f"refusal {n}", seat) in table.spent for n in range(self.times))

    def happen(self, table: PokerTable, seat: int) -> Next:
        if (left := self.times - self._used(table, seat)) == 0:
            give(table, seat, self.facing, 1)
            return proceed
        serve(table, OFFERED, EVERYONE if self.facing == "up" else only(seat), 1)
        prompt = (
            f"Keep this card, or reject it for the next. You have {counted(left, 'refusal')} left."
        )
        return Ask(seat, prompt, (KEEP, REJECT), self._decide)

    def _decide(self, table: PokerTable, seat: int, move: Move) -> Next:
        if move == KEEP:
            bring(table, seat, OFFERED, self.facing, table.cards(OFFERED))
            return proceed
        table.spent |= {(f"refusal {self._used(table, seat)}", seat)}
        table.move(OFFERED, DISCARDS, NOBODY)
        table.say("{0:who} rejected a card.", seat)
        return self.happen(table, seat)

    def rehearse(self, tally: Tally) -> None:
        tally.gain(1, self.facing)
        tally.seen += self.times

    def describe(self) -> str:
        times = "once" if self.times == 1 else f"up to {self.times} times"
        return (
            f"take 1 card {FACING_WORDS[self.facing]}; they may reject it for another, {times} a "
            f"game"
        )
