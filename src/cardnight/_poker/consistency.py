"""Refusing rules that cannot make a game together, or that the engine would not carry out."""

from itertools import takewhile

from cardnight._core.cards import ACE, JOKER
from cardnight._core.wording import counted

from . import standing
from .dealing import Deal, DealTable, ExtraCards
from .declaring import IN_OR_OUT, Declare, goes_in_or_out
from .draft import Draft
from .penalties import NewKitty, Penalty
from .plan import Action, IfFewIn, Plan
from .showdown import Showdown


def check(draft: Draft, plan: Plan) -> None:
    for part in (
        _check_deal,
        _check_wilds,
        _check_low,
        _check_guts,
        _check_table,
        _check_split,
        _check_legs,
    ):
        part(draft, plan)


def _check_deal(draft: Draft, plan: Plan) -> None:
    showdowns = draft.every(Showdown)
    draft.need(
        showdowns, None, "No rule says who wins. Add one such as 'Showdown, high hand wins.'"
    )
    if showdowns:
        end = next(i for i, action in enumerate(plan.actions) if action is showdowns[0])
        for action in plan.actions[end + 1 :]:
            draft.need(False, action, "This comes after the showdown, when the deal is over.")
    draft.need(plan.most_players >= 2, None, "The deck has too few cards for two players.")


def _check_wilds(draft: Draft, plan: Plan) -> None:
    for rule in draft.every(standing.Wild):
        draft.need(rule.cards <= set(plan.pack), rule, "The deck has no joker; add one first.")
    if JOKER in plan.pack:
        draft.need_for(
            standing.Deck, JOKER in plan.wild, "Say what a joker does: 'Jokers are wild.'"
        )
    face_up = any(deal.face_up for deal in draft.every(DealTable))
    draft.need_for(
        standing.WildFirstShown, not face_up, "This needs a game with no cards dealt face up."
    )
    turned = face_up or plan.beat_table
    draft.need_for(standing.WildTableCard, turned, "No table card is ever turned face up.")
    if plan.wild_first_shown:
        draft.need_for(
            standing.Redeal, not plan.table_stays, "Table cards cannot stay with these wilds."
        )


def _check_low(draft: Draft, plan: Plan) -> None:
    for rule in draft.every(standing.Ignore):
        draft.need(
            "low" in plan.sides or not rule.only_in_low, rule, "No low hand wins in this game."
        )
    for best in draft.every(standing.BestLow):
        draft.need("low" in plan.sides, best, "No low hand wins in this game.")
        wheel = {ACE, *range(2, len(best.ranks) + 1)}
        agrees = set(best.ranks) == wheel and len(best.ranks) >= plan.low.size
        draft.need(agrees, best, "Only low hands with aces low and straights ignored are known.")


def _check_guts(draft: Draft, plan: Plan) -> None:
    undeclared = "This needs a rule that players declare in or out."
    for kind in (standing.LosersMatch, IfFewIn):
        draft.need_for(kind, plan.guts, undeclared)
    draft.need_for(standing.Redeal, plan.guts, undeclared)
    for rule in draft.every(Declare)[1:]:
        draft.need(False, rule, "A deal can have only one declaration.")
    declared = False
    for action in plan.actions:
        declared = declared or goes_in_or_out(action)
        draft.need(
            declared or not isinstance(action, ExtraCards), action, "Nobody has gone in yet."
        )
    for trigger in plan.triggers:
        penalty = trigger.consequence
        if isinstance(penalty, Penalty) and penalty.payers not in ("everyone", "out"):
            draft.need(
                trigger.fewer_than == 1,
                trigger,
                "Hands can be compared only when nobody is in.",
            )
            draft.need(
                _dealt_before_declaring(plan) >= plan.high.size,
                trigger,
                "Hands are not complete by then.",
            )


def _dealt_before_declaring(plan: Plan) -> int:
    before = takewhile(lambda action: not goes_in_or_out(action), plan.actions)
    return sum(action.count for action in before if isinstance(action, Deal))


def _check_table(draft: Draft, plan: Plan) -> None:
    enough = f"A table hand needs {counted(plan.high.size, 'card')} dealt to the table."
    draft.need_for(standing.BeatTable, plan.table_cards >= plan.high.size, enough)
    one_pot = len(plan.sides) == 1 and not plan.legs
    draft.need_for(
        standing.BeatTable, one_pot, "A table hand cannot be used with legs or a split pot."
    )
    for rule in draft.every(standing.Redeal):
        draft.need(
            plan.table_cards or not rule.table_stays, rule, "No cards are dealt to the table."
        )
    if plan.table_stays:
        opening = takewhile(lambda action: isinstance(action, Deal | DealTable), plan.actions)
        early = sum(action.count for action in opening if isinstance(action, DealTable))
        draft.need_for(
            DealTable,
            early == plan.table_cards,
            "Table cards that stay must be dealt at the start.",
        )
    for trigger in plan.triggers:
        if isinstance(kitty := trigger.consequence, NewKitty):
            used = plan.table_stays and plan.beat_table and trigger.fewer_than == 1
            draft.need(
                used,
                trigger,
                "A kitty is added only when nobody is in, to table cards that stay and must be "
                "beaten.",
            )
            draft.need(kitty.count >= plan.high.size, trigger, enough)
            draft.need(
                trigger is plan.triggers[-1], trigger, "Add the kitty after any other penalty."
            )


def _check_split(draft: Draft, plan: Plan) -> None:
    sides = [rule for rule in draft.every(Declare) if rule.choices != IN_OR_OUT]
    for rule in sides:
        draft.need(len(plan.sides) == 2, rule, "This needs a pot that high and low hands split.")
    for wins in draft.every(standing.Wins):
        draft.need(sides or not wins.declared, wins, "Nobody is asked to declare high or low.")
    both = any("both" in rule.choices for rule in sides)
    draft.need_for(standing.BothMustSweep, both, "Nobody is asked to declare high, low or both.")


def _check_legs(draft: Draft, plan: Plan) -> None:
    awarded = draft.every(standing.PlaysForLeg)
    draft.need_for(standing.PlaysForLeg, plan.legs, "Say how many legs take the pot.")
    draft.need_for(
        standing.PlaysForLeg, not plan.guts, "Legs cannot be combined with going in or out."
    )
    for rule in draft.every(standing.LegsToWin):
        draft.need(awarded, rule, "No rule awards a leg.")
        draft.need(rule.legs == plan.legs, rule, "Another rule gives a different number of legs.")
        steps = len({line for line, other in draft.rules if isinstance(other, Action)})
        draft.need(
            rule.repeats in (None, steps),
            rule,
            f"A leg must repeat the whole deal, which is {counted(steps, 'action')}.",
        )
