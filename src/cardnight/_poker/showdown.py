"""The end of a deal: showing hands, and deciding who takes the pot or the leg."""

from collections.abc import Sequence
from typing import Any

from cardnight._core.cards import JOKER, rank_of
from cardnight._core.events import EVERYONE, Zone
from cardnight._core.questions import Next

from . import pots
from .flow import SHOWDOWN_SECONDS, carry_over, end_deal, new_deal
from .plan import Action, Plan, Side
from .table import HAND, KITTY, PokerTable

Shares = list[tuple[Side, list[int]]]
"""Each side that takes part of a pot, with its winners."""


class Showdown(Action, frozen=True):
    """The last action of every deal."""

    def run(self, table: PokerTable) -> Next:
        plan, live = table.plan, table.live
        reveal(table, live, KITTY[: table.kitties] if plan.beat_table else ())
        if plan.legs:
            return _award_leg(table, best_seats(table, live, plan.sides[0]))
        pot = table.pot
        takers, (line, *args) = _award_pots(table)
        if not plan.losers_match or table.last_deal or len(takers) == len(live):
            return end_deal(table, takers, SHOWDOWN_SECONDS, line, *args)
        table.proclaim(line, takers, *args)
        owed = pot * _times_to_match(table)
        for seat in live:
            if seat not in takers:
                pots.match(table, seat, owed)
        return carry_over(table, SHOWDOWN_SECONDS)

    def rulings(self, plan: Plan) -> tuple[str, ...]:
        tie = (
            "A tie gives nobody a leg."
            if plan.legs
            else "Tied hands share, odd chips going from the dealer's left."
        )
        said = [f"At a showdown every remaining hand is shown. {tie} Suits never break a tie."]
        if len(plan.sides) == 2:
            said.append(
                "In a split pot the odd chip goes to high, and a side with no taker goes to the "
                "other."
            )
        return tuple(said)


def uncontested(table: PokerTable) -> Next:
    """One player is left, and need not show."""
    if table.plan.legs:
        return _award_leg(table, table.live)
    pot, seat = table.pot, table.live[0]
    table.pay(seat, -pot)
    table.notes[seat] = f"Wins {pot}"
    why = (
        "as the only one in"
        if table.plan.guts and not table.round_number
        else "when all others folded"
    )
    return end_deal(table, table.live, 2.0, "{0:who} took the pot of {1} {2}.", pot, why)


def reveal(table: PokerTable, seats: Sequence[int], kitties: Sequence[Zone] = ()) -> None:
    """Turn hands face up, settle any wild cards that wait on them, and name each hand."""
    plan = table.plan
    if table.face_up(HAND[seats[0]]):
        return
    shown = [table.show(HAND[seat]) for seat in seats]
    table_unseen = kitties and not table.face_up(kitties[0])
    for kitty in kitties:
        table.show(kitty)
    if plan.wild_table_card and table_unseen:
        table.make_wild(rank_of(table.cards(kitties[0])[0]))
    for extreme in plan.wild_first_shown:
        if ranks := [rank_of(card) for card in shown[0] if card != JOKER]:
            table.make_wild(min(ranks) if extreme == "lowest" else max(ranks))
    for seat, cards in zip(seats, shown, strict=True):
        table.say("{0:who} showed {1:cards}: {2}.", seat, cards, caption(table, HAND[seat]))
    for kitty in kitties:
        table.say("The table showed {0:cards}: {1}.", table.cards(kitty), caption(table, kitty))


def caption(table: PokerTable, zone: Zone) -> str:
    return " / ".join([str(table.hand(zone, side)) for side in table.plan.sides])


def best_seats(table: PokerTable, seats: Sequence[int], side: Side) -> list[int]:
    hands = [table.hand(HAND[seat], side) for seat in seats]
    best = max(hands)
    return [seat for seat, hand in zip(seats, hands, strict=True) if hand == best]


def _award_pots(table: PokerTable) -> tuple[list[int], tuple[Any, ...]]:
    """Pay out every pot. Returns who took chips, and a line on the main pot with its arguments."""
    before = list(table.scores)
    takers: set[int] = set()
    lines: list[tuple[Any, ...]] = []
    for chips, contenders in pots.side_pots(table, table.live):
        shares = _shares(table, contenders)
        parts = [chips - chips // 2, chips // 2] if len(shares) == 2 else [chips]
        for part, (_, winners) in zip(parts, shares, strict=False):
            pots.share(table, part, winners)
            takers.update(winners)
        lines.append(_line(table, "a side pot" if lines else "the pot", parts, shares))
    for line in reversed(lines[1:]):
        table.say(line[0], (), *line[1:])
    for seat in takers:
        table.notes[seat] = f"Wins {table.scores[seat] - before[seat]}"
    return sorted(takers), lines[0]


def _line(table: PokerTable, pot: str, parts: list[int], shares: Shares) -> tuple[Any, ...]:
    if not shares:
        return ("Nobody beat the table, so {1} of {2} was not won.", pot, parts[0])
    hands = [str(table.hand(HAND[winners[0]], side)) for side, winners in shares]
    if len(shares) == 2:
        line = "{1:who} took {2} for high with {3}; {4:who} took {5} for low with {6}."
        return line, shares[0][1], parts[0], hands[0], shares[1][1], parts[1], hands[1]
    winners = shares[0][1]
    verb = "won" if len(winners) == 1 else "shared"
    return "{1:who} {2} {3} of {4} with {5}.", winners, verb, pot, parts[0], hands[0]


def _shares(table: PokerTable, seats: Sequence[int]) -> Shares:
    plan = table.plan
    if len(plan.sides) == 2:
        return _split_shares(table, seats)
    side = plan.sides[0]
    best = best_seats(table, seats, side)
    if plan.beat_table:
        to_beat = max(table.hand(kitty, side) for kitty in KITTY[: table.kitties])
        if table.hand(HAND[best[0]], side) <= to_beat:
            return []
    return [(side, best)]


def _split_shares(table: PokerTable, seats: Sequence[int]) -> Shares:
    def best_among(*calls: str) -> Shares:
        entered = {
            side: [seat for seat in seats if table.calls[seat] in (side, *calls)]
            for side in table.plan.sides
        }
        return [(side, best_seats(table, entered[side], side)) for side in entered if entered[side]]

    if not table.calls or table.calls[seats[0]] == "in":
        return [(side, best_seats(table, seats, side)) for side in table.plan.sides]
    with_both = best_among("both")
    swept = len(with_both) == 2 and with_both[0][1] == with_both[1][1] and len(with_both[0][1]) == 1
    return with_both if swept else best_among() or with_both


def _times_to_match(table: PokerTable) -> int:
    if (rank := table.plan.match_again_for) is None:
        return 1
    shown = [piece for pieces in table.pieces.values() for piece in pieces if piece[1] == EVERYONE]
    return 1 + sum(rank_of(card) == rank for card, _, _ in shown)


def _award_leg(table: PokerTable, best: Sequence[int]) -> Next:
    if len(best) > 1:
        table.proclaim("{0:who} tied, so nobody got a leg.", best)
    else:
        table.legs = tuple(legs + (seat in best) for seat, legs in enumerate(table.legs))
        table.notes[best[0]] = "Wins a leg"
        table.proclaim("{0:who} won a leg, making {1}.", best, table.legs[best[0]])
    if max(table.legs) < table.plan.legs:
        table.pause(SHOWDOWN_SECONDS if len(table.live) > 1 else 2.0)
        return new_deal
    before = table.scores[best[0]]
    for chips, contenders in pots.side_pots(table, table.order):
        most = max(table.legs[seat] for seat in contenders)
        leaders = [seat for seat in contenders if table.legs[seat] == most]
        pots.share(table, chips, leaders)
        if best[0] not in leaders:
            table.say("{0:who} took a side pot of {1}, with {2:#leg}.", leaders, chips, most)
    won = table.scores[best[0]] - before
    return table.finish(best, "{0:who} took the pot of {1} with {2:#leg}.", won, table.plan.legs)
