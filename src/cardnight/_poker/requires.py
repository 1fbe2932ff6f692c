"""What many rules need of the game around them. Each yields an objection if that is missing."""

from collections.abc import Iterator

from cardnight._core.cards import JOKER

from .cardsets import Cards, every_one_of
from .nodes import Side
from .plan import Plan


def in_the_pack(plan: Plan, cards: Cards) -> Iterator[str]:
    if cards.isdisjoint(plan.pack):
        yield (
            "The deck has no joker; add one first."
            if JOKER in cards
            else f"The deck does not have {every_one_of(cards)}."
        )


def up_cards(plan: Plan) -> Iterator[str]:
    if "up" not in plan.places:
        yield "No player ever has a card face up."


def any_card_face_up(plan: Plan) -> Iterator[str]:
    if not ("up" in plan.places or plan.board or plan.table_cards):
        yield "No card is ever dealt face up."


def wild_cards(plan: Plan) -> Iterator[str]:
    if not plan.has_wilds:
        yield "No card is wild in this game."


def side_to_win(plan: Plan, side: Side | None) -> Iterator[str]:
    if side and side not in plan.sides:
        yield f"No {side} hand wins in this game."
