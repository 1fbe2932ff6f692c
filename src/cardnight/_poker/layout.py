"""How any poker table is laid out."""

from cardnight._core.cards import symbol
from cardnight._core.events import DECK, Zone
from cardnight._core.layout import (
    Badge,
    Chips,
    Group,
    Item,
    Layout,
    Number,
    Pips,
    Place,
    Remarks,
    Spot,
    Tone,
)
from cardnight._core.wording import capitalised

from .cardsets import Cards, every_one_of
from .play.showing import caption, to_beat
from .table import (
    BLIND,
    COMMON,
    DISCARDS,
    GHOST,
    HAND,
    KITTY,
    OFFERED,
    PASSING,
    STACK,
    UP,
    PokerTable,
)
from .values.appraisal import hand_of, table_hand
from .values.holding import commons, own_cards, readings

_TONES: dict[str, Tone] = {"Wins": "good", "in": "good", "Pays": "bad"}
_BESIDE_A_HAND = ((STACK, "Stacked"), (BLIND, "Unseen"), (UP, "Face up"))


def ring(table: PokerTable) -> Layout:
    piles: list[Item] = [Spot(DECK, "pile", "Deck", minor=True), Chips("Pot", table.pot)]
    if table.plan.most_used > table.plan.own_cards or table.count(DISCARDS):
        piles.append(Spot(DISCARDS, "pile", "Discards", minor=True))
    centre: list[Item] = [Group(piles)]
    if table.plan.runs_on:
        most = table.deal_number if table.last_deal else table.stakes.max_deals
        centre.append(
            Number("Deal", f"{table.deal_number} of {most}" if most else table.deal_number)
        )
    if table.wild:
        centre.append(Badge(f"Wild: {every_one_of(table.wild)}", "good"))
    if board := table.plan.board:
        centre.append(Spot(COMMON, "plot", places=len(board), at=[(c.x, c.y) for c in board]))
    if struck := [card for card in table.showing(COMMON) if card in table.struck]:
        centre.append(Badge(f"Out of play: {' '.join(map(symbol, struck))}", "bad"))
    if table.count(OFFERED):
        centre.append(Spot(OFFERED, label="On offer"))
    if kitties := [zone for zone in (*KITTY, GHOST) if table.count(zone)]:
        label = "To beat" if table.plan.beat_table or table.count(GHOST) else "Table"
        centre.append(Group([Spot(zone, minor=len(kitties) > 2) for zone in kitties], label=label))
    return Layout("ring", centre, [_place(table, seat) for seat in sorted(table.order)])


def _place(table: PokerTable, seat: int) -> Place:
    stacks, net = table.stakes.stacks, table.scores[seat]
    items: list[Item] = [
        Chips("Stack", stacks[seat] + net) if stacks else Chips("Chips", net, signed=True)
    ]
    if seat == table.dealer:
        items.append(Badge("Dealer", "dealer"))
    if table.plan.legs:
        items.append(Pips("Legs", table.legs[seat], table.plan.legs))
    items.append(_holding(table, seat))
    if note := table.notes[seat]:
        bet = (
            f" {table.bets[seat]}" if table.bets and table.bets[seat] and seat in table.live else ""
        )
        tone = _TONES.get(note.split()[0], "plain")
        items.append(Badge(capitalised(note) + bet, tone))
    went_out = bool(table.calls) and table.calls[seat] == "out"
    return Place(items, idle=went_out or seat not in table.live)


def _holding(table: PokerTable, seat: int) -> Group:
    plan = table.plan
    if plan.places == ("down",):
        spots = [Spot(HAND[seat], "fan", places=min(plan.size, plan.own_cards))]
    else:
        spots = [Spot(z[seat], label=label) for z, label in _BESIDE_A_HAND if table.count(z[seat])]
        if table.count(HAND[seat]) or not spots:
            spots.insert(0, Spot(HAND[seat], "fan", "Hidden" if spots else ""))
    if table.count(PASSING[seat]):
        spots.append(Spot(PASSING[seat], label="Passing"))
    return Group(spots, "holding", places=plan.own_cards)


def remarks(table: PokerTable) -> Remarks:
    """A hand's caption lies with cards that only its owner sees, for as long as there are any."""
    plan, captions = table.plan, {}
    wild_in: dict[Zone, Cards] = {}
    contests = [contest for contest in map(plan.contest, table.sides) if not contest.beside]
    for seat in table.order:
        shown = bool(table.revealed) and seat in table.live
        places = [place for place in plan.places if place != "blind" or shown]
        placed = own_cards(table, seat, places) + commons(table)
        zone = next(
            (z[seat] for z in (HAND, STACK, UP, *[BLIND] * shown) if table.count(z[seat])), None
        )
        if zone and (shown or len(placed) >= (plan.size if contests[0].ranking.size else 1)):
            declared = [
                c for c in contests if shown and table.calls and c.side == table.calls[seat]
            ]
            hands = [hand_of(table, seat, contest, places) for contest in declared or contests]
            captions[zone] = caption(list({str(hand): hand for hand in hands}.values()))
        if zone and contests[0].castings:
            ways = readings(table, seat, contests[0].side, placed, contests[0].castings)
            wild = frozenset.intersection(*(frozenset(held.wilds()) for held in ways))
            wild_in |= dict.fromkeys((zone, UP[seat]) if shown else (zone,), wild)
    if rivals := [zone for zone in to_beat(table) if table.count(zone) and not table.hidden(zone)]:
        best = max(rivals, key=lambda zone: table_hand(table, zone, contests[0]))
        captions[best] = caption([table_hand(table, best, contest) for contest in contests])
    return Remarks(captions, table.wild, wild_in)
