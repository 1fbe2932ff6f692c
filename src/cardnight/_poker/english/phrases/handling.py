"""Sentences about what players do with the cards they hold: discard, pass, stack and turn."""

from ...nodes import Action, Effect, Landmark
from ...play.exchange import Destination
from ...standing.winning import Busts
from ...steps.discarding import Discard, Purge
from ...steps.flipping import Flip, PickUp, Stack, TurnAll
from ...steps.no_peek import Chase
from ...steps.passing import Pass, Snatch
from .drawing import Some
from .players import each
from .terms import means, phrase, rule, series, step, topic, wording

topic(
    "Discarding, passing and turning",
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
