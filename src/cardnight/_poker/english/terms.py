"""The small parts of sentences: numbers, cards, players, prices and kinds of hand."""

from cardnight._core.cards import (
    JACK,
    JOKER,
    KING,
    QUEEN,
    RANKS,
    SUIT_NAMES,
    Card,
    card_of,
    rank_index,
    rank_name,
    rank_plural,
)

from ..hands import FLUSH, STRAIGHT, USUAL_ORDER
from ..stakes import Price
from .matcher import Grammar

english = Grammar()
phrase, means, wording = english.phrase, english.means, english.wording

Cards = frozenset[Card]
_NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve thirteen".split()
_DIAMONDS, _HEARTS, _SPADES = 1, 2, 3


def _number(word: str) -> int | None:
    if word.isdecimal() and len(word) <= 6:
        return int(word) or None
    return _NUMBER_WORDS.index(word) + 1 if word in _NUMBER_WORDS else None


_RANK_WORDS = {"deuce": 2, "trey": 3} | {
    word: rank for rank in RANKS for word in (rank_name(rank), rank_index(rank).lower())
}
_RANK_PLURALS = {"deuces": 2, "treys": 3} | {rank_plural(rank): rank for rank in RANKS}

english.word_class("number", _number)
english.word_class("rank", _RANK_WORDS.get)
english.word_class("ranks", _RANK_PLURALS.get)
english.word_class("suit", {name: suit for suit, name in enumerate(SUIT_NAMES)}.get)

phrase("ranks", "{rank} s")(lambda rank: rank)
phrase("count", "{number}")(lambda number: number)
means("count", 1, "a", "an", "a single")
phrase("cards", "{count} (card|cards)")(lambda count: count)

phrase("rank_list", "{rank}")(lambda rank: (rank,))
phrase("rank_list", "{rank} {rank_list}")(lambda rank, rank_list: (rank, *rank_list))
phrase("suits", "{suit}")(lambda suit: (suit,))
phrase("suits", "{suit} and {other:suit}")(lambda suit, other: (suit, other))
means("colour", (_DIAMONDS, _HEARTS), "red")
means("colour", (0, _SPADES), "black")


# Sets of cards


@phrase(
    "card_kind", "{rank:ranks}", "{suits:colour} {rank:ranks}", "({rank}|{rank:ranks}) of {suits}"
)
def _of_rank(rank: int, suits: tuple[int, ...] = (0, 1, 2, 3)) -> Cards:
    return frozenset(card_of(rank, suit) for suit in suits)


means("card_kind", frozenset([JOKER]), "joker", "jokers")

wording("with", "with", "holding")
means("feature", "one eye", "with [only] one eye")
means("feature", "sceptre", "{with} a (scepter|sceptre)")
means("feature", "sword", "with a sword (through|in|behind) his head")
means("epithet", "one eye", "one eyed")
means("epithet", "sword", "suicide")

_PICTURED = {
    (JACK, "one eye"): (_HEARTS, _SPADES),
    (QUEEN, "sceptre"): (_SPADES,),
    (KING, "one eye"): (_DIAMONDS,),
    (KING, "sword"): (_HEARTS,),
}


@phrase("card_kind", "({rank}|{rank:ranks}) {feature}", "{feature:epithet} ({rank}|{rank:ranks})")
def _pictured(rank: int, feature: str) -> Cards | None:
    suits = _PICTURED.get((rank, feature))
    return _of_rank(rank, suits) if suits else None


@phrase("card_set", "[the|all] {card_kind} [[and] {card_set}]")
def _card_set(card_kind: Cards, card_set: Cards = frozenset()) -> Cards:
    return card_kind | card_set


# Players

wording("everyone", "(each|every) player", "everyone", "everybody", "all [players]", "players")
wording("anyone", "anyone", "anybody", "any one", "(any|a) player", "whoever", "{everyone}")
wording("someone", "someone", "somebody", "anyone", "anybody", "(a|any|one) player")
wording("nobody", "no one", "noone", "nobody", "no player")
wording("go_in", "(go|goes|went|stay|stays|stayed|is|are|was) in")
wording("dealers_left", "[the] dealers left", "[to] [the] left of the dealer")
wording("eldest", "the player [on|to|at] {dealers_left}", "[on|at] {dealers_left}")
wording("from_left", "(starting|beginning) [with|from] {eldest}", "from {eldest}")
wording("in_turn", "in turn", "one at a time", "one by one")
wording("together", "simultaneously", "[all] at once", "at the same time", "[all] together")

means("side", "high", "high", "highest")
means("side", "low", "low", "lowest")
means("facing", True, "[face] up")
means("facing", False, "[face] down")


# Prices

means("unit", "ante", "ante")
means("unit", "min_bet", "(min|minimum|smallest) bet")
means("unit", "max_bet", "(max|maximum|largest) bet")
means("multiple", 2, "double", "twice")
means("multiple", 3, "triple")
phrase("multiple", "{number} times")(lambda number: number)
phrase("price", "[{multiple}] [the|a|an] {unit}")(lambda unit, multiple=1: Price(unit, multiple))
phrase("price", "{count} (chip|chips)")(lambda count: Price("chip", count))


# Kinds of hand

for _kind in USUAL_ORDER[5]:
    means("kind", _kind, f"[a] {_kind}")
phrase("kind_order", "{kind}")(lambda kind: (kind,))
phrase("kind_order", "{kind} (beats|then|over) {kind_order}")(
    lambda kind, kind_order: (*kind_order, kind)
)

means("runs", frozenset([STRAIGHT]), "straights")
means("runs", frozenset([FLUSH]), "flushes")
means(
    "runs", frozenset([STRAIGHT, FLUSH]), "straights (and|or) flushes", "flushes (and|or) straights"
)
