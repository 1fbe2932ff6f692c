"""Who sits where at a terminal table."""

from collections.abc import Sequence

from msgspec import Struct

from cardnight._bots.levels import check_level
from cardnight._bots.player import Player
from cardnight._host.names import bot_name, clean_name


class Seating(Struct, frozen=True):
    """People take the first seats, and bots the rest."""

    names: list[str]
    bots: dict[int, Player]

    @classmethod
    def of(
        cls, players: int, people: int, typed: Sequence[str], level: str, seed: int | None
    ) -> "Seating":
        if not 0 <= people <= players:
            raise ValueError(
                f"There are {players} seats, so 0 to {players} people can play, not {people}."
            )
        check_level(level)  # a wrong level is a mistake even when no bot sits down
        names: list[str] = []
        for seat in range(players):
            if seat < people:
                names.append(
                    clean_name(typed[seat] if seat < len(typed) else f"Player {seat + 1}", names)
                )
            else:
                names.append(bot_name(names))
        seeds = {
            seat: None if seed is None else f"{seed}/{seat}" for seat in range(people, players)
        }
        return cls(names, {seat: Player(level, own) for seat, own in seeds.items()})

    @property
    def people(self) -> list[int]:
        return [seat for seat in range(len(self.names)) if seat not in self.bots]
