"""Sentences about swapping cards for new ones."""

from msgspec import structs

from cardnight._core.limits import MOST_CARDS_HELD, MOST_COUNTED

from ...nodes import Action, Place
from ...prices import Price
from ...steps.drawing import ANYWHERE, Draw
from ...steps.turns import Each
from .players import each
from .terms import Changes, means, phrase, series, step, term, topic, wording

topic(
    "Drawing",
    "Draw up to 3.",
    "Each player may draw up to three cards, four with an ace.",
    "Each player must swap one or three cards.",
    "Each player may twist one card for double the ante.",
    "Each player may swap up to two cards; new cards come face up.",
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
def _up_to(exchange: Draw) -> Draw | None:
    """Whoever may draw three may draw fewer, unless the rule says "exactly"."""
    if exchange.counts[0] > MOST_COUNTED:
        return None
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
