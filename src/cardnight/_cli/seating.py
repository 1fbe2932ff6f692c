"""Who sits where at a terminal table."""

from collections.abc import Sequence

from msgspec import Struct

from cardnight._bots.levels import check_level
from cardnight._bots.player import Player
from cardnight._core.wording import default_names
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
        wanted = [*typed, *default_names(people)[len(typed) :]]
        names: list[str] = []
        for seat in range(players):
            names.append(clean_name(wanted[seat], names) if seat < people else bot_name(names))
        bots = {
            seat: Player(level, None if seed is None else f"{seed}/{seat}")
            for seat in range(people, players)
        }
        return cls(names, bots)

    @property
    def sole_person(self) -> int | None:
        """Whose cards may stay on screen, as nobody else is looking."""
        return self.people[0] if len(self.people) == 1 else None

    @property
    def people(self) -> list[int]:
        return [seat for seat in range(len(self.names)) if seat not in self.bots]
