"""What can follow when too few players go in."""

from typing import Literal

from cardnight._core.events import NOBODY

from . import pots
from .dealing import serve
from .plan import Consequence, Plan, Side
from .showdown import best_seats, reveal
from .stakes import Price
from .table import KITTY, PokerTable

Payers = Literal["everyone", "out", "best", "high", "low"]


class Penalty(Consequence, frozen=True):
    payers: Payers
    price: Price | None
    """None matches the pot."""

    def happen(self, table: PokerTable, pot: int) -> None:
        for seat in self._seats(table):
            if self.price is None:
                pots.match(table, seat, pot)
            else:
                chips = self.price.chips(table.stakes)
                table.pay(seat, chips)
                table.say("{0:who} paid {1} into the pot.", seat, chips)

    def _seats(self, table: PokerTable) -> list[int]:
        if self.payers == "everyone":
            return list(table.order)
        if self.payers == "out":
            return [seat for seat in table.live if table.calls[seat] == "out"]
        side: Side = table.plan.sides[0] if self.payers == "best" else self.payers
        reveal(table, table.live)
        return best_seats(table, table.live, side)

    def rulings(self, plan: Plan) -> tuple[str, ...]:
        said = []
        if self.payers not in ("everyone", "out"):
            said.append(
                "With nobody in, all hands are shown as dealt, and tied hands each pay in full."
            )
        if self.price is None:
            said.append(
                "A penalty matches the pot as it stood before any penalty was paid. It comes "
                "before the showdown, so a player who went in alone wins those chips too."
                if self.payers in ("everyone", "out")
                else "A penalty matches the pot as it stood before any penalty was paid."
            )
        elif len(plan.triggers) > 1:
            said.append("Every penalty applies; max_match caps only those that match the pot.")
        return tuple(said)


class NewKitty(Consequence, frozen=True):
    """Another face-down set of table cards."""

    count: int

    def happen(self, table: PokerTable, pot: int) -> None:
        on_table = sum(table.count(zone) for zone in KITTY[: table.kitties]) + self.count
        if len(table.pack) - on_table >= table.plan.most_used * len(table.order):
            serve(table, KITTY[table.kitties], NOBODY, self.count)
            table.kitties += 1
            table.say("Another {0:#card} went to the table.", self.count)
        else:
            table.kitties = 0
            table.say(
                "There were too few cards for another kitty, so the table cards were gathered."
            )

    def rulings(self, plan: Plan) -> tuple[str, ...]:
        return (
            f"A new kitty comes off the same deck. If it would leave under {plan.most_used} cards "
            "a player, all table cards are gathered instead, and the next deal lays out a fresh "
            "set.",
        )
