"""Refusing rules that cannot make a game together, or that the engine would not carry out.

A rule raises its own objections. The checks here need several rules in view.
"""

from functools import cache

from ...nodes import Rule, within
from ...plan import Plan
from ..draft import Draft
from ..running_order import Step
from . import conditions, guts, hands, pot, sequence

_CHECKS = (
    conditions.check_unconditional,
    conditions.check_possible,
    conditions.check_unwon_pot,
    guts.check_shown_hands,
    guts.check_table,
    hands.check_cards,
    hands.check_circles,
    hands.check_orders,
    hands.check_pushed_cards,
    pot.check_winner,
    pot.check_stakes,
    pot.check_split,
    pot.check_legs,
)


def find(draft: Draft, plan: Plan, steps: list[Step]) -> None:
    """Add every clash to the draft's problems."""
    objections = cache(lambda node: tuple(node.objections(plan)))
    for rule in draft.every(Rule):
        for node in within(rule):
            draft.complain(rule, *objections(node))
    sequence.check_causes(draft, steps)
    sequence.check_rounds(draft, steps)
    sequence.check_growth(draft, plan, steps)
    for check in _CHECKS:
        check(draft, plan)
