"""What is exact in the solution of a guts game, and what is not."""

from collections.abc import Iterator

from cardnight._poker.cardsets import every_one_of
from cardnight._poker.steps.dealing import ExtraCards
from cardnight._poker.steps.drawing import Draw

from .deals import Dealer
from .hands import MOST_HANDS, RIVALS


def caveats(dealer: Dealer, deals: int, growth: float) -> Iterator[str]:
    yield (
        f"Sampled: the engine played {deals:,} first deals under every rule of the game. Errors "
        "(±) are about 95% and cover sampling alone."
    )
    yield from _hands(dealer)
    yield _later_deals(dealer)
    if growth >= 1:
        yield f"The pot tends to grow, by {growth:.2f} times a deal, so the limits decide much."
    yield (
        "Exploitability is what a seat gains by its best cutoffs on the first deal, over a quarter "
        "of the deals that were kept aside. Sampling noise tends to raise it."
    )
    if dealer.rules.players > 2:
        yield "Other equilibria may exist, and players who combine can beat any of them."


def _hands(dealer: Dealer) -> Iterator[str]:
    plan = dealer.rules.plan
    if plan.every(Draw):
        yield (
            "Draws are not solved: a player keeps the cards with the best chance of beating "
            f"{RIVALS} random hands, less any fee. Hands are ordered by that chance, and a seat "
            "goes in with all those above a cutoff."
        )
    else:
        yield "Hands are ordered by rank, and a seat goes in with all those above a cutoff."
    if not dealer.first_book.complete:
        yield f"The order of hands is from a sample of {MOST_HANDS:,}."
    if len(dealer.books) > 1 and (wild := dealer.first_book.wild):
        yield f"Each deal's wild cards count; the hands named are with {every_one_of(wild)} wild."
    elif plan.shared_wilds:
        yield "Cards that become wild after the call count in the results, but not in the order."
    if plan.every(ExtraCards):
        yield "Extra cards count in the results, but not in the order of hands."


def _later_deals(dealer: Dealer) -> str:
    stakes = dealer.rules.stakes
    if stakes.max_deals == 1:
        return "With max_deals=1 nobody matches, and no deal follows."
    if dealer.sealed:
        return (
            "Later deals: sealed calls make the seats alike, so all are given one cutoff, and an "
            "equal share of a pot left over, whatever max_match and max_deals do to it."
        )
    ends = [
        f"the last deal (max_deals={stakes.max_deals})" if stakes.max_deals else "",
        f"a pot above max_match={stakes.max_match}" if stakes.max_match else "",
    ]
    until = " or ".join(filter(None, ends))
    return (
        "Later deals: each is taken to go like the first, in proportion to its pot, with the deal "
        "passed left"
        + (f", until {until}, where the pot is counted as shared equally." if until else ".")
        + " Table cards that stay would make them differ." * dealer.rules.plan.table_stays
    )
