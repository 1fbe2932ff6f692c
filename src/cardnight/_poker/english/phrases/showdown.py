"""Sentences about who wins: the showdown, split pots and qualifiers."""

from ...cardsets import NO_CARDS, Cards
from ...nodes import Fact, Rule, Rules, Side, Test
from ...ranking.hands import HIGH_CARD
from ...standing.orders import BestCard, SuitOrder
from ...standing.usage import FACE_DOWN, MadeOf, Natural, SplitSize
from ...standing.winning import BeatTable, CardsSpeak, Finish, Needs, ShowHands, TiesLose, Wins
from ...steps.control import If, PlayFor
from ...values.facts import IsAmong
from ...values.limited import OnlySuit
from ...values.tests import HoldsWild, Lacks, Reaches, negated
from .terms import means, phrase, rule, series, topic, wording

topic(
    "Who wins",
    "High hand wins.",
    "Low hand wins.",
    "Hi-lo, 8 or better.",
    "The best declared high hand and the best declared low hand share the pot.",
    "High hand earns a leg.",
    "The high hand splits the pot with the split card.",
    "The split card is the highest spade in the hole.",
    "The high hand splits the pot with the player to their left.",
    "The second best hand wins.",
    "To win you must hold three of a kind or better.",
    "To win the low hand you must hold an eight low or better.",
    "You cannot win if you hold a card of the same rank as the last common card.",
    "A winner must also beat the table hand.",
    "A winner must also beat the top five cards of the deck.",
)

wording("showdown", "showdown [.]", "show [the] hands/cards [.|and]", "at the showdown")
wording("takes_pot", "wins [the pot]", "takes/gets the [whole] pot", "takes/wins [it] all")
wording("split_pot", "split~/share~ [the pot]")
means("basis", True, "declared")
means("basis", False, "showing")


@phrase(
    "top_hand",
    "[the] [best] [{basis}] {side} [poker] [hand]",
    "[the] {first:side} [{basis}] {side} hand",
)
def _top_hand(
    side: Side, basis: bool = False, first: Side | None = None
) -> tuple[Side, bool] | None:
    return (side, basis) if first in (None, side) else None


means("top_hand", ("high", False), "[the] best [poker] hand")
means("top_hand", ("low", False), "[the] worst [poker] hand")
phrase("sole_hand", "{top_hand}")(lambda top_hand: None if top_hand[1] else top_hand[0])
rule("[{showdown}] {sole_hand} {takes_pot}")(lambda sole_hand: Wins((sole_hand,)))
rule("[{showdown}] (whoever has|the player with) {sole_hand} {takes_pot}")(
    lambda sole_hand: Wins((sole_hand,))
)
rule("[play] lowball [wins]")(lambda: Wins(("low",)))
rule("[{showdown}] {sole_hand} gets/wins/earns a leg [but/and the pot stays/remains]")(
    lambda sole_hand: Wins((sole_hand,), leg=True)
)


@rule(
    "[{showdown}] {one:top_hand} and {other:top_hand} {split_pot}",
    "[{showdown}] {one:top_hand} {split_pot} with {other:top_hand}",
    "[{showdown}] split the pot between {one:top_hand} and {other:top_hand}",
)
def _high_low(one: tuple[Side, bool], other: tuple[Side, bool]) -> Rule | None:
    return Wins(("high", "low"), one[1]) if one[0] != other[0] and one[1] == other[1] else None


rule("[a/the] (showdown|show down)", "[{everyone}] show~ [[the|{their}] hands/cards]")(ShowHands)
rule("cards speak")(CardsSpeak)


@rule(
    "[{showdown}|play] high/hi low/lo [split] [pot] [{low_grade}]",
    "the pot is split/shared between the [best] high [hand] and [the] [best] low hand~",
)
def _hi_lo(low_grade: Test | None = None) -> Rules:
    return (Wins(("high", "low")), *([Needs("low", low_grade)] if low_grade else []))


rule("[the] best {hand_size} {takes_pot}", "[the] best {hand_size:best_cards} win~ [the pot]")(
    lambda hand_size: (Wins(("high",)), hand_size)
)
rule("[make|use|play] the/your best {hand_size}")(lambda hand_size: hand_size)
rule("{contestant} is the best {hand_size}")(
    lambda contestant, hand_size: (
        SplitSize("split", hand_size.size) if contestant == ("split",) else None
    )
)

means("partner", "card", "the split card")
means("partner", "hand", "the split hand")
means("partner", "neighbour", "the [closest/next] [remaining] player to/on their left")
rule("[{showdown}] {sole_hand} {split_pot} with {partner}")(
    lambda sole_hand, partner: Wins((sole_hand, "split"), partner=partner)
)


@rule("[{showdown}] {sole_hand} wins unless {fact} in which case {other:sole_hand} wins")
def _unless(sole_hand: Side, fact: Fact, other: Side) -> Rules | None:
    return (Wins((sole_hand,)), If(fact, (PlayFor((other,)),))) if other != sole_hand else None


# One card, or another hand, as half of the pot

means("aim", "highest", "high/highest")
means("aim", "lowest", "low/lowest")
means("hidden", True, "{down}", "hole")
means("hidden_after", True, "in the hole", "{down}")
phrase("of_suit", "{one}")(lambda one: one)
means("of_suit", NO_CARDS, "card")


@phrase(
    "single_card",
    "[the] {aim} [{hidden}] {of_suit} [{hidden:hidden_after}]",
    "[a/any/the] [{hidden}] {of_suit:one} [{hidden:hidden_after}] [if there is one]",
)
def _single_card(of_suit: Cards, aim: str = "any", hidden: bool = False) -> Rules:
    where = [MadeOf("split", FACE_DOWN)] * hidden + [MadeOf("split", among=of_suit)] * bool(of_suit)
    return (
        BestCard("split", "any" if aim == "any" else "highest" if aim == "highest" else "lowest"),
        *where,
    )


rule("the split card is {single_card}", "{single_card} is the split card")(
    lambda single_card: single_card
)
rule("the split card is {single_card} of the same suit as {landmark}")(
    lambda single_card, landmark: (*single_card, OnlySuit(landmark))
)
rule("the split card is of the same suit as {landmark}")(lambda landmark: OnlySuit(landmark))
means("that_suit", True, "of that suit")


@rule(
    "if {fact} the split card is {one:single_card} [{that_suit}] [.] otherwise (the split card|it) "
    "is {other:single_card} [{again:that_suit}]"
)
def _high_or_low_card(
    fact: Fact, one: Rules, other: Rules, that_suit: bool = False, again: bool = False
) -> Rules | None:
    cards = (BestCard("split", "highest"), BestCard("split", "lowest"))
    if {one[0], other[0]} != set(cards) or one[1:] != other[1:] or that_suit != again:
        return None
    best = BestCard("split", "highest" if one[0] == cards[0] else "lowest", fact)
    if that_suit:
        return (best, *one[1:], OnlySuit(fact.mark)) if isinstance(fact, IsAmong) else None
    return best, *one[1:]


@rule("{contestant} is the {aim} single card if {fact} and otherwise the opposite")
def _either_end(contestant: tuple[Side | None], aim: str, fact: Fact) -> Rule:
    return BestCard(contestant[0], "highest" if aim == "highest" else "lowest", fact)


wording(
    "half_pot", "{split_pot} [with the high/highest/best hand]", "takes/wins/gets half [the pot]"
)


@rule(
    "{single_card} {half_pot}",
    "[{showdown}] the/best high hand {split_pot} with {single_card}",
    "[{showdown}] high hand {split_pot} with {single_card}",
)
def _splits_with_card(single_card: Rules) -> Rules:
    return (Wins(("high", "split"), partner="card"), *single_card)


rule("if there is a tie of/for [the] split card~ [then] there is no split card")(
    lambda: TiesLose("split")
)

phrase("contestant", "[the] {side} hand~")(lambda side: (side,))
means("contestant", ("split",), "[the] split hand~")
means("contestant", (None,), "[the] winning hand~", "[the] best hand")
means("one_card", "any", "any one card")
phrase("one_card", "the {aim} single card")(lambda aim: aim)
rule("{contestant} is {one_card}")(lambda contestant, one_card: BestCard(contestant[0], one_card))
rule("[the] highest/high card wins")(lambda: BestCard(None, "highest"))
phrase("suit_rank", "{suits} [are best/highest]")(lambda suits: (suits,))
series("suit_ranks", "suit_rank", "[then/and]")


@rule("ties are broken by suit~ {suit_ranks}")
def _suit_order(suit_ranks: tuple[int, ...]) -> Rule | None:
    return SuitOrder(suit_ranks[::-1]) if sorted(suit_ranks) == [0, 1, 2, 3] else None


means("position_of", 2, "second")
means("position_of", 3, "third")
phrase("runner_up", "the {position_of} best/highest hand [using {standard_hands}]")(
    lambda position_of: position_of
)
rule("{contestant} is {runner_up}")(lambda contestant, runner_up: Finish(contestant[0], runner_up))
rule("{runner_up} {takes_pot}")(lambda runner_up: Finish(None, runner_up))
rule("nothing is wild in {contestant}", "{contestant} is the high hand with no wild cards")(
    lambda contestant: Natural(contestant[0])
)


@rule("{contestant} is the high hand among players who have no wild cards")
def _among_natural_hands(contestant: tuple[Side | None]) -> Rule:
    return Needs(contestant[0], Lacks(HoldsWild("a wild card")))


# Qualifiers

phrase("to_win", "win [the] {side} [hand/half]")(lambda side: (side,))
means("to_win", ("split",), "win the split hand")
means("to_win", (None,), "win [the pot]")
wording("you_need", "(you|a player|the winner) (must {have}|need~)")


@rule(
    "to {to_win} {you_need} {test} [{in_hand}]",
    "[{you_need}] {test} to {to_win}",
    "you {cannot} {to_win} (unless you {have}|without) {test} [{in_hand}]",
)
def _needs(to_win: tuple[Side | None], test: Test) -> Rule:
    return Needs(
        to_win[0] or (test.side if isinstance(test, Reaches) and test.side == "low" else None), test
    )


rule("{grade} to {to_win}")(lambda grade, to_win: _needs(to_win, grade))
rule("the winning {side} hand must {have} {test}")(lambda side, test: Needs(side, test))
rule("{grade} [or better] [{side}] qualifier")(lambda grade, side=None: Needs(side, grade))
rule("{low_grade} [for low|[low] qualifier]")(lambda low_grade: Needs("low", low_grade))
wording("unless_alone", "unless {all_others} folds")


@rule(
    "you {cannot} {to_win} if {you_hold} [{unless_alone}]",
    "if {you_hold} you {cannot} {to_win} [{unless_alone}]",
)
def _barred(to_win: tuple[Side | None], you_hold: Test) -> Rule:
    return Needs(to_win[0], negated(you_hold))


@rule("you {cannot} win the low hand if you have better/higher than {top_rank}")
def _low_bar(top_rank: int) -> Rule:
    return Needs("low", Reaches("low", HIGH_CARD, top_rank))


wording(
    "table_hands",
    "the/every/each table hand",
    "every/each (set of table cards|kitty)",
    "the table/kitty",
)
wording("must_beat", "(you|the/a winner|the winning hand) must [also] [be able to] beat")
rule("[to win] {must_beat} {table_hands} [to win]")(lambda: BeatTable())
rule("[to win] {must_beat} the top {number} cards off/of {deck} [to win]")(
    lambda number: BeatTable(number) if number <= 16 else None
)
