"""How any poker table is laid out."""

from cardnight._core.cards import JOKER, RANKS, Card, card_name, card_of, rank_of, rank_plural
from cardnight._core.events import DECK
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
from cardnight._core.wording import all_of, capitalised

from .showdown import caption
from .table import DISCARDS, HAND, KITTY, PokerTable

_TONES: dict[str, Tone] = {"Wins": "good", "in": "good", "Pays": "bad"}


def ring(table: PokerTable) -> Layout:
    piles: list[Item] = [Spot(DECK, "pile", "Deck", minor=True), Chips("Pot", table.pot)]
    if table.plan.most_used > table.plan.most_held:
        piles.append(Spot(DISCARDS, "pile", "Discards", minor=True))
    centre: list[Item] = [Group(piles)]
    if table.plan.runs_on:
        most = table.deal_number if table.last_deal else table.stakes.max_deals
        centre.append(
            Number("Deal", f"{table.deal_number} of {most}" if most else table.deal_number)
        )
    if table.wild:
        centre.append(Badge(f"Wild: {wild_in_words(table.wild)}", "good"))
    if kitties := [zone for zone in KITTY if table.count(zone)]:
        label = "To beat" if table.plan.beat_table else "Table"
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
    items.append(Spot(HAND[seat], "fan", places=table.plan.high.size))
    if note := table.notes[seat]:
        bet = (
            f" {table.bets[seat]}" if table.bets and table.bets[seat] and seat in table.live else ""
        )
        tone = _TONES.get(note.split()[0], "plain")
        items.append(Badge(capitalised(note) + bet, tone))
    went_out = bool(table.calls) and table.calls[seat] == "out"
    return Place(items, idle=went_out or seat not in table.live)


def remarks(table: PokerTable) -> Remarks:
    whole = [zone for zone in HAND if table.count(zone) >= table.plan.high.size]
    shown = [
        zone for zone in KITTY if table.face_up(zone) == table.count(zone) >= table.plan.high.size
    ]
    if shown and table.plan.beat_table:
        whole.append(max(shown, key=lambda zone: table.hand(zone, table.plan.sides[0])))
    return Remarks({zone: caption(table, zone) for zone in whole}, table.wild)


def wild_in_words(wild: frozenset[Card]) -> str:
    ranks = [rank for rank in RANKS if all(card_of(rank, suit) in wild for suit in range(4))]
    singles = [card for card in sorted(wild) if rank_of(card) not in ranks]
    names = ["jokers" if card == JOKER else card_name(card) for card in singles]
    return all_of([*map(rank_plural, ranks), *names])
