"""Sentences about what hands are worth: wild cards, orders and table hands."""

from .. import standing
from ..plan import Extreme
from .actions import Rules
from .terms import Cards, means, phrase, wording

# Wild cards

wording("usually", "this (is|should be) [typically|usually|normally]", "that is [usually]")
wording(
    "whole_rank", "(as are|and so are|along with) all [other] cards of (the same|that|its) rank"
)
means("extreme", "lowest", "lowest")
means("extreme", "highest", "highest")


@phrase("clause", "{card_set} [is|are] wild [. {usually} {named:card_set}]")
def _wild(card_set: Cards, named: Cards | None = None) -> Rules | None:
    return (standing.Wild(card_set),) if named in (None, card_set) else None


@phrase(
    "clause",
    "of the first up cards seen the {extreme} is wild {whole_rank}",
    "the {extreme} rank in the first hand shown is wild",
)
def _wild_first_shown(extreme: Extreme) -> Rules:
    return (standing.WildFirstShown(extreme),)


wording("first_table_card", "the first table card (flipped|turned [up]|[dealt] face up)")
wording("same_rank_as", "(any card|cards|all cards) (of|with) the same rank as", "the rank of")


@phrase(
    "clause",
    "{same_rank_as} {first_table_card} (is|are) wild",
    "{first_table_card} is wild {whole_rank}",
)
def _wild_table_card() -> Rules:
    return (standing.WildTableCard(),)


# The order of hands

wording("do_not_count", "(dont|do not) count", "are ignored", "count for nothing")


@phrase("exception", "[there are] no {runs}", "{runs} {do_not_count}")
def _ignored(runs: frozenset[str]) -> Rules:
    return (standing.Ignore(runs),)


@phrase("exception", "{number} [natural|real] {ranks} (beat|beats) (all [other] hands|everything)")
def _supreme(number: int, ranks: int) -> Rules:
    return (standing.Supreme(number, ranks),)


@phrase("exceptions", "{exception} [and {exceptions}]")
def _exceptions(exception: Rules, exceptions: Rules = ()) -> Rules:
    return exception + exceptions


@phrase(
    "clause", "[[use] (standard|normal|the usual) [poker] hands (but|except [that])] {exceptions}"
)
def _usual_but(exceptions: Rules) -> Rules:
    return exceptions


@phrase("clause", "use {number} card [poker] hands [{kind_order}]")
def _hand_size(number: int, kind_order: tuple[str, ...] = ()) -> Rules:
    size = standing.HandSize(number)
    return (size, standing.HandOrder(kind_order)) if kind_order else (size,)


# Low and closest-to hands

wording("nickname", "[the] wheel", "[the] bicycle")


@phrase("clause", "{runs} {do_not_count} (in|for) low [hands]")
def _ignored_in_low(runs: frozenset[str]) -> Rules:
    return (standing.Ignore(runs, only_in_low=True),)


@phrase(
    "clause",
    "the (lowest [possible] hand|best low [hand]) is {rank_list} [(known as|called) {nickname} [or "
    "{nickname}]]",
)
def _best_low(rank_list: tuple[int, ...]) -> Rules:
    return (standing.BestLow(rank_list),)


@phrase(
    "clause",
    "the (closest hand|hand (closest|nearest)) to {rank_list} (wins|is [the] (best|highest))",
)
def _closest(rank_list: tuple[int, ...]) -> Rules:
    return (standing.ClosestTo(rank_list),)


wording("paired", "(hands|a hand|any hand) with a pair", "(a|any) paired hand")
wording(
    "unpaired", "(hands|a hand|any hand|one) without [a pair|one]", "(an|any) unpaired (hand|one)"
)


@phrase("clause", "{paired} (lose|loses) to {unpaired}")
def _pairs_lose() -> Rules:
    return (standing.PairsLose(),)


wording("summed", "(using|by|as) manhattan (distance|distances)", "card by card")


@phrase("clause", "distance is (determined|measured|added up) {summed}")
def _summed_distance() -> Rules:
    return (standing.SummedDistance(),)


# Table hands

wording("table_hands", "(the|every|each) table hand", "(every|each) (set of table cards|kitty)")
wording("must_beat", "(you|the winner|a winner) must [also] [be able to] beat")


@phrase("clause", "[to win] {must_beat} {table_hands} [to win]")
def _beat_table() -> Rules:
    return (standing.BeatTable(),)
