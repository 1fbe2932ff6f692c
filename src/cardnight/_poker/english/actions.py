"""Sentences about the steps of a deal: dealing, betting, drawing, declaring and the showdown."""

from ..betting import BettingRound
from ..dealing import Deal, DealTable, Draw, ExtraCards
from ..declaring import IN_OR_OUT, Declare
from ..plan import Rule, Side
from ..showdown import Showdown
from ..stakes import Price
from ..standing import BothMustSweep, Deck, LegsToWin, PlaysForLeg, Wins
from .terms import means, phrase, wording

Rules = tuple[Rule, ...]
MOST_JOKERS = 4
MOST_LEGS = 10
_MOST_DRAWN = 13

# The deck

wording("deck", "(a|the) [normal|standard|full] [52 card] (deck|pack)")


@phrase(
    "clause",
    "(use|play with) {deck} [(with|plus|and) {count} (joker|jokers) [added]]",
    "(add|shuffle) {count} (joker|jokers) (to|into) {deck}",
)
def _deck(count: int = 0) -> Rules | None:
    return (Deck(count),) if count <= MOST_JOKERS else None


# Dealing

wording("down", "[face] down")
wording("gets", "get", "gets", "(is|are) dealt", "receive", "receives")


@phrase(
    "clause",
    "deal {cards} [{down}] (to {everyone}|each)",
    "deal {everyone} {cards} [{down}]",
    "{everyone} {gets} {cards} [{down}]",
)
def _deal(cards: int) -> Rules:
    return (Deal(cards),)


@phrase(
    "clause",
    "deal {count} table (card|cards) {facing}",
    "(deal|lay) {count:cards} {facing} (to|on) the table [as a table hand]",
)
def _deal_table(count: int, facing: bool) -> Rules:
    return (DealTable(count, facing),)


@phrase(
    "clause", "{anyone} [who] {go_in} {with} (a|an) {rank} {gets} {count} (extra|more) (card|cards)"
)
def _extra_cards(rank: int, count: int) -> Rules:
    return (ExtraCards(rank, count),)


# Betting

wording("betting", "[a|another] [normal] (betting round|round of betting)", "bet [again]")
wording("opened_left", "[with] {eldest} opening", "{from_left}")


@phrase("clause", "{betting} [{opened_left}]")
def _betting_round() -> Rules:
    return (BettingRound(),)


# Drawing

wording("swap", "draw", "swap", "exchange", "replace")
wording("if_wished", "if they (wish|want|like)")
phrase("how_many", "{count} [card|cards]")(lambda count: (count,))
phrase("how_many", "{count:number} {or_more}")(lambda count, or_more: (count, *or_more))
phrase("how_many", "(zero|0|none) {or_more}")(lambda or_more: (0, *or_more))
phrase("or_more", "or {number} [card|cards]")(lambda number: (number,))
phrase("or_more", "[or] {number} {or_more}")(lambda number, or_more: (number, *or_more))
phrase("fee", "(for|at|paying) {price} (each|a card|per card|for each)")(lambda price: price)


@phrase("how_many", "up to {count} [card|cards]")
def _up_to(count: int) -> tuple[int, ...] | None:
    return tuple(range(1, count + 1)) if count <= _MOST_DRAWN else None


@phrase("exchange", "{swap} {how_many}", "({swap}|twist) {how_many} {fee}")
def _exchange(how_many: tuple[int, ...], fee: Price | None = None) -> Draw:
    return Draw(tuple(sorted(set(how_many))), fee)


@phrase("exchange", "({swap}|twist) (a|one|1) card for {price}")
def _twist_one(price: Price) -> Draw:
    return Draw((1,), price)


wording("drawers", "[{in_turn}] {everyone} [still in|who {go_in}] [{in_turn}]")


@phrase("clause", "{drawers} may {exchange} [{if_wished}]")
def _may_draw(exchange: Draw) -> Rules:
    return (Draw(tuple(sorted({0, *exchange.counts})), exchange.fee),)


@phrase("clause", "{drawers} must {exchange}")
def _must_draw(exchange: Draw) -> Rules:
    return (exchange,)


# Declaring

means("calls", IN_OR_OUT, "in [or] out")
means("calls", ("high", "low"), "high [or] low")
means("calls", ("high", "low", "both"), "high low [or] both")
means("manner", True, "{together}")
means("manner", False, "{in_turn} [{from_left}]", "{from_left}")
wording("declare", "[{everyone}] (declare|declares|call|calls|say|says)")


@phrase("clause", "{declare} {calls} {manner}", "{manner} {declare} {calls}")
def _declare(calls: tuple[str, ...], manner: bool) -> Rules:
    return (Declare(calls, sealed=manner),)


@phrase(
    "clause",
    "(hands|a hand) declared [as] both {must_sweep}",
    "{anyone} [who] (declares|calls) both {must_sweep}",
)
def _both_must_sweep() -> Rules:
    return (BothMustSweep(),)


wording("must_sweep", "must win both [ways|sides] [to win anything|or win nothing]")


# The showdown

wording("showdown", "showdown [.]", "show [the] (hands|cards) [.|and]")
wording("takes_pot", "wins [the pot]", "(takes|gets) the pot")
means("whose", False, "")
means("whose", True, "declared")
phrase("top_hand", "[the] [best] {side} hand")(lambda side: side)


@phrase("clause", "[{showdown}] {top_hand} {takes_pot}")
def _showdown(top_hand: Side) -> Rules:
    return Showdown(), Wins((top_hand,))


@phrase(
    "clause",
    "[{showdown}] [the] [best|high|highest] {whose} high hand and [the] [best|low|lowest] "
    "{again:whose} low hand (split|share) the pot",
)
def _split(whose: bool, again: bool) -> Rules | None:
    return (Showdown(), Wins(("high", "low"), declared=whose)) if whose == again else None


@phrase(
    "clause", "[{showdown}] {top_hand} (gets|wins|earns) a leg [(but|and) the pot (stays|remains)]"
)
def _leg(top_hand: Side) -> Rules:
    return Showdown(), Wins((top_hand,)), PlaysForLeg()


phrase("legs", "(get|gets|has|win|wins|reach|reaches) {number} (leg|legs)")(lambda number: number)
wording("who_takes_it", "(. they|and|. that player) (get|gets|take|takes|win|wins) the pot")


@phrase(
    "clause",
    "repeat the last {repeats:number} (actions|steps) until {someone} {legs} [{who_takes_it}]",
    "(deal again|redeal|repeat) until {someone} {legs} [{who_takes_it}]",
    "the first [person|player] to {legs} {takes_pot}",
)
def _legs_to_win(legs: int, repeats: int | None = None) -> Rules | None:
    return (LegsToWin(legs, repeats),) if legs <= MOST_LEGS else None
