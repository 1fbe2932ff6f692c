"""Refusing rules that cannot make a game together, or that the engine would not carry out.

A rule raises its own objections. Those here need several rules in view.
"""

from itertools import pairwise, takewhile

from cardnight._core.cards import JOKER
from cardnight._core.wording import counted

from ..nodes import Action, Rule, within
from ..plan import Plan
from ..ranking.counting import OneCard, Points
from ..stakes import Stakes, options_of
from ..standing import orders, points, setup, usage, winning
from ..steps.betting import BettingRound
from ..steps.choices import Rejoin
from ..steps.control import If, Jump, Redeal, SharePot, Switch
from ..steps.dealing import Deal
from ..steps.declaring import IN_OR_OUT, Declare, goes_in_or_out
from ..steps.discarding import DiscardIt
from ..steps.favours import Enliven, NameWild
from ..steps.flipping import Chase
from ..steps.offers import Auction, Push, Refusable
from ..steps.tablecards import DealTable, NewKitty, Shop
from ..steps.triggers import Sight, Whenever
from ..steps.turns import Each
from ..values.facts import Now, WentIn
from ..values.landmarks import Fixed
from ..values.limited import OfCards
from ..values.wilds import has_wilds
from .draft import Draft
from .running_order import CAUSES, Step, is_for_unwon_pot, is_penalty

_AFTER_A_ROUND = (
    "the last player to raise",
    "the left of the last player to raise",
    "one seat further left each round",
)
"""Openers that depend on an earlier round, and so show that another is meant."""


def check(draft: Draft, plan: Plan, steps: list[Step]) -> None:
    for rule in draft.every(Rule):
        for node in within(rule):
            draft.complain(rule, node.objections(plan))
    _check_causes(draft, steps)
    _check_growth(draft, plan, steps)
    _check_rounds(draft, steps)
    for part in (
        _check_deal,
        _check_stakes,
        _check_cards,
        _check_orders,
        _check_guts,
        _check_table,
        _check_split,
        _check_legs,
    ):
        part(draft, plan)


def _having(draft: Draft, kind: type) -> list[Rule]:
    """The rules that are, or contain, a node of this kind."""
    return [
        rule for rule in draft.every(Rule) if any(isinstance(node, kind) for node in within(rule))
    ]


def _check_causes(draft: Draft, steps: list[Step]) -> None:
    before: list[object] = []
    for step in steps:
        action = step.action
        if isinstance(action, If) and isinstance(action.fact, Now) and action.fact.moment in CAUSES:
            causes, words = CAUSES[action.fact.moment]
            draft.need(
                any(isinstance(node, causes) for node in before),
                step.rule,
                f"This needs {words} before it.",
            )
        for node in within(action):
            if isinstance(node, BettingRound) and node.opener == "the player who turned cards":
                draft.need(
                    any(
                        isinstance(n, Chase) or (isinstance(n, Each) and n.who == "the next player")
                        for n in before
                    ),
                    step.rule,
                    "No single player has turned cards yet.",
                )
            if node == Now("nobody could open"):
                draft.need(
                    any(isinstance(n, BettingRound) and n.openers for n in before),
                    step.rule,
                    "No round needs a certain hand to open.",
                )
            if isinstance(node, Each) and node.who == "the winner of the auction":
                draft.need(
                    any(isinstance(n, Auction) for n in before),
                    step.rule,
                    "There has been no auction.",
                )
            before.append(node)


def _check_rounds(draft: Draft, steps: list[Step]) -> None:
    """Whoever writes "Bet. The high hand bets first." means one round, and not two."""
    for one, other in pairwise(step.rule for step in steps):
        if isinstance(one, BettingRound) and isinstance(other, BettingRound):
            draft.need(
                one is not other,
                other,
                "Only this betting is repeated. Say how many steps: 'Repeat the last two steps.'",
            )
            draft.need(
                one.opener == other.opener or other.opener in _AFTER_A_ROUND,
                other,
                "This makes two rounds of betting in a row. For one round, write one rule: "
                "'Bet, starting with the high hand showing.'",
            )


def _names_a_winner(rule: Rule) -> bool:
    if isinstance(rule, points.Totals):
        return rule.side is None and rule.target is not None
    if isinstance(rule, winning.Finish | orders.BestCard):
        return rule.side is None
    return isinstance(rule, winning.Wins | winning.ShowHands | orders.ClosestTo)


def _check_deal(draft: Draft, plan: Plan) -> None:
    draft.need(
        any(_names_a_winner(rule) for _, rule in draft.rules),
        None,
        "No rule says who wins. Add one such as 'Showdown, high hand wins.'",
    )
    draft.need_for(
        Redeal, False, "This would never end: every deal would be thrown in. Say when, with 'If'."
    )
    draft.need_for(SharePot, False, "Say when this happens, with 'If'.")
    draft.need_for(Switch, False, "Say when this happens, with 'If'.")
    draft.need_for(
        winning.Busts, plan.every(Chase), "Nobody turns cards until they have the best hand."
    )
    if any(push.carries for push in plan.every(Push)):
        for rule in _having(draft, Refusable) + _having(draft, Auction):
            draft.need(
                False, rule, "This cannot go with pushed cards that wait for the next round."
            )
    draft.need_for(
        setup.Antes, ("ante", 0) not in plan.settings, "Another rule says that there is no ante."
    )
    for kind in (DiscardIt, Enliven):
        for rule in _having(draft, kind):
            draft.need(isinstance(rule, Whenever), rule, "It is not clear which card 'it' is.")
    for rule in _having(draft, Rejoin):
        draft.need(plan.rounds and not plan.guts, rule, "Nobody can have folded here.")
    for rule in draft.every(If):
        if is_for_unwon_pot(rule):
            could_fail = plan.has_bar or any(contest.among for contest in plan.contested)
            draft.need(
                could_fail and not plan.legs, rule, "In this game some hand always wins the pot."
            )
            asks = any(isinstance(node, BettingRound | Declare | Deal) for node in within(rule))
            draft.need(not asks, rule, "Play cannot go on after the showdown; redeal instead.")
    thrown_in = [
        rule
        for rule in draft.every(If)
        if rule.fact == Now("nobody bets") and isinstance(rule.steps[-1], Redeal)
    ]
    for rule in _having(draft, Switch) if thrown_in else ():
        draft.need(
            False,
            rule,
            f"This can never happen, since line {draft.line(thrown_in[0])} redeals first.",
        )


def _check_growth(draft: Draft, plan: Plan, steps: list[Step]) -> None:
    """A hand is as large as everyone is sure to hold, and that cannot depend on how a loop went."""
    sized = plan.size == 5 or draft.every(usage.HandSize) or not plan.contested[0].ranking.size
    for at, step in enumerate(steps):
        if isinstance(step.action, Jump) and not sized:
            body = within(plan.actions[at - step.action.back : at])
            grows = any(isinstance(node, Deal) for node in body)
            draft.need(
                not grows,
                step.rule,
                "Hands would grow. Say how many cards play: 'Use 3-card hands.'",
            )


def _check_stakes(draft: Draft, plan: Plan) -> None:
    options = options_of(plan.settings)
    for rule in draft.every(setup.Setting):
        option = next((each for each in options if each.name == rule.name), None)
        try:
            if option:
                option.read(rule.value, 2)
        except ValueError:
            draft.need(False, rule, f"This must be {option and option.allowed(2)}.")
            return
        draft.need(
            rule != setup.Setting("ante", 0) or not plan.guts,
            rule,
            "A guts game needs an ante, or there is no pot.",
        )
    stakes = Stakes.from_options({option.name: option.default for option in options}, 2)
    if conflict := stakes.conflict(bool(plan.rounds)):
        draft.need(False, next(reversed(draft.every(setup.Setting)), None), conflict)


def _check_cards(draft: Draft, plan: Plan) -> None:
    mentioned = any(
        isinstance(node, Fixed | OfCards | Sight) and JOKER in node.cards
        for node in within(tuple(draft.every(Rule)))
    )
    draft.need_for(
        setup.NoWilds,
        not has_wilds(plan) and not plan.every(NameWild),
        "Another rule makes some cards wild.",
    )
    for jokers in draft.every(setup.Jokers):
        draft.need(
            mentioned or not jokers.count, jokers, "Say what a joker does: 'Jokers are wild.'"
        )
    draft.need_for(
        usage.Natural, has_wilds(plan) or plan.every(NameWild), "No card is wild in this game."
    )
    for contest in plan.contested:
        limits = dict(contest.usage.counts)
        fewest = sum(counts[0] for counts in limits.values())
        draft.need_for(
            usage.Uses, fewest <= plan.size, f"A hand here is only {counted(plan.size, 'card')}."
        )


def _check_orders(draft: Draft, plan: Plan) -> None:
    rankings = [contest.ranking for contest in plan.contested]
    closest = draft.every(orders.ClosestTo)
    for kind in (orders.PairsLose, orders.SummedDistance):
        draft.need_for(kind, closest, "This needs a rule that the closest hand to something wins.")
    draft.need_for(
        orders.ClosestTo, "high" in plan.sides, "This ranks high hands, but only low wins."
    )
    one_card = any(isinstance(ranking, OneCard) for ranking in rankings)
    draft.need_for(
        orders.SuitOrder, one_card, "Suits can break ties only where one card wins on its own."
    )
    aims = [ranking.aim for ranking in rankings if isinstance(ranking, Points)]
    for valuing in (points.Worth, points.Scaled):
        draft.need_for(valuing, aims, "No hand is ranked by points in this game.")
    draft.need_for(
        points.MissLoses,
        any(isinstance(aim, int) for aim in aims),
        "No hand aims at a total in this game.",
    )


def _check_guts(draft: Draft, plan: Plan) -> None:
    for rule in draft.every(Action):
        shown = [node for node in within(rule) if isinstance(node, Each) and node.shows_hands]
        if shown and not is_for_unwon_pot(rule):
            nobody_in = isinstance(rule, If) and rule.fact == WentIn(1)
            draft.need(
                nobody_in,
                rule,
                "Hands can be compared only when nobody is in, or nobody qualifies.",
            )
            before = takewhile(lambda action: not goes_in_or_out(action), plan.actions)
            dealt = sum(action.count for action in before if isinstance(action, Deal))
            draft.need(
                dealt + len(plan.board) >= plan.size, rule, "Hands are not complete by then."
            )


def _check_table(draft: Draft, plan: Plan) -> None:
    if plan.table_stays:
        opening = takewhile(lambda action: isinstance(action, Deal | DealTable), plan.actions)
        early = sum(action.count for action in opening if isinstance(action, DealTable))
        draft.need_for(
            winning.PlayOn,
            early == plan.table_cards and not plan.every(Shop),
            "Table cards that stay must be dealt at the start.",
        )
    penalties = [rule for rule in draft.every(Action) if is_penalty(rule)]
    for rule in _having(draft, NewKitty):
        used = (
            plan.table_stays and plan.beat_table and isinstance(rule, If) and rule.fact == WentIn(1)
        )
        draft.need(
            used,
            rule,
            "A kitty is added only when nobody is in, to table cards that stay and must be beaten.",
        )
        draft.need(
            not used or rule is penalties[-1], rule, "Add the kitty after any other penalty."
        )


def _check_split(draft: Draft, plan: Plan) -> None:
    sides = [rule for rule in draft.every(Declare) if rule.choices != IN_OR_OUT]
    for again in sides[1:]:
        draft.need(False, again, "High or low can be declared only once in a deal.")
    for rule in _having(draft, Declare):
        draft.need(isinstance(rule, Declare), rule, "A declaration cannot depend on a condition.")
    for wins in draft.every(winning.Wins):
        draft.need(sides or not wins.declared, wins, "Nobody is asked to declare high or low.")
        defined = any(rule.side == "split" for rule in draft.every(winning.SideRule))
        draft.need(
            defined or wins.partner in ("", "neighbour"),
            wins,
            f"Say what the split {wins.partner} is.",
        )
    draft.need_for(winning.CardsSpeak, not sides, "Another rule has players declare high or low.")
    draft.need_for(winning.BothMustSweep, sides, "Nobody is asked to declare high, low or both.")


def _check_legs(draft: Draft, plan: Plan) -> None:
    for rule in draft.every(winning.LegsToWin):
        draft.need(
            any(wins.leg for wins in draft.every(winning.Wins)), rule, "No rule awards a leg."
        )
        steps = len(
            {
                line
                for line, other in draft.rules
                if isinstance(other, Action | winning.Wins | winning.ShowHands)
            }
        )
        draft.need(
            rule.repeats in (None, steps),
            rule,
            f"A leg must repeat the whole deal, which is {counted(steps, 'action')}.",
        )
