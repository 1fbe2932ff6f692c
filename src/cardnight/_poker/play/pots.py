"""Dividing the pot, and paying into it."""

from collections.abc import Sequence

from ..prices import Price
from ..table import PokerTable

MATCH_CAPPED = "{0:who} owed {1} to match the pot, and paid the limit of {2}."


def share(table: PokerTable, chips: int, seats: Sequence[int]) -> None:
    """Pay chips out equally. Seats come from the dealer's left, and so do the odd chips."""
    each, odd = divmod(chips, len(seats))
    for place, seat in enumerate(seats):
        if won := each + (place < odd):
            table.pay(seat, -won)


def return_unmatched(table: PokerTable) -> None:
    """If all who are left are all in, those forced out take back what they bet beyond them."""
    if table.stakes.stacks is None or any(map(table.chips_left, table.live)):
        return
    most = max(table.staked[seat] for seat in table.live)
    for seat in table.order:
        if (excess := table.staked[seat] - most) > 0:
            table.stake(seat, -excess)
            table.say("{0:who} took back {1} that nobody still in had matched.", seat, excess)


def side_pots(table: PokerTable, contenders: Sequence[int]) -> list[tuple[int, Sequence[int]]]:
    """The main pot and then each side pot, with the seats that can win it."""
    if table.stakes.stacks is None:
        return [(table.pot, contenders)]
    staked, top = table.staked, max(table.staked)
    reach = {seat: top if table.chips_left(seat) else staked[seat] for seat in contenders}
    levels = sorted(set(reach.values()))
    pots: list[tuple[int, Sequence[int]]] = []
    unshared = table.pot
    for level in levels:
        above = 0 if level == levels[-1] else sum(max(0, stake - level) for stake in staked)
        pots.append((unshared - above, [seat for seat in contenders if reach[seat] >= level]))
        unshared = above
    return [pot for pot in pots if pot[0]] or [(0, contenders)]


def match(table: PokerTable, seat: int, owed: int) -> None:
    """Pay into the pot for the next deal, as far as ``max_match`` allows."""
    cap = table.stakes.max_match
    chips = owed if cap is None else min(owed, cap - table.matched[seat])
    table.matched[seat] += chips
    table.pay(seat, chips)
    table.notes[seat] = f"Pays {chips}"
    if chips < owed:
        table.say(MATCH_CAPPED, seat, owed, chips)
    else:
        table.say("{0:who} paid {1} to match the pot.", seat, chips)


def cost(table: PokerTable, seat: int, price: Price) -> int:
    """What `charge` would take."""
    chips, cap = price.chips(table.stakes, table.penalty_pot or table.pot), table.stakes.max_match
    return chips if cap is None or price.unit != "pot" else min(chips, cap - table.matched[seat])


def charge(table: PokerTable, seat: int, price: Price) -> None:
    """A fee or a penalty, which is owed in full whatever the stack."""
    chips = price.chips(table.stakes, table.penalty_pot or table.pot)
    if price.unit == "pot":
        match(table, seat, chips)
    elif chips:
        table.pay(seat, chips)
        table.say("{0:who} paid {1} into the pot.", seat, chips)
