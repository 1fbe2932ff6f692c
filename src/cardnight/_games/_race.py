"""What a real-time game says about its cards. `_scramble` and `_time_trial` look after the time."""

from abc import abstractmethod
from collections.abc import Sequence

from cardnight._core.moves import Move
from cardnight._core.rules import Rules, TableT


class CardRace(Rules[TableT]):
    real_time = True

    @abstractmethod
    def deal(self, table: TableT) -> None: ...

    @abstractmethod
    def card_moves(self, table: TableT, seat: int) -> Sequence[Move]:
        """For a seat that is free to move."""

    @abstractmethod
    def move_cards(self, table: TableT, seat: int, move: Move) -> None: ...

    @abstractmethod
    def instruction(self, table: TableT, seat: int) -> str:
        """The prompt for a seat that is free to move."""
