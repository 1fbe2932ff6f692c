"""Cards that a player may refuse or must bid for: pushes, second chances and auctions."""

from collections.abc import Iterator, Sequence
from typing import Literal

from cardnight._core.audience import EVERYONE, NOBODY, only
from cardnight._core.choices import Amounts
from cardnight._core.menus import Menu
from cardnight._core.moves import Move, move_of
from cardnight._core.questions import Ask, Next
from cardnight._core.wording import counted

from ..nodes import Action, Effect
from ..plan import Plan
from ..play import pots
from ..play.cardplay import bring, can_deal, give, serve
from ..play.flow import proceed
from ..prices import FREE, Price
from ..table import DISCARDS, KITTY, OFFERED, PokerTable
from ..tally import Tally
from .choices import DECLINE
from .dealing import FACING_WORDS

KEEP, PUSH, REJECT = move_of("keep"), move_of("push"), move_of("reject")
_BIDS_EACH = 3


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


class Auction(Action, frozen=True):
    """Bids go round until all but one have declined; the winner pays and takes the card."""

    lot: Literal["the table card", "the top card of the deck"]
    opening: Price | None = None
    """What the first bidder, who moves round with each auction, must bid."""
    once_each: bool = False

    def run(self, table: PokerTable) -> Next:
        held = sum(name == "auction" for name, _ in table.spent)
        table.spent |= {("auction", held)}
        seats = table.live_from(table.order[held % len(table.order)])
        table.waiting = tuple(
            seat
            for seat in seats
            if can_deal(table, seat) and not (self.once_each and ("won", seat) in table.spent)
        )
        table.lead, table.bid, table.bids = -1, 0, 0
        if self.lot == "the table card":
            if cards := table.showing(KITTY[0])[-1:]:
                table.move(KITTY[0], OFFERED, EVERYONE, cards)
        else:
            serve(table, OFFERED, EVERYONE, 1)
        if self.opening and table.waiting:
            return self._bid(table, table.waiting[0], self.opening.chips(table.stakes, table.pot))
        return self._ask(table)

    def _ask(self, table: PokerTable) -> Next:
        open_to = [seat for seat in table.waiting if seat != table.lead]
        if open_to and table.count(OFFERED) and table.bids < _BIDS_EACH * len(table.order):
            prompt = (
                f"The bid is {table.bid}." if table.lead >= 0 else "Bid for this card, or decline."
            )
            return Ask(open_to[0], prompt, _bids, self._answer)
        table.waiting, cards = (), table.cards(OFFERED)
        if cards and table.lead >= 0:
            table.pay(table.lead, table.bid)
            table.spent |= {("won", table.lead)}
            table.say("{0:who} bought {1:cards} for {2}.", table.lead, cards, table.bid)
            bring(table, table.lead, OFFERED, "down", cards)
        elif cards:
            table.move(OFFERED, DISCARDS, NOBODY)
        return proceed

    def _answer(self, table: PokerTable, seat: int, move: Move) -> Next:
        if move != DECLINE:
            return self._bid(table, seat, move.number)
        table.waiting = tuple(other for other in table.waiting if other != seat)
        table.say("{0:who} declined.", seat)
        return self._ask(table)

    def _bid(self, table: PokerTable, seat: int, chips: int) -> Next:
        at = table.waiting.index(seat) + 1
        table.waiting = table.waiting[at:] + table.waiting[:at]
        table.lead, table.bid, table.bids = seat, chips, table.bids + 1
        table.say("{0:who} bid {1}.", seat, chips)
        return self._ask(table)

    def rehearse(self, tally: Tally) -> None:
        if self.lot == "the table card":
            tally.need(tally.table_up, "No table card is face up here.")
            tally.table_up = max(0, tally.table_up - 1)
        tally.auctioned, tally.seen = tally.auctioned + 1, tally.seen + 1
        tally.most, tally.room["down"] = tally.most + 1, tally.room["down"] + 1
        tally.bonus = max(tally.bonus, tally.auctioned)

    def describe(self) -> str:
        opening = f"; the first bidder must bid {self.opening}" if self.opening else ""
        return f"auction {self.lot}{opening}" + "; nobody may win twice" * self.once_each

    def rulings(self, plan: Plan) -> Iterator[str]:
        yield (
            "An auctioned card is shown, and goes face down into the winner's hand. A bid adds up "
            f"to max_bet, only the winner pays, and bidding stops after {_BIDS_EACH} bids a seat. "
            "The first bidder moves one seat left with each auction."
        )


def _bids(table: PokerTable, seat: int) -> Sequence[Move]:
    return Menu((DECLINE,), Amounts("bid", table.bid + 1, table.bid + table.stakes.max_bet))
