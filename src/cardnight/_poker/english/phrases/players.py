"""Sentences that say who must or may do something, and the things that any player can do."""

from msgspec import structs

from ...nodes import Effect
from ...prices import ANTE, FREE, Price
from ...steps.buying import Shop
from ...steps.control import CallRedeal
from ...steps.dealing import Take
from ...steps.discarding import Discard, DiscardIt
from ...steps.drawing import Draw
from ...steps.favours import Cash, Enliven, NameWild, Oust, Steal, TakePot
from ...steps.flipping import Flip
from ...steps.paying import Both, Fold, May, Pay, PayOr, Provided, Rejoin
from ...steps.turns import Choosing, Each, Who
from .terms import Changes, amended, means, phrase, series, step, term, topic, wording

topic(
    "Paying, folding and other choices",
    "Everyone antes again.",
    "Each player may pay the maximum bet to take a card face up.",
    "Each player must match the pot or fold.",
    "The low hand showing must fold.",
    "Each player who holds a pair of black queens must fold.",
    "Each player who has folded may match the pot to come back in.",
    "The dealer names a rank to be wild.",
    "Each player may show any fours they have, and get an extra card for each one.",
    specialised=True,
)

wording("showing", "showing", "on board")
wording("player_with", "[the] [player] with/showing/holding")
phrase(
    "hand_showing",
    "[{player_with}] [the] {side} hand {showing}",
    "the player showing the {side} hand",
)(lambda side: side)
means("hand_showing", "high", "[{player_with}] [the] best hand {showing}")

means("who", "each player", "{everyone} [still in]", "each may player")
means("who", "each player who went in", "{anyone} who {go_in}", "{everyone} going in")
means("who", "each player who went out", "{anyone} who went/stayed/dropped/goes/declared out")
means("who", "each player who has folded", "{anyone} who [has] folded")
means("who", "the best hand", "[{player_with}] the best hand")
phrase("who", "[the player with|with] the {side} hand")(lambda side: f"the {side} hand")
phrase("who", "{hand_showing}")(lambda hand_showing: f"the {hand_showing} hand showing")
means("who", "the dealer", "[the] dealer")
means("who", "the dealer's left", "the player [on/to/at] {dealers_left}", "the dealers left")
means("who", "the next player", "the next player [{in_turn}]")
means("who", "the winner of the auction", "whoever won the auction", "the winner of the auction")

means("manner", (("together", True),), "{together}")
means(
    "manner",
    (("together", False), ("who", "going right from the dealer, each player")),
    "going right from the dealer",
    "{starting} the dealer and going (counter clockwise|counterclockwise/anticlockwise)",
)
means("manner", (("together", False),), "{in_turn} [{starting} {eldest}]", "{starting} {eldest}")


@phrase("manner", "{starting} {hand_showing} [and going up/down]")
def _from_hand(hand_showing: str) -> Changes:
    return (("together", False), ("who", f"from the {hand_showing} hand showing, each player"))


@step("[{before:manner}] {who} [{after:manner}] {duty} [{last:manner}]")
def each(
    who: Who, duty: Effect, before: Changes = (), after: Changes = (), last: Changes = ()
) -> Each | None:
    changes = before + after + last
    if "who" in dict(changes) and who != "each player":
        return None
    if duty == TakePot():  # that is a showdown
        return None
    if who == "each player who went in" and not isinstance(duty, Pay):
        who = "each player"
    several = who.startswith("each")
    action = amended(Each(who, duty, several and duty.at_once), changes)
    able = isinstance(duty, Choosing) and not isinstance(duty, Shop | May | PayOr | NameWild)
    return action if action and (able or not action.together) else None


means("went", "each player who went out", "if you declare/go/drop out you")
means("went", "each player who has folded", "if you folded you")
step("{went} {duty}")(lambda went, duty: each(went, duty))
step("if {you_hold} {they} {duty}")(
    lambda you_hold, duty: (
        each("each player", Provided(you_hold, duty))
        if not isinstance(duty, May | Choosing) or isinstance(duty, PayOr)
        else None
    )
)
phrase("duty", "(who {have}|holding) {test} {duty}")(
    lambda test, duty: None if isinstance(duty, May) else Provided(test, duty)
)

wording("may", "may/can [choose to]")
wording("must", "must [immediately]", "has/have to", "automatically/immediately")
phrase("duty", "[{must}] {deed}", "[{must}] {deed:dilemma}")(lambda deed: deed)
phrase("duty", "{may} {option}")(lambda option: option)
phrase("duty", "[{must}] {first:deed} and {second:deed}")(
    lambda first, second: None if isinstance(first, Fold) else Both(first, second)
)


@phrase("option", "{deed} [{if_wished}]")
def optional(deed: Effect) -> Effect | None:
    if isinstance(deed, Draw):
        return None
    if isinstance(deed, Flip) or (isinstance(deed, Discard) and not deed.down_to):
        return structs.replace(deed, counts=tuple(sorted({0, *deed.counts})))
    return deed if isinstance(deed, Shop | Cash) else May(deed)


term("option_term", "otherwise", "and otherwise [must] {deed}")
term("option_term", "most_down", "[.] {nobody} may have more than {number} ({down}|hole) cards")
series("option_terms", "option_term")


@phrase("option", "{payment} to {deed} [{option_terms}]", "{deed} {option_terms}")
def _paid_option(deed: Effect, payment: Price = FREE, option_terms: Changes = ()) -> May | None:
    option = amended(May(deed, payment), option_terms)
    return option if option and (option.otherwise or not option.most_down) else None


wording("to_pot", "to/into the pot")
phrase("payment", "pay~ {price} [{to_pot}]", "match~ {price:pots}")(lambda price: price)
phrase("pots", "{price}")(lambda price: price if price.unit == "pot" else None)
means("payment", ANTE, "reante~", "re ante~", "ante~ again")
phrase("deed", "{payment}")(lambda payment: Pay(payment))
means("deed", Fold(), "fold~", "drop~ out")
means("deed", DiscardIt(), "discard~ it")
means(
    "deed",
    Both(DiscardIt(), Take(1, "up")),
    "discard~ it in exchange for {top_card}",
    "replace~ it",
)
means("deed", Enliven(), "make~ it wild")
means("deed", TakePot(), "take~/win~ the pot", "win~")
means("deed", CallRedeal(), "call~ for a (redeal|new deal)")
means("deed", Rejoin(), "come~ back in", "get~ {their} cards back and get~ back into the game")
wording("other_player", "(another|any [one] other|one other) player")
means("deed", Oust(), "force~ {other_player} to fold", "make~ {other_player} fold")
means("deed", Steal(), "steal~/take~ a/an/one/any {up} card from {other_player}")
means(
    "deed",
    NameWild(),
    "name~/declare~/pick~/choose~/call~ a/one/any (rank [to be] wild|wild rank/card)",
)

means(
    "deed",
    NameWild("suit"),
    "name~/declare~/pick~/choose~/call~ a/one/any (suit [to be] wild|wild suit)",
)

means("penalty", Fold(), "fold")
means("penalty", DiscardIt(), "discard it")
term("dilemma_term", "doubling", "(doubled|times two) for each (one|{rank}) already up", value=True)
term("dilemma_term", "reward", ". if {they} (pay~|match~ the pot) {they} {deed}")
series("dilemma_terms", "dilemma_term")


@phrase("dilemma", "{payment} or {penalty} [{dilemma_terms}]", "{penalty} or {payment}")
def _pay_or(payment: Price, penalty: Effect, dilemma_terms: Changes = ()) -> PayOr | None:
    return amended(PayOr(payment, penalty), dilemma_terms)


wording("cash_in", "and {gets} an extra card for each [one]")
phrase("option", "show/reveal any {card_set} {they} {have} {cash_in}")(
    lambda card_set: Cash(card_set)
)
