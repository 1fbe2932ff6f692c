"""Prices, which rules state in terms of the stakes or the pot."""

from typing import Literal

from msgspec import Struct

from cardnight._core.wording import counted

from .stakes import Stakes


class Price(Struct, frozen=True):
    """So many chips, antes, smallest bets, largest bets or pots; or a share of the pot."""

    unit: Literal["chip", "ante", "min_bet", "max_bet", "pot"]
    times: int = 1
    share: int = 1

    def chips(self, stakes: Stakes, pot: int) -> int:
        match self.unit:
            case "pot":
                each = pot
            case "chip":
                each = 1
            case "ante":
                each = stakes.ante
            case "min_bet":
                each = stakes.min_bet
            case "max_bet":
                each = stakes.max_bet
        return -(-self.times * each // self.share)

    def __str__(self) -> str:
        if self.unit == "chip":
            return counted(self.times, "chip") if self.times else "nothing"
        noun = {"min_bet": "minimum bet", "max_bet": "maximum bet"}.get(self.unit, self.unit)
        if self.share > 1:
            return f"{'half' if self.share == 2 else f'1/{self.share} of'} the {noun}"
        return {1: "", 2: "double "}.get(self.times, f"{self.times} times ") + f"the {noun}"


FREE, ANTE, THE_POT = Price("chip", 0), Price("ante"), Price("pot")
