"""The end of a deal: showing hands, and deciding who takes the pot or the leg."""

from collections.abc import Iterator, Sequence
from typing import Any

from cardnight._core.events import EVERYONE, Zone
from cardnight._core.questions import Next

from .. import pots
from ..cardplay import expose, review_wilds, serve
from ..flow import SHOWDOWN_SECONDS, carry_over, end_deal, new_deal, proceed
from ..nodes import Action, Place, Side
from ..plan import Contest, Plan
from ..ranking.hands import NOTHING, Hand
from ..table import COMMON, GHOST, KITTY, THE_BOARD, THE_TABLE, ZONES, PokerTable
from ..values.appraisal import hand_of, table_hand
from ..values.holding import holding

Shares = list[tuple[Side, list[int]]]
"""Each side that takes part of a pot, with its winners."""
Hands = dict[Side, dict[int, Hand]]


class Showdown(Action, frozen=True):
    """The last action of every deal. `assemble` makes it from the rule that says who wins."""

    def run(self, table: PokerTable) -> Next:
        plan, live = table.plan, table.live
        hands = reveal(table)
        if plan.legs:
            return _award_leg(table, _winners(table, hands, live, table.sides[0]))
        pots.return_unmatched(table)
        pot = table.pot
        takers, (line, *args) = _award_pots(table, hands)
        if not takers and plan.if_unwon and not table.last_deal:
            table.penalty_pot = pot
            table.schedule(*plan.if_unwon, Unwon())
            return proceed
        return _conclude(table, takers, pot, SHOWDOWN_SECONDS, line, *args)

    def rulings(self, plan: Plan) -> Iterator[str]:
        tie = (
            "A tie gives nobody a leg."
            if plan.legs
            else "Tied hands share, odd chips going from the dealer's left."
        )
        suits = (
            ""
            if any(getattr(c.ranking, "suits", ()) for c in plan.contested)
            else " Suits never break a tie."
        )
        yield f"At a showdown every remaining hand is shown. {tie}{suits}"
        if len(plan.sides) == 2:
            yield (
                f"In a split pot the odd chip goes to {plan.sides[0]}, and a side with no taker "
                "goes to the other."
            )
        if any(contest.needs for contest in plan.contested) and plan.runs_on and not plan.if_unwon:
            yield "If no hand qualifies, the pot stays for a new deal with everyone back in."


class Unwon(Action, frozen=True):
    """After the rules for a pot that nobody won, unless one of them has ended the deal."""

    def run(self, table: PokerTable) -> Next:
        return _conclude(table, (), table.penalty_pot, SHOWDOWN_SECONDS, "Nobody qualified to win.")


def _conclude(
    table: PokerTable, takers: Sequence[int], pot: int, seconds: float, line: str, *args: object
) -> Next:
    """End a deal whose pot held so much, once any losers have matched it."""
    match = table.plan.losers_match
    if match and not table.last_deal and (losers := match.losers(table, takers)) and pot:
        table.proclaim(line, takers, *args)
        match.collect(table, losers, pot)
        return carry_over(table, seconds)
    return end_deal(table, takers, seconds, line, *args)


def uncontested(table: PokerTable) -> Next:
    """At most one player is left, and need not show."""
    if not table.live:
        return _conclude(table, (), table.pot, 2.0, "Nobody was left in.")
    if table.plan.legs:
        return _award_leg(table, table.live)
    pots.return_unmatched(table)
    pot, seat = table.pot, table.live[0]
    table.pay(seat, -pot)
    table.notes[seat] = f"Wins {pot}"
    alone = table.plan.guts and table.calls.count("in") == 1
    why = "as the only one in" if alone else "when all others folded"
    return _conclude(table, table.live, pot, 2.0, "{0:who} took the pot of {1} {2}.", pot, why)


def to_beat(table: PokerTable) -> Sequence[Zone]:
    plan = table.plan
    kitties = KITTY[: table.kitties] if plan.beat_table else ()
    return (*kitties, GHOST) if plan.beat_deck else kitties


def reveal(table: PokerTable, *, hands_only: bool = False) -> Hands:
    """Turn everything face up, settle any wild cards that wait on that, and name each hand."""
    plan, live, first_time = table.plan, table.live, not table.revealed
    shown = [_show_hand(table, seat, plan.places) for seat in live]
    table.revealed = table.revealed or shown[0] or (0,)
    rivals = () if hands_only else to_beat(table)
    if first_time and plan.beat_deck and rivals:
        serve(table, GHOST, EVERYONE, plan.beat_deck)
    if plan.board:
        _turn_rest(table, THE_BOARD, COMMON)
    for zone in (*rivals, KITTY[0]) if "table" in plan.pools and not hands_only else rivals:
        _turn_rest(table, THE_TABLE, zone)
    table.due = ()
    if plan.shared_wilds:
        review_wilds(table)
    contests = [plan.contest(side) for side in table.sides]
    hands = {each.side: {seat: hand_of(table, seat, each) for seat in live} for each in contests}
    for seat, cards in zip(live, shown, strict=True) if first_time else ():
        named = caption([hands[each.side][seat] for each in contests if not each.beside])
        table.say("{0:who} showed {1:cards}: {2}.", seat, cards, named)
    for zone in rivals:
        named = caption([table_hand(table, zone, contest) for contest in contests])
        table.say("The table showed {0:cards}: {1}.", table.cards(zone), named)
    return hands


def _turn_rest(table: PokerTable, owner: int, zone: Zone) -> None:
    if hidden := table.hidden(zone):
        expose(table, owner, [table.turn(zone, index) for index in hidden])


def _show_hand(table: PokerTable, seat: int, places: Sequence[Place]) -> tuple[int, ...]:
    cards: tuple[int, ...] = ()
    for place in places:
        if table.pieces.get(zone := ZONES[place][seat]):
            cards += tuple(table.cards(zone)) if place == "up" else table.show(zone)
    return cards


def caption(hands: Sequence[Hand]) -> str:
    if len(hands) == 1:
        return str(hands[0])
    return " / ".join([str(hand) for hand in hands if hand is not NOTHING]) or str(NOTHING)


def best_seats(table: PokerTable, side: Side) -> list[int]:
    """Show every hand, and say whose are best, whether or not they could win."""
    reveal(table, hands_only=True)
    hands = {seat: hand_of(table, seat, table.plan.contest(side)) for seat in table.live}
    return [seat for seat, hand in hands.items() if hand == max(hands.values())]


def _winners(table: PokerTable, hands: Hands, seats: Sequence[int], side: Side) -> list[int]:
    contest, held = table.plan.contest(side), hands[side]
    if contest.beside:
        leaders = _winners(table, hands, seats, table.sides[0])
        return [seat for at, seat in enumerate(seats) if seats[at - 1] in leaders]
    entered = [seat for seat in seats if held[seat] is not NOTHING]
    if rivals := to_beat(table):
        bar = max(table_hand(table, zone, contest) for zone in rivals)
        entered = [seat for seat in entered if held[seat] > bar]
    if contest.needs:
        entered = [seat for seat in entered if _qualifies(table, seat, contest)]
    if not entered:
        return []
    ranked = sorted([held[seat] for seat in entered], reverse=True)
    winning = ranked[min(contest.finish, len(ranked)) - 1]
    winners = [seat for seat in entered if held[seat] == winning]
    return [] if contest.ties_lose and winners[1:] else winners


def _qualifies(table: PokerTable, seat: int, contest: Contest) -> bool:
    held = holding(table, seat, contest.side)
    return all(test.passed(table, held) for test in contest.needs)


def _award_pots(table: PokerTable, hands: Hands) -> tuple[list[int], tuple[Any, ...]]:
    """Pay out every pot. Returns who took chips, and a line on the main pot with its arguments."""
    before = list(table.scores)
    takers: set[int] = set()
    lines: list[tuple[Any, ...]] = []
    for chips, contenders in pots.side_pots(table, table.live):
        shares = sides_won(table, hands, contenders)
        parts = [chips - chips // 2, chips // 2] if len(shares) == 2 else [chips]
        for part, (_, winners) in zip(parts, shares, strict=False):
            pots.share(table, part, winners)
            takers.update(winners)
        lines.append(_line(table, hands, "a side pot" if lines else "the pot", parts, shares))
    for line in reversed(lines[1:]):
        table.say(line[0], (), *line[1:])
    for seat in takers:
        table.notes[seat] = f"Wins {table.scores[seat] - before[seat]}"
    return sorted(takers), lines[0]


def _line(
    table: PokerTable, hands: Hands, pot: str, parts: list[int], shares: Shares
) -> tuple[Any, ...]:
    if not shares:
        why = "beat the table" if to_beat(table) else "qualified"
        return ("Nobody {3}, so {1} of {2} was not won.", pot, parts[0], why)
    named = [
        "the next seat" if table.plan.contest(side).beside else str(hands[side][winners[0]])
        for side, winners in shares
    ]
    if len(shares) == 2:
        (side, winners), (other, rest) = shares
        line = "{1:who} took {2} for {3} with {4}; {5:who} took {6} for {7} with {8}."
        other_side = "the split" if other == "split" else other
        return line, winners, parts[0], side, named[0], rest, parts[1], other_side, named[1]
    winners = shares[0][1]
    verb = "won" if len(winners) == 1 else "shared"
    return "{1:who} {2} {3} of {4} with {5}.", winners, verb, pot, parts[0], named[0]


def sides_won(table: PokerTable, hands: Hands, seats: Sequence[int]) -> Shares:
    """Who takes a pot that these seats contest, by side. Empty if nobody does."""

    if len(table.sides) == 1:
        winners = _winners(table, hands, seats, table.sides[0])
        return [(table.sides[0], winners)] if winners else []

    def best_among(*calls: str) -> Shares:
        shares = []
        for side in table.sides:
            entered = [seat for seat in seats if not calls or table.calls[seat] in (side, *calls)]
            if winners := _winners(table, hands, entered, side):
                shares.append((side, winners))
        return shares

    if not table.calls or table.calls[seats[0]] in ("in", ""):
        return best_among()
    with_both = best_among("both")
    swept = len(with_both) == 2 and with_both[0][1] == with_both[1][1] and len(with_both[0][1]) == 1
    return with_both if swept else best_among("one side") or with_both or best_among()


def _award_leg(table: PokerTable, best: Sequence[int]) -> Next:
    if len(best) == 1:
        table.legs = tuple(legs + (seat in best) for seat, legs in enumerate(table.legs))
        table.notes[best[0]] = "Wins a leg"
        table.proclaim("{0:who} won a leg, making {1}.", best, table.legs[best[0]])
    else:
        table.proclaim("{0:who} tied, so nobody got a leg." if best else "Nobody got a leg.", best)
    if max(table.legs) < table.plan.legs:
        if table.last_deal:
            return end_deal(table, (), SHOWDOWN_SECONDS, "Nobody won enough legs.")
        if match := table.plan.losers_match:
            match.collect(table, match.losers(table, best), table.pot)
        table.pause(SHOWDOWN_SECONDS if table.revealed else 2.0)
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
