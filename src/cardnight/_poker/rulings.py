"""The rulings that a variant shows beside its rules, gathered from the rules that it uses."""

from .nodes import Rules, within
from .plan import Plan


def rulings(plan: Plan, rules: Rules) -> tuple[str, ...]:
    ante = "Everyone antes once, at the start. " * (("ante", 0) not in plan.settings)
    said = [
        f"{ante}Chips are play money, and unless stacks are set nobody runs out.",
        *(contest.ranking.explain() for contest in plan.contested if not contest.beside),
        *(ruling for node in within((rules, plan.actions)) for ruling in node.rulings(plan)),
    ]
    if plan.runs_on:
        said += [
            "The game ends when a deal leaves the pot empty. Each new deal passes left and uses a "
            "fresh deck.",
            "To keep pots in bounds, max_match caps what you pay in a deal and max_deals ends the "
            "game. On the last deal nobody matches or pays a penalty, and a pot that nobody wins "
            "is shared by all. Set both to none for no limits.",
        ]
    return tuple(dict.fromkeys(said))
