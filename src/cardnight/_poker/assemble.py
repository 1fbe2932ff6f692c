"""Folding a variant's rules into a plan."""

from collections.abc import Sequence

from cardnight._core.cards import ACE, pack_of
from cardnight._core.wording import counted

from . import consistency, standing
from .betting import BettingRound
from .dealing import Deal, DealTable, Draw, ExtraCards
from .declaring import Declare, goes_in_or_out
from .draft import Draft, Problem
from .hands import RUNS, SET_KINDS, STRAIGHT_FLUSH, USUAL_ORDER
from .plan import Action, IfFewIn, Plan, Rule, Side
from .rankings import Closest, High, Low, Ranking

MOST_CARDS_HELD = 13
_HIGH: tuple[Side, ...] = ("high",)


def assemble(rules: Sequence[tuple[int, Rule]], first_line: int) -> Plan | list[Problem]:
    """Each rule comes with its line."""
    draft = Draft(rules, first_line)
    plan = _fold(draft)
    consistency.check(draft, plan)
    return sorted(set(draft.problems)) or plan


def _fold(draft: Draft) -> Plan:
    sure, most_held, most_used = _count_cards(draft)
    size = _hand_size(draft, sure)
    deck, match = draft.one(standing.Deck), draft.one(standing.LosersMatch)
    wins = draft.one(standing.Wins)
    # The closest hand wins, whether the showdown calls it high or low.
    sides = (
        wins.sides
        if wins and (len(wins.sides) == 2 or not draft.every(standing.ClosestTo))
        else _HIGH
    )
    return Plan(
        pack=pack_of(jokers=deck.jokers if deck else 0),
        actions=tuple(draft.every(Action)),
        high=_high_ranking(draft, size, sides),
        low=Low(size),
        sides=sides,
        wild=frozenset(card for rule in draft.every(standing.Wild) for card in rule.cards),
        wild_first_shown=tuple(
            sorted({r.extreme for r in draft.every(standing.WildFirstShown)}, reverse=True)
        ),
        wild_table_card=bool(draft.every(standing.WildTableCard)),
        triggers=tuple(draft.every(IfFewIn)),
        guts=any(map(goes_in_or_out, draft.every(Action))),
        losers_match=match is not None,
        match_again_for=match.again_for if match else None,
        beat_table=bool(draft.every(standing.BeatTable)),
        table_stays=any(rule.table_stays for rule in draft.every(standing.Redeal)),
        legs=max((rule.legs for rule in draft.every(standing.LegsToWin)), default=0),
        rounds=len(draft.every(BettingRound)),
        table_cards=sum(deal.count for deal in draft.every(DealTable)),
        extra_cards=bool(draft.every(ExtraCards)),
        most_held=most_held,
        most_used=most_used,
    )


def _count_cards(draft: Draft) -> tuple[int, int, int]:
    """Cards that every player is sure to hold, may hold, and may have pass through a hand."""
    sure = extra = drawn = 0
    for action in draft.every(Action):
        if isinstance(action, Deal):
            sure += action.count
        elif isinstance(action, ExtraCards):
            extra += action.count
        elif isinstance(action, Draw):
            most = action.counts[-1]
            drawn += most
            held = counted(sure, "card")
            draft.need(most <= sure, action, f"A player holds {held} here, too few to draw {most}.")
        elif isinstance(action, Declare | BettingRound):
            draft.need(sure, action, "Nobody has any cards yet; deal first.")
    draft.need(sure, None, "No rule deals the players any cards.")
    draft.need(
        sure + extra <= MOST_CARDS_HELD,
        None,
        f"A hand may hold at most {MOST_CARDS_HELD} cards.",
    )
    return max(sure, 1), max(sure + extra, 1), sure + extra + drawn


def _hand_size(draft: Draft, sure: int) -> int:
    stated = draft.one(standing.HandSize)
    if stated is None:
        return min(sure, 5)
    most = min(sure, 5)
    draft.need(
        stated.size <= most, stated, f"A hand here can have at most {counted(most, 'card')}."
    )
    return min(stated.size, most)


def _high_ranking(draft: Draft, size: int, sides: tuple[Side, ...]) -> Ranking:
    closest, supreme = draft.one(standing.ClosestTo), draft.one(standing.Supreme)
    for kind in (standing.PairsLose, standing.SummedDistance):
        draft.need_for(kind, closest, "This needs a rule that the closest hand to something wins.")
    for ranks in (standing.Supreme, standing.HandOrder, standing.ClosestTo):
        draft.need_for(ranks, "high" in sides, "This ranks high hands, but only low wins.")
    if closest:
        for other in (standing.Supreme, standing.HandOrder):
            draft.need_for(other, False, "This cannot apply when the closest hand wins.")
        draft.need(
            len(closest.ranks) == size,
            closest,
            f"Name {counted(size, 'rank')}, one for each card.",
        )
        others = [rank for rank in closest.ranks if rank != ACE]
        ace_low = sum(others) < 8 * len(others)  # the end nearer to the other ranks
        target = sorted(1 if rank == ACE and ace_low else rank for rank in closest.ranks)
        return Closest(size, tuple(target), bool(draft.every(standing.PairsLose)))
    if supreme:
        draft.need(2 <= supreme.count <= min(size, 4), supreme, "No hand can hold that many.")
    return High(size, _hand_order(draft, size), (supreme.count, supreme.rank) if supreme else None)


def _hand_order(draft: Draft, size: int) -> tuple[str, ...]:
    ignored = {kind for r in draft.every(standing.Ignore) if not r.only_in_low for kind in r.kinds}
    if ignored:
        ignored.add(STRAIGHT_FLUSH)
    usual = tuple(kind for kind in USUAL_ORDER[size] if kind not in ignored)
    stated = draft.one(standing.HandOrder)
    if stated is None:
        return usual
    kinds = tuple(kind for kind in stated.kinds if kind not in ignored)
    draft.need(
        sorted(kinds) == sorted(usual),
        stated,
        f"Name each of these once: {', '.join(usual[::-1])}.",
    )
    sets = [kind for kind in kinds if kind in SET_KINDS]
    keeps_sets = sets == sorted(sets, key=SET_KINDS.index) and kinds[:1] == SET_KINDS[:1]
    runs = [kind for kind in kinds if kind in RUNS]
    keeps_runs = STRAIGHT_FLUSH not in runs[:-1]
    draft.need(keeps_sets and keeps_runs, stated, "A hand cannot rank below one that it contains.")
    return kinds
