"""Table cards, which belong to no hand: hands to beat, cards that set a rank, cards for sale."""

from collections.abc import Iterator, Sequence

from cardnight._core.audience import EVERYONE, NOBODY
from cardnight._core.cards import Card
from cardnight._core.moves import Move, move_of
from cardnight._core.questions import Next
from cardnight._core.wording import all_of, counted

from ..cardsets import Cards, every_one_of
from ..nodes import Action
from ..plan import Plan
from ..play import pots
from ..play.cardplay import bring, can_deal, expose, give, review_wilds, serve
from ..play.flow import proceed
from ..prices import FREE, Price
from ..table import KITTY, THE_TABLE, PokerTable
from ..tally import Tally
from .dealing import FACING_WORDS, Facing
from .turns import Choosing


def lay(table: PokerTable, count: int, face_up: bool) -> list[Card]:
    table.kitties = table.kitties or 1
    cards = serve(table, KITTY[0], EVERYONE if face_up else NOBODY, count)
    if face_up and cards:
        table.say("{0:cards} went face up on the table.", tuple(cards))
        expose(table, THE_TABLE, cards)
    return cards


class DealTable(Action, frozen=True):
    """All the table cards of one deal make one set."""

    count: int
    face_up: bool
    per_player: bool = False

    def run(self, table: PokerTable) -> Next:
        if not table.kitties_kept:
            lay(table, self.count * (len(table.live) if self.per_player else 1), self.face_up)
        return proceed

    def rehearse(self, tally: Tally) -> None:
        if self.per_player:
            tally.table_each += self.count
        elif self.face_up:
            tally.table_up += self.count
        else:
            tally.table_down += self.count

    def describe(self) -> str:
        facing, each = "up" if self.face_up else "down", " for each player" * self.per_player
        return f"lay {counted(self.count, 'card')} face {facing} on the table{each}"


class FillTable(Action, frozen=True):
    count: int

    def run(self, table: PokerTable) -> Next:
        lay(table, max(0, self.count - table.count(KITTY[0])), face_up=True)
        return proceed

    def rehearse(self, tally: Tally) -> None:
        tally.table_up = max(tally.table_up, self.count - tally.table_down)

    def describe(self) -> str:
        return f"fill the table up to {counted(self.count, 'card')}"


class TurnTable(Action, frozen=True):
    count: int
    """0 is all of them."""

    def run(self, table: PokerTable) -> Next:
        places = table.hidden(KITTY[0])[: self.count or None]
        if cards := tuple(table.turn(KITTY[0], index) for index in places):
            table.say("{0:cards} came face up on the table.", cards)
            expose(table, THE_TABLE, cards)
        return proceed

    def rehearse(self, tally: Tally) -> None:
        enough = tally.table_each or tally.table_down >= (self.count or 1)
        tally.need(enough, "There are no such table cards face down here.")
        turned = min(self.count or tally.table_down, tally.table_down)
        tally.table_down, tally.table_up = tally.table_down - turned, tally.table_up + turned

    def describe(self) -> str:
        return f"turn {counted(self.count, 'table card') if self.count else 'all the table cards'}"


class NewKitty(Action, frozen=True):
    """Another face-down set of table cards."""

    count: int

    def run(self, table: PokerTable) -> Next:
        on_table = sum(table.count(zone) for zone in KITTY[: table.kitties]) + self.count
        if len(table.pack) - on_table >= table.plan.most_used * len(table.order):
            serve(table, KITTY[table.kitties], NOBODY, self.count)
            table.kitties += 1
            table.say("Another {0:#card} went to the table.", self.count)
        else:
            table.kitties = 0
            table.say(
                "There were too few cards for another kitty, so the table cards were gathered."
            )
        return proceed

    def describe(self) -> str:
        return f"deal {self.count} more table cards face down as a new kitty"

    def rulings(self, plan: Plan) -> Iterator[str]:
        yield (
            f"A new kitty comes off the same deck. If it would leave under {plan.most_used} cards "
            "a player, all table cards are gathered instead, and the next deal lays out a fresh "
            "set."
        )

    def objections(self, plan: Plan) -> Iterator[str]:
        if self.count < plan.size:
            yield f"A table hand needs {counted(plan.size, 'card')} dealt to the table."


FROM_DECK = move_of("draw")


class Shop(Choosing, frozen=True):
    """Take one card: a face-up table card, or the top card of the deck."""

    prices: tuple[Price, ...] = (FREE,)
    """From the oldest table card to the newest; a single price is for any."""
    deck_price: Price | None = FREE
    """None if the deck is not on offer."""
    deck_facing: Facing = "up"
    restock: bool = True
    by_rank: tuple[tuple[Cards, Price], ...] = ()
    """If any, these are the prices: a deck card is shown first, and every card goes face down."""

    def possible(self, table: PokerTable, seat: int) -> bool:
        return seat in table.live and bool(self.moves(table, seat))

    def price(self, table: PokerTable, index: int) -> Price:
        card = table.cards(KITTY[0])[index]
        listed = self.prices[min(index, len(self.prices) - 1)]
        return next((price for cards, price in self.by_rank if card in cards), listed)

    def prompt(self, table: PokerTable, seat: int) -> str:
        costs = [pots.cost(table, seat, self.price(table, i)) for i in range(table.count(KITTY[0]))]
        priced = f" From the left they cost {all_of(map(str, costs))}." if any(costs) else ""
        if self.deck_price is None:
            return f"Take a table card.{priced}"
        deck = pots.cost(table, seat, self.deck_price)
        how = "priced by its rank" if self.by_rank else f"for {deck}" if deck else "free"
        return f"Take a table card, or the top card of the deck, {how}.{priced}"

    def moves(self, table: PokerTable, seat: int) -> Sequence[Move]:
        offered = [move_of("take", (card,)) for card in dict.fromkeys(table.showing(KITTY[0]))]
        return offered + [FROM_DECK] * (self.deck_price is not None and can_deal(table, seat))

    def made(self, table: PokerTable, seat: int, move: Move) -> Next:
        if move == FROM_DECK and not self.by_rank:
            pots.charge(table, seat, self.deck_price or FREE)
            table.say("{0:who} took the top card of the deck.", seat)
            give(table, seat, self.deck_facing, 1)
            return proceed
        (card,) = move.cards or lay(table, 1, face_up=True)
        pots.charge(table, seat, self.price(table, table.cards(KITTY[0]).index(card)))
        table.say("{0:who} took {1:cards}.", seat, card)
        bring(table, seat, KITTY[0], "down" if self.by_rank else "up", [card])
        review_wilds(table)
        if self.restock:
            lay(table, 1, face_up=True)
        return proceed

    def rehearse(self, tally: Tally) -> None:
        stock, priced = tally.table_up, len(self.prices)
        tally.need(stock or tally.table_each, "No table cards are face up here.")
        tally.need(not tally.table_down, "Cards for sale cannot lie with face-down table cards.")
        tally.need(
            priced in (1, stock), f"This prices {priced} table cards, but there are {stock}."
        )
        facing: Facing = "down" if self.by_rank else self.deck_facing
        tally.either(
            lambda each: each.gain(1, facing),
            lambda each: each.gain(1, "down" if self.by_rank else "up"),
        )
        if not self.restock:
            tally.table_each -= min(1, tally.table_each)

    def describe(self) -> str:
        if self.by_rank:
            costs = all_of(f"{every_one_of(cards)} cost {price}" for cards, price in self.by_rank)
            return (
                f"buy a table card or the top card of the deck, where {costs}, and get it face down"
            )
        ages = ["the oldest table card", "the second oldest", "the third oldest"][
            : len(self.prices) - 1
        ]
        names = [*ages, "the newest table card"] if ages else ["a table card"]
        wares = [f"{name} for {price}" for name, price in zip(names, self.prices, strict=True)]
        if self.deck_price is not None:
            wares.append(
                f"or the top card of the deck {FACING_WORDS[self.deck_facing]} for "
                f"{self.deck_price}"
            )
        return f"buy {', '.join(wares)}" + "; table cards are replaced" * self.restock

    def rulings(self, plan: Plan) -> Iterator[str]:
        yield "Where there is a choice of cards to take, you must take one. Prices go into the pot."
