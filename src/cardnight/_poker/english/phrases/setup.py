"""Sentences about the deck, the seats and the stakes."""

from cardnight._core.limits import MOST_DECKS, MOST_JOKERS, MOST_POKER_PLAYERS

from ...cardsets import Cards, cards_of
from ...nodes import Rules
from ...standing.setup import (
    Antes,
    Decks,
    Jokers,
    NoWilds,
    Openers,
    Rebuilds,
    Seats,
    Setting,
    Without,
)
from ...steps.control import Reshuffle
from .terms import means, phrase, rule, step, topic, wording

topic(
    "The deck and the stakes",
    "Add two jokers to the deck.",
    "Take the twos through fives out of the deck.",
    "Use only the jacks, queens and kings.",
    "Shuffle two decks together.",
    "Shuffle the discards back into the deck.",
    "For two to six players.",
    "The ante is 2.",
    "No ante.",
    "Blinds of 1 and 2.",
    "Bets are from 2 to 10.",
    "Play pot limit.",
    "A round has at most two raises.",
    "Everyone starts with 100 chips.",
)

wording("a_deck", "[a/the/one] [normal/standard/full/regular] [52 card] [poker] deck/pack")
wording("use", "use", "play with")
phrase("jokers", "{count} joker~", "{count:both} jokers")(
    lambda count: count if count <= MOST_JOKERS else None
)
means("both", 2, "both [the]")
means("jokers", 1, "the joker")


@rule(
    "{use} [a/the/one] [normal/standard/full/regular] [52 card] [poker] deck/pack",
    "{use} {a_deck} (with|plus|and [add]|but add) {jokers} [added]",
    "{use} a/the/one {size:number} card [poker] deck/pack with {jokers}",
    "add/shuffle/put {jokers} [to/into/in {a_deck}]",
    "{use} {jokers}",
)
def _jokers(jokers: int = 0, size: int = 0) -> Jokers | None:
    return Jokers(jokers) if size in (0, 52 + jokers) else None


@rule("(shuffle|{use}) {number} [normal/standard/poker] decks/packs [[shuffled] together]")
def _decks(number: int) -> Decks | None:
    return Decks(number) if 1 < number <= MOST_DECKS else None


@rule(
    "take {card_set} out [of {deck}] [and add {jokers}]",
    "remove/strip {card_set} [from {deck}] [and add {jokers}]",
    "{use} {a_deck} without {card_set}",
)
def _without(card_set: Cards, jokers: int = 0) -> Rules | None:
    return (Without(card_set), *[Jokers(jokers)] * bool(jokers)) if card_set < cards_of() else None


@rule("{use} only {card_set}")
def _only(card_set: Cards) -> Without | None:
    return Without(cards_of() - card_set) if card_set < cards_of() else None


_PINOCHLE = cards_of(range(9, 15))


@rule(
    "{use} a pinochle deck [. that is shuffle {card_set} from two decks together]",
)
def _pinochle(card_set: Cards = _PINOCHLE) -> Rules | None:
    return (Decks(2), Without(cards_of() - _PINOCHLE)) if card_set == _PINOCHLE else None


wording("discards", "the discards", "any/all/the discarded cards")
rule(
    "if {deck} runs out [of cards] reshuffle {discards}",
    "reshuffle {discards} if {deck} runs out [of cards]",
)(Rebuilds)
step("shuffle {discards} [back] into {deck}")(Reshuffle)


@rule("[for] {least:number} [to {most:number}] players [only]")
def _seats(least: int, most: int = 0) -> Seats | None:
    return (
        Seats(least, most or least) if 2 <= least <= (most or least) <= MOST_POKER_PLAYERS else None
    )


phrase("chips", "{number} [chip~]")(lambda number: number)
means("stake", "ante", "ante")
means("stake", "min_bet", "min/minimum/smallest bet")
means("stake", "max_bet", "max/maximum/largest bet")
means("stake", "small_blind", "small blind")
means("stake", "big_blind", "big blind")
means("stake", "bring_in", "bring in")
means("stake", "stacks", "[starting] stack~")
rule("[the] {stake} [is/are/of] {chips}")(lambda stake, chips: Setting(stake, chips))
means("chips", 1, "a chip")
rule("{everyone} ante~ {chips}")(lambda chips: Setting("ante", chips))
rule("{everyone} starts/start with {chips}")(lambda chips: Setting("stacks", chips))
rule("[there is/are] no ante~", "{everyone} {do_not} ante", "{nobody} antes", "the ante is 0/zero")(
    lambda: Setting("ante", 0)
)


rule("{everyone} ante~ [up]", "ante [up]")(Antes)
rule("nothing is wild", "no (wild cards|wilds)")(NoWilds)
rule("[it takes|you need] {test} to open")(lambda test: Openers(test))


@rule("[the] blinds [are/of] {small:number} [and/to] {big:number}")
def _blinds(small: int, big: int) -> Rules:
    return Setting("small_blind", small), Setting("big_blind", big)


@rule("bets [are] [from] {least:number} to {most:chips}")
def _spread(least: int, most: int) -> Rules:
    return Setting("min_bet", least), Setting("max_bet", most)


means("limit", "no-limit", "no")
for _limit in ("pot", "fixed", "spread"):
    means("limit", _limit, _limit)
rule("[play] {limit} limit")(lambda limit: Setting("limit", limit))


@rule("[a round has] at most {amount} raise~ [a/per round]", "{amount} raise~ [a/per round]")
def _raises(amount: int) -> Setting:
    return Setting("raises", amount)
