"""The public calls that run on every move, apart from the rest so that they can be compiled."""

from collections.abc import Sequence

from mypy_extensions import mypyc_attr

from .menus import Menu
from .position import GivenMove, GivenSeat, GivenTime, Position


@mypyc_attr(allow_interpreted_subclasses=True)
class Playable:
    __slots__ = ("_position",)

    def __init__(self, position: Position) -> None:
        self._position = position

    @property
    def over(self) -> bool:
        return self._position.question is None

    @property
    def to_act(self) -> list[int]:
        """The seats that may move. During a countdown, those that will be able to when it ends."""
        if (asked := self._position.asked) >= 0:
            return [asked]
        return self._position.to_act() or self._position.when_ready().to_act()

    def legal(self, seat: GivenSeat) -> Sequence[str]:
        """The seat's moves. A large choice is a sequence that is built only on demand."""
        moves = self._position.legal(seat)
        if type(moves) is Menu:
            return moves
        return list(moves or self._position.when_ready().legal(seat))

    def apply(self, seat: GivenSeat, move: GivenMove, at: GivenTime | None = None) -> None:
        """Make a move, or raise `IllegalMove` and change nothing.

        In a race ``at`` is seconds since the start. Without it the move takes half a second, or
        waits for a countdown to end.
        """
        self._position.apply(seat, move, at)
