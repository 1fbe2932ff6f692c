"""The ledger, worked out from the finished games: chips, wins, settling up and the CSV file."""

import csv
import io
import re
from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache

from msgspec import Struct

from ..refusals import Refused
from .state import RoomState

_MOST_SETTLED_EXACTLY = 12
_CHIP_VALUE = re.compile(r"(\d{0,6})(?:[.,](\d{1,2}))?", re.ASCII)


class Standing(Struct):
    member: int
    name: str
    chips: int = 0
    wins: int = 0
    """In games that are not for chips."""
    games: int = 0


class Transfer(Struct, frozen=True):
    payer: str
    payee: str
    chips: int
    money: str


def standings(state: RoomState) -> list[Standing]:
    rows = {member.id: Standing(member.id, member.name) for member in state.members}
    for played in state.games:
        for seat, member in enumerate(played.seats if played.status == "finished" else ()):
            rows[member].games += 1
            if played.for_chips:
                rows[member].chips += played.chips[seat]
            else:
                rows[member].wins += seat in played.winners
    seated = [row for row in rows.values() if row.games]
    return sorted(seated, key=lambda row: (-row.chips, -row.wins, row.member))


def settle_up(rows: Sequence[Standing], chip_value: str) -> list[Transfer]:
    return [
        Transfer(rows[payer].name, rows[payee].name, chips, money(chips, chip_value))
        for payer, payee, chips in transfers(tuple(row.chips for row in rows))
    ]


@lru_cache(maxsize=1024)
def transfers(balances: tuple[int, ...]) -> list[tuple[int, int, int]]:
    """Payer, payee and chips. The fewest possible, for up to twelve people who are up or down."""
    owing = [index for index, balance in enumerate(balances) if balance]
    groups = _closed_groups(owing, balances) if len(owing) <= _MOST_SETTLED_EXACTLY else [owing]
    paid = []
    for group in groups:
        left = {index: balances[index] for index in group}
        while any(left.values()):
            payer, payee = min(left, key=left.__getitem__), max(left, key=left.__getitem__)
            chips = min(-left[payer], left[payee])
            left[payer] += chips
            left[payee] -= chips
            paid.append((payer, payee, chips))
    return paid


def _closed_groups(people: list[int], balances: Sequence[int]) -> list[list[int]]:
    """The most groups that each sum to zero. A group of n settles in n - 1 transfers."""
    bits = [1 << place for place in range(len(people))]
    sums, most = [0], [0]
    for subset in range(1, 1 << len(people)):
        lowest = subset & -subset
        sums.append(sums[subset ^ lowest] + balances[people[lowest.bit_length() - 1]])
        most.append(max(most[subset ^ bit] for bit in bits if subset & bit) + (sums[subset] == 0))
    groups: list[list[int]] = []
    subset = len(sums) - 1
    while subset:
        if sums[subset] == 0:
            groups.append([])
        _, bit = max((most[subset ^ bit], bit) for bit in bits if subset & bit)
        groups[-1].append(people[bit.bit_length() - 1])
        subset ^= bit
    return groups


def read_chip_value(typed: str) -> str:
    """A decimal point or a decimal comma; empty for no value."""
    match = _CHIP_VALUE.fullmatch(typed.strip())
    if match is None:
        raise Refused("A chip's value is a number with up to two decimals, such as 0.25.")
    value = Decimal(f"0{match[1]}.{match[2] or 0}")
    return f"{value:.2f}" if value else ""


def money(chips: int, chip_value: str) -> str:
    return f"{chips * Decimal(chip_value):.2f}" if chip_value else ""


def as_csv(state: RoomState) -> str:
    """One table: a row for each player in each game, then totals, then the transfers."""
    rows, value = standings(state), state.chip_value
    out = io.StringIO()
    write = csv.writer(out).writerow
    write(["row", "number", "game", "player", "pays", "chips", "money", "wins"])
    for played in (game for game in state.games if game.status == "finished"):
        for seat, name in enumerate(state.names(played)):
            chips = played.chips[seat] if played.for_chips else 0
            won = int(seat in played.winners and not played.for_chips)
            write(
                [
                    "game",
                    played.number,
                    _text(played.name),
                    _text(name),
                    "",
                    chips,
                    money(chips, value),
                    won,
                ]
            )
    for row in rows:
        write(["total", "", "", _text(row.name), "", row.chips, money(row.chips, value), row.wins])
    for due in settle_up(rows, value):
        write(["transfer", "", "", _text(due.payer), _text(due.payee), due.chips, due.money, ""])
    return "\ufeff" + out.getvalue()  # the mark tells a spreadsheet that this is UTF-8


def _text(cell: str) -> str:
    """Keep a spreadsheet from running a name as a formula, even one that splits at semicolons."""
    return re.sub(r"(^|;\s*)(?=[=+\-@\uff1d\uff0b\uff0d\uff20])", r"\1'", cell)
