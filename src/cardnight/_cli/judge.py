from typing import TYPE_CHECKING, Annotated

import typer

from cardnight._core.cards import Card, check_in_pack, codes, parse_cards, symbol
from cardnight._core.wording import all_of

from .common import AsJson, DataFolder, GameName, Players, Settings, console, load_rules, print_json

if TYPE_CHECKING:
    from cardnight._poker.ranking.hands import Hand
    from cardnight._poker.rules import Poker


def judge(
    context: typer.Context,
    game: GameName,
    hands: Annotated[list[str], typer.Argument(metavar="HAND...", help="Such as 'As Td 2c'.")],
    side: Annotated[
        str | None, typer.Option(metavar="high|low", help="Judge one half of a split pot.")
    ] = None,
    players: Players = None,
    settings: Settings = None,
    as_json: AsJson = False,
    data: DataFolder = None,
) -> None:
    """Say which poker hand wins, and why."""
    from cardnight._poker.rules import Poker

    poker = load_rules(context, game, players, settings)
    if not isinstance(poker, Poker):
        raise ValueError(f"{poker.sheet.name} has no hands to judge; 'cardnight games poker' do.")
    cards = [parse_cards(hand) for hand in hands]
    sides = [side] if side else list(poker.plan.sides)
    ranked = {each: [poker.judge(each).rank(hand) for hand in cards] for each in sides}
    check_in_pack(_on_the_table(cards, len(poker.plan.board)), poker.plan.pack)
    best = {each: _best(ranked[each]) for each in sides}
    if as_json:
        names = [{each: str(ranked[each][i]) for each in sides} for i in range(len(cards))]
        print_json(
            {
                "winners": sorted({place for places in best.values() for place in places}),
                "sides": best,
                "hands": [{"cards": codes(c), **n} for c, n in zip(cards, names, strict=True)],
            }
        )
        return
    out = console()
    for place, hand in enumerate(cards):
        names_of = " / ".join(str(ranked[each][place]) for each in sides)
        out.print(f"Hand {place + 1}: {_shown(hand, poker)}: {names_of}")
    for each in sides:
        out.print(_verdict(ranked[each], best[each], each if len(sides) > 1 else ""), style="bold")
    if poker.wilds_arise_in_play:
        out.print("Cards that become wild during play are not counted here.", style="dim")


def _on_the_table(hands: list[list[Card]], commons: int) -> list[Card]:
    """All the cards, with as many as may be common to every hand counted once."""
    shared = [card for card in hands[0] if all(card in hand for hand in hands)][:commons]
    return hands[0] + [card for hand in hands[1:] for card in hand if card not in shared]


def _best(hands: list["Hand"]) -> list[int]:
    top = max(hands)
    return [place for place, hand in enumerate(hands) if hand == top]


def _shown(hand: list[Card], poker: "Poker") -> str:
    return " ".join(symbol(card) + " (wild)" * (card in poker.plan.wild) for card in hand)


def _verdict(hands: list["Hand"], winners: list[int], side: str) -> str:
    top, half = max(hands), f" {side}" if side else ""
    who = all_of(str(place + 1) for place in winners)
    result = f"Hand {who} wins{half}" if len(winners) == 1 else f"Hands {who} tie{half}"
    beaten = [hand for hand in hands if hand != top]
    return f"{result}: {top} beats {max(beaten)}." if beaten else f"{result} with {top}."
