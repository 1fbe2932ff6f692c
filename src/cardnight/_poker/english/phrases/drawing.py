"""Sentences about what players do with the cards they hold: draw, discard, pass, stack and turn."""

from msgspec import structs

from ...nodes import Action, Effect, Landmark, Place
from ...stakes import Price
from ...standing.winning import Busts
from ...steps.discarding import Discard, Pass, Purge, Snatch
from ...steps.drawing import ANYWHERE, Destination, Draw
from ...steps.flipping import Chase, Flip, PickUp, Stack, TurnAll
from ...steps.turns import Each
from ...tally import MOST_CARDS_HELD
from .players import each
from .terms import Changes, means, phrase, rule, series, step, term, topic, wording

topic(
    "Drawing, discarding, passing and turning",
    "Draw up to 3.",
    "Each player may draw up to three cards, four with an ace.",
    "Each player must swap one or three cards.",
    "Each player may twist one card for double the ante.",
    "Each player may swap up to two cards; new cards come face up.",
    "Everyone discards two cards.",
    "Everyone discards down to five cards.",
    "Discard all cards of the same rank as the last table card.",
    "Everyone passes three cards to the left.",
    "Everyone passes two cards to the left and one to the right.",
    "Everyone takes one card at random from the player to the left.",
    "Everyone stacks their cards in order.",
    "Everyone turns the top card of their stack.",
    "Everyone turns one hole card face up.",
    "Everyone turns all their cards face down.",
    "The next player turns cards until they have the best hand showing.",
    "Whoever turns all their cards and cannot beat the best hand showing must fold.",
)

Counts = tuple[int, ...]
Some = tuple[Counts, tuple[Place, ...]]

phrase("counts", "{count}")(lambda count: (count,))
phrase("counts", "{count:amount} {or_more}")(lambda count, or_more: (count, *or_more))
phrase("or_more", "[card~] or {number}")(lambda number: (number,))
phrase("or_more", "[card~] [or] {number} {or_more}")(lambda number, or_more: (number, *or_more))
phrase("counts", "(up to|at most) {count}")(
    lambda count: tuple(range(count + 1)) if count <= MOST_CARDS_HELD else None
)
phrase("counts", "{least:amount} to {most:number}")(
    lambda least, most: tuple(range(least, most + 1)) if least < most < MOST_CARDS_HELD else None
)
means("counts", tuple(range(MOST_CARDS_HELD + 1)), "any number [of]")
means("which_cards", ANYWHERE, "card~")
means("which_cards", ("down",), "({down}|hole) card~", "remaining {down} cards")
means("which_cards", ("up",), "{up} card~")


@phrase("some_held", "{counts} [[of] [{their}] {which_cards}] [of {their} choice]")
def _some_held(counts: Counts, which_cards: tuple[Place, ...] = ANYWHERE) -> Some:
    return tuple(sorted(set(counts))), which_cards


phrase("exact_held", "exactly {number} [[of] [{their}] {which_cards}]")(
    lambda number, which_cards=ANYWHERE: ((number,), which_cards)
)
means("swap", False, "draw~/swap~/exchange~/replace~", "trade~ in", "discard~ and draw~/replace~")
means("swap", True, "twist~")
wording("with_ace", "with an ace", "if {they} show~/keep~/have an ace")
means("destination", "table", "{down} to/on the table")
means("destination", "table face up", "{up} to/on the table")
means("more_or_fewer", 1, "more")
means("more_or_fewer", -1, "less/fewer")
wording("per_card", "each", "a/per card", "for each [card]")
wording("new_cards", "new cards", "[the] cards drawn", "replacements")
wording("thrown", "discards", "[all] cards discarded in order to draw")

term("draw_term", "ace", "[or] [up to] {number} {with_ace}")
term("draw_term", "fee", "for/at/paying {price} {per_card}")
term("draw_term", "fee_for_one", "for {price}")
term("draw_term", "facing", "[.] {new_cards} (come|are [dealt]) {facing}")
term(
    "draw_term",
    "facing",
    ". {new_cards} come {down} unseen",
    "but {they} {cannot} look at the cards {they} are dealt",
    value="blind",
)
term("draw_term", "to", ". {thrown} go {destination}")
term(
    "draw_term",
    "barred",
    ". you {cannot} (discard|get rid of) ({card_set}|{card_set:any_set}) [while drawing]",
)
term(
    "draw_term",
    "discard_first",
    ". {everyone} discards before anyone (is served|gets a new card)",
    ". {everyone} declares how many cards they are drawing before [any] cards are dealt",
    value=True,
)


@phrase(
    "draw_back",
    "(getting|and get/draw) [back] {number} {more_or_fewer} [card~] [than {they} discarded]",
)
def _draw_back(number: int, more_or_fewer: int) -> Changes:
    return (("change", number * more_or_fewer),)


phrase("draw_term", "{draw_back}")(lambda draw_back: draw_back)
means("draw_term", (), "{if_wished}")
wording("by_rolling", "get a/the new card down by flipping/turning a/your hole card")
term("draw_term", "may_roll", ". [if you twist an up card] you can {by_rolling}", value=True)
term("draw_term", "turns", ". this may be done up to {number} times")
term("draw_term", "singly", "one at a time", value=True)
series("draw_terms", "draw_term")


@phrase(
    "exchange",
    "{twist:swap} {some_held} [{draw_terms}]",
    "discard~ {some_held} (and draw~ [again|replacements|as many|new ones/cards]|to get a new "
    "[down] card) [{draw_terms}]",
)
def _draw(some_held: Some, draw_terms: Changes = (), twist: bool = False) -> Draw | None:
    counts, places = some_held
    terms = dict(draw_terms)
    if len(terms) < len(draw_terms):
        return None
    if ace := terms.pop("ace", 0):
        if ace != counts[-1] + 1:
            return None
        counts, terms["with_ace"] = tuple(range(min(counts[0], 1), ace + 1)), True
    if terms.pop("singly", False):
        counts, terms["turns"] = (1,), counts[-1]
    if terms.get("turns", 1) > 5 or (terms.get("turns") and terms.get("discard_first")):
        return None
    if fee := terms.pop("fee_for_one", None):
        if counts[-1] != 1 or "fee" in terms:
            return None
        terms["fee"] = fee
    if twist:
        terms.setdefault("fee", Price("min_bet"))
    if -terms.get("change", 0) > min(count or 99 for count in counts) or terms.get("change", 0) > 5:
        return None
    return structs.replace(Draw(counts, places=places), **terms)


@phrase("exchange", "discard~ {some_held} {draw_terms}")
def _discard_and_draw(some_held: Some, draw_terms: Changes) -> Draw | None:
    return _draw(some_held, draw_terms) if "change" in dict(draw_terms) else None


phrase("deed", "{exchange}")(lambda exchange: exchange if exchange.turns == 1 else None)


@phrase("free_exchange", "{exchange}")
def _up_to(exchange: Draw) -> Draw:
    """Whoever may draw three may draw fewer, unless the rule says "exactly"."""
    counts = range(exchange.counts[0] + 1) if len(exchange.counts) == 1 else (0, *exchange.counts)
    return structs.replace(exchange, counts=tuple(sorted(set(counts))))


@phrase("exact_exchange", "{twist:swap} exactly {number} {which_cards} [{draw_terms}]")
def _exactly(
    number: int, which_cards: tuple[Place, ...], draw_terms: Changes = (), twist: bool = False
) -> Draw | None:
    return _draw(((number,), which_cards), draw_terms, twist)


phrase("deed", "{exact_exchange}")(lambda exact_exchange: exact_exchange)
phrase("free_exchange", "{draw:exact_exchange}")(
    lambda draw: structs.replace(draw, counts=(0, *draw.counts))
)
phrase("option", "{free_exchange}")(lambda free_exchange: free_exchange)
step("[you {may}] {free_exchange}")(lambda free_exchange: each("each player", free_exchange))
step("{everyone} [may] draw~ [again]", "draw [again]", "a/another draw")(
    lambda: each("each player", Draw(tuple(range(MOST_CARDS_HELD + 1))))
)


@step("{everyone} {may} {exchange:free_exchange} . who is going to draw is declared {together}")
def _sealed_draw(exchange: Draw) -> Action:
    return Each("each player", exchange, together=True)


@phrase(
    "handling", "(discard~|throw~ away|pitch~) ({some_held}|{some_held:exact_held}) [{destination}]"
)
def _discard(some_held: Some, destination: Destination = "discards") -> Effect:
    return Discard(*some_held, destination)


phrase("handling", "throw~ {some_held} away")(_discard)


@phrase(
    "handling",
    "discard~ (down to|all but|until {they} have) {number} [card~] [left]",
    "keep~ [{their} best] {number} [cards] [and discard~ the rest]",
)
def _discard_down_to(number: int) -> Effect:
    return Discard((number,), down_to=True)


wording("in_order", "in order", "in [any] order [in a stack] [{down}] [on the table]")
wording("order_stays", ". the order of the stack {cannot} change [once made]")
means(
    "handling",
    Stack(),
    "stack~ [{their} cards] [{in_order}] [{order_stays}]",
    "put~/arrange~ {their} cards {in_order} [{order_stays}]",
)


@phrase("handling", "{flip} ({some_held}|{some_held:exact_held}) [{up}]")
def _flip(some_held: Some) -> Effect | None:
    return None if some_held[1] == ("up",) else Flip(some_held[0])


means("handling", Flip((1,)), "{flip} {their} (hole|{down}) card [{up}]", "roll~ {their} own")


@phrase("handling", "{flip} the top [{count}] card~ (of/off {their} stack|[{up}]) [{up}]")
def _flip_top(count: int = 1) -> Effect:
    return Flip((count,), top=True)


wording("no_peek", "no peek card~")
means("handling", TurnAll("up", "down"), "{flip} all [of] {their} cards {down}")
means("handling", TurnAll("down", "up"), "{flip} all [of] {their} ({down}|hole) cards [{up}]")
means("handling", TurnAll("blind", "up"), "{flip} [all] [of] {their} {no_peek} [{up}]")
phrase("handling", "pick~ up {count} [of {their}] {no_peek}")(lambda count: PickUp(count))
means(
    "handling",
    TurnAll("blind", "down"),
    "look~ at {their} [{down}] card~",
    "turn all their no peek cards face down",
)
phrase("deed", "{handling}")(lambda handling: handling)


@step("{handling}")
def _everyone_handles(handling: Effect) -> Action | None:
    # "Turn one card" might as well mean a common card, so a rule must name the players.
    unclear = isinstance(handling, Flip) and not handling.top
    return None if unclear else each("each player", handling)


step("roll {some_held}")(lambda some_held: (flip := _flip(some_held)) and each("each player", flip))
wording("same_rank_cards", "(all/any card~|cards) ({same_rank} as|matching [the rank of])")


@step("[{everyone}] discard~ {same_rank_cards} {landmark} [except {again:landmark}]")
def _purge(landmark: Landmark, again: Landmark | None = None) -> Action | None:
    spared = "table" in landmark.pools and again in (None, landmark)
    return (
        Purge(landmark)
        if spared or (again is None and not landmark.personal and "common" not in landmark.pools)
        else None
    )


@phrase(
    "towards",
    "[to/on] [the|{their}] {way}",
    "[to] [the player] [{number} seats/places] to/on (the|{their}) {way}",
)
def _towards(way: int, number: int = 1) -> int:
    return way * number


phrase("parcel", "{count} [[{down}] card~] {towards}")(lambda count, towards: ((count, towards),))
series("parcels", "parcel", "and")
means("passed_up", True, "{up}", "and {flip} it/them {up}")


@step("[{everyone}] [{together}] pass~ {parcels} [{passed_up}]")
def _pass(parcels: tuple[tuple[int, int], ...], passed_up: bool = False) -> Action:
    return Pass(parcels, passed_up)


wording("one_down", "a/one/1 [{down}] card")
step("{everyone} [{together}] take~ {one_down} at random from {towards}")(
    lambda towards: Snatch(towards)
)
step(
    "{everyone} (randomly {flip} {one_down}|{flip} {one_down} at random) (belonging to|of) "
    "{towards}"
)(lambda towards: Snatch(towards, only_turns=True))

wording("best_showing", "the best/high/highest hand showing")
means("against_table", True, "counting the [first] table card as a hand")
wording(
    "either_pile",
    ". cards can be flipped from the players {down} cards or {no_peek} at the players choice",
)


@step(
    "the next player [{in_turn}] {flip} [their] cards [{in_turn}] until {they} have/has "
    "{best_showing} [{against_table}] [{either_pile}]"
)
def _chase(against_table: bool = False) -> Action:
    return Chase(against_table)


wording("runs_out", "{flip} all [of] {their} cards and {cannot} beat {best_showing}")
rule("(whoever {runs_out}|if {they} {runs_out} {they}) [must] fold~")(Busts)
