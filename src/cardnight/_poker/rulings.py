"""The rulings that a variant shows beside its rules, gathered from the rules that it uses."""

from collections.abc import Iterable

from cardnight._core.wording import counted

from .hands import STRAIGHT, spelled
from .plan import Plan, Rule
from .rankings import Closest, High, Ranking


def rulings(plan: Plan, rules: Iterable[Rule]) -> tuple[str, ...]:
    said = [
        "Everyone antes once, at the start. Chips are play money, and unless stacks are set nobody "
        "runs out.",
        *(_ranking(plan.ranking(side)) for side in plan.sides),
        *(ruling for rule in rules for ruling in rule.rulings(plan)),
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


def _ranking(ranking: Ranking) -> str:
    size = ranking.size
    if isinstance(ranking, High):
        order = (
            f"Hands are {counted(size, 'card')}. From best to worst: "
            f"{', '.join(ranking.order[::-1])}."
        )
        ends = (
            f"{spelled(range(1, size + 1))} is the lowest straight and "
            f"{spelled(range(15 - size, 15))}"
        )
        return (
            f"{order} {ends} the highest; none goes round the corner."
            if STRAIGHT in ranking.order
            else order
        )
    if isinstance(ranking, Closest):
        return (
            f"Sort your cards and add up how far each is from {spelled(ranking.target)}, with an "
            f"ace as {1 if 1 in ranking.target else 14}. The least wins, and equal distances tie."
        )
    return (
        "In low hands aces are low, straights and flushes are ignored, and pairs count against "
        "you. "
        f"Compare the highest card first; the best hand is {spelled(range(1, size + 1))}."
    )
