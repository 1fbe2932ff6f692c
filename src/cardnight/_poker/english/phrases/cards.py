"""Naming cards: sets such as "red eights", one of a set, and cards by where they fell."""

from cardnight._core.cards import ACE, JACK, KING, QUEEN

from ...cardsets import (
    CLUBS,
    COLOURS,
    DIAMONDS,
    FACE_CARDS,
    HEARTS,
    JOKERS,
    NO_CARDS,
    SPADES,
    SUITS,
    Cards,
    cards_of,
)
from ...nodes import Landmark
from ...values.by_face import Counted
from ...values.landmarks import Beside, Pick, Placed, Pool, Which
from .terms import means, phrase, topic, wording

topic("Naming cards")

means("colour", COLOURS["red"], "red")
means("colour", COLOURS["black"], "black")
phrase("colour", "{suit}")(lambda suit: (suit,))
phrase("colour", "non {suit}")(lambda suit: tuple(each for each in SUITS if each != suit))
phrase("suit_list", "{suits} [[and/or] {suit_list}]")(
    lambda suits, suit_list=(): (suits, *suit_list)
)
phrase("rank_list", "{rank} [{rank_list}]")(lambda rank, rank_list=(): (rank, *rank_list))
phrase("any_rank", "{rank}", "{rank:ranks}")(lambda rank: rank)


@phrase("span", "{low:any_rank} through/thru/to {high:any_rank}")
def _span(low: int, high: int) -> tuple[int, ...] | None:
    ranks = (ACE, *range(2, high + 1)) if low == ACE else tuple(range(low, high + 1))
    return ranks if ranks[1:] else None


means("feature", "one eye", "with [only] one eye")
means("feature", "sceptre", "with/holding a scepter/sceptre")
means("feature", "sword", "with a sword through/in/behind his head")
means("feature", "axe", "with/holding an/the axe/ax")
means("epithet", "one eye", "one eyed")
means("epithet", "sword", "suicide")

_PICTURED = {
    (JACK, "one eye"): (HEARTS, SPADES),
    (QUEEN, "sceptre"): (SPADES,),
    (KING, "one eye"): (DIAMONDS,),
    (KING, "axe"): (DIAMONDS,),
    (KING, "sword"): (HEARTS,),
}


@phrase("particular", "{rank:any_rank} {feature}", "{feature:epithet} {rank:any_rank}")
def _pictured(rank: int, feature: str) -> Cards | None:
    suits = _PICTURED.get((rank, feature))
    return cards_of([rank], suits) if suits else None


phrase("of_suits", "{rank:any_rank} of {suit_list}")(
    lambda rank, suit_list: cards_of([rank], suit_list)
)
phrase("named_ranks", "{rank} [and] ({named_ranks}|{last:rank})")(
    lambda rank, named_ranks=(), last=0: (rank, *(named_ranks or [last]))
)
# With "ace" also read as every ace, "the ace and king of spades" is refused as unclear.
phrase("of_suits", "{named_ranks} of {suit_list}")(
    lambda named_ranks, suit_list: cards_of(named_ranks, suit_list)
)
phrase("particular", "[ranks] {span}")(lambda span: cards_of(span))
phrase("of_suits", "{span} of {suit_list}")(lambda span, suit_list: cards_of(span, suit_list))
phrase("particular", "[{colour}] face/court/picture card~")(
    lambda colour=SUITS: FACE_CARDS & cards_of(suits=colour)
)
phrase("particular", "{colour} card~")(lambda colour: cards_of(suits=colour))
means("particular", JOKERS, "joker~")
means("particular", cards_of([KING], (DIAMONDS,)), "man with the axe/ax")
means(
    "particular",
    FACE_CARDS & cards_of(suits=(SPADES,)) | cards_of([JACK], (CLUBS,)),
    "face cards that face to their left",
)

phrase("many", "{particular}")(lambda particular: particular)
phrase("many", "[{colour}] {ranks}")(lambda ranks, colour=SUITS: cards_of([ranks], colour))
# Likewise "red twos and threes", where the threes may or may not be red.
phrase("many", "{colour} {ranks} and {more:ranks}")(
    lambda colour, ranks, more: cards_of([ranks, more], colour)
)
phrase("many", "{suits}")(lambda suits: cards_of(suits=(suits,)))
for _word, _rank in (("ace", ACE), ("king", KING), ("queen", QUEEN), ("jack", JACK), ("deuce", 2)):
    means("many", cards_of([_rank]), _word)
for _colour, _suits in COLOURS.items():
    means("many", cards_of(suits=_suits), f"{_colour}s")


@phrase("card_set", "[the|all [of] [the]|each|every|both] {many} [[and] {card_set}]")
def _card_set(many: Cards, card_set: Cards = NO_CARDS) -> Cards:
    return many | card_set


@phrase("card_set", "[the|all [of] [the]|each|every|both] {of_suits} [[and] {card_set}]")
def _suited_set(of_suits: Cards, card_set: Cards = NO_CARDS) -> Cards | None:
    # In "the jacks of hearts and spades", the spades are jacks too.
    whole_suit = any(cards_of(suits=(suit,)) <= card_set for suit in SUITS)
    return None if whole_suit else of_suits | card_set


phrase("any_set", "[the] ({many}|{many:of_suits}) [[or] {any_set}]")(
    lambda many, any_set=NO_CARDS: many | any_set
)

phrase("one", "{particular}", "{particular:of_suits}")(lambda particular: particular)
phrase("one", "[{colour}] {rank}")(lambda rank, colour=SUITS: cards_of([rank], colour))
phrase("one", "{suit}")(lambda suit: cards_of(suits=(suit,)))


@phrase("a_card", "[a/an/any/the] {one} [or {a_card}]", "[a/an/any/the] {one} {a_card:another}")
def _a_card(one: Cards, a_card: Cards = NO_CARDS) -> Cards:
    return one | a_card


phrase("another", "a/an/the {one} (or {a_card}|{a_card:another})")(_a_card)
means("a_card", cards_of(), "any card")
phrase("a_card", "[a/an] {rank} or higher")(lambda rank: cards_of(range(rank, ACE + 1)))


# Cards by where they fell

phrase("which", "{ordinal}")(lambda ordinal: ordinal)
means("which", "last", "last/final")
means("which", "lowest", "low/lowest [ranked/ranking]")
means("which", "highest", "high/highest [ranked/ranking]")
means("which", "middle-ranked", "middle rank/ranked/ranking")

wording("common", "common/community/board card~", "common~")
wording("turned", "flipped/turned/revealed/dealt/shown/seen [over|{up}]")
means("pool", "common", "[flipped/revealed] {common} [{turned}]")
means("pool", "table", "[flipped/revealed|{up}] table card~ [{turned}|face up]")
means("pool", "shown", "{up} card [dealt]", "card (dealt {up}|showing|flipped [{up}]|turned up)")
means("pool", "first shown", "card/rank in the first hand shown")
means("own_pool", "down", "hole [card~]", "{down} card~", "card~ in the hole")
means("own_pool", "up", "{up} card~")
means("own_pool", "own", "card~")
wording("own", "{their}", "you", "each/every players")


@phrase(
    "landmark",
    "[the] {which} {pool} [among {among:card_set}]",
    "{own} {which} {pool:own_pool} [among {among:card_set}]",
    "[the] {which} {pool:hole}",
)
def _pick(which: Which, pool: Pool, among: Cards = NO_CARDS) -> Landmark:
    return Pick(which, pool, among)


means("hole", "down", "hole [card]", "[card] in the hole")
phrase("landmark", "{own} {which} {down} {among:one}")(
    lambda which, among: Pick(which, "down", among)
)
phrase("landmark", "{own} {which} {up} {among:one}")(lambda which, among: Pick(which, "up", among))
phrase("landmark", "the {which} {up} {among:a_card}")(
    lambda which, among: Pick(which, "shown", among)
)
phrase("landmark", "the {which} card in {their} hand")(lambda which: Pick(which, "own"))
phrase("landmark", "each of your {pool:own_pool}")(lambda pool: Pick("every", pool))
wording("each_player", "{they}", "each/a player")


@phrase("landmark", "the {which} (card|{among:one}) {each_player} (is/are dealt|get~/receive~)")
def _dealt_to_you(which: Which, among: Cards = NO_CARDS) -> Landmark:
    return Pick(which, "own", among)


phrase("landmark", "the {which} card {each_player} flip~/flipped/turn~/turned [over|{up}]")(
    lambda which: Pick(which, "up")
)


@phrase("landmark", "(the|a|any|every|each|all [of] [the]) {pool}", "{pool:shared_cards}")
def _every(pool: Pool) -> Landmark | None:
    return Pick("every", pool) if pool in ("common", "table") else None


means("shared_cards", "table", "table cards")
means("shared_cards", "common", "common/community cards")
means("landmark", Pick("first", "common"), "the spit [card]")

means("following", True, "after/following", "that follows")
means("following", False, "before/preceding")
means("every_time", False, "the last")
means("every_time", True, "a/an/any/each/every")
wording("up_card", "[next/last] [{up}] card [{turned}]")


@phrase(
    "landmark",
    "the/any {up_card} [right/immediately] {following} {every_time} [{up}|flipped] {a_card}",
)
def _beside(following: bool, every_time: bool, a_card: Cards) -> Landmark:
    return Beside(a_card, following, every_time)


@phrase("landmark", "your card {following} {every_time} {up} {a_card}")
def _own_beside(following: bool, every_time: bool, a_card: Cards) -> Landmark:
    return Beside(a_card, following, every_time, own=True)


wording("centre", "middle/center/centre")
wording("each_row", "in/of each/every row [of {common}]")
means("landmark", Placed("middle"), "the {centre} ({common}|card)")
means("landmark", Placed("corner"), "the [four] corner ({common}|cards)")
means("landmark", Placed("middle of each row"), "the {centre} ({common}|card) {each_row}")
means("landmark", Placed("lowest of each row"), "the low/lowest ({common}|card) {each_row}")
means("landmark", Placed("highest of each row"), "the high/highest ({common}|card) {each_row}")

means(
    "tally",
    Counted("players left"),
    "players left/remaining [in the game/hand]",
    "players still in [the game/hand]",
)
means("tally", Counted("players who have folded"), "players who/that [have] folded")
means("tally", Counted("cards in your hand"), "cards [you have] in your hand")
means("tally", Counted("your seat"), "your seat")
phrase("landmark", "[the rank equal to] the number of {tally}")(lambda tally: tally)
means("landmark", Counted("your seat"), "the rank equal to your position")
