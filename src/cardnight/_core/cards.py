"""Cards as small integers (rank * 4 + suit), and how they are written."""

import re
from collections.abc import Callable, Collection, Iterable

from .limits import LONGEST_CARDS
from .quoting import quoted

Card = int

JACK, QUEEN, KING, ACE = 11, 12, 13, 14
RANKS = range(2, 15)
JOKER: Card = 15 * 4
UNSEEN: Card = 0
"""Stands for a card whose face the viewer may not know."""

SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
_SUIT_LETTERS = "cdhs"
_SUIT_SYMBOLS = "♣♦♥♠"
_RANK_LETTERS = "?A23456789TJQKA"  # an ace is 1 as well as 14
_RANK_NAMES = "? ace two three four five six seven eight nine ten jack queen king ace".split()

_SUIT_OF = {mark: i % 4 for i, mark in enumerate(_SUIT_LETTERS + _SUIT_SYMBOLS + "♧♢♡♤")}
_ONE_CARD = re.compile(rf"joker|xx|(10|[2-9tjqka])([{''.join(_SUIT_OF)}])\ufe0f?")


def card_of(rank: int, suit: int) -> Card:
    return rank * 4 + suit


def rank_of(card: Card) -> int:
    """2 to 14, aces high; a joker is 15."""
    return card >> 2


def suit_of(card: Card) -> int:
    return card & 3


def pack_of(ranks: Iterable[int] = RANKS, jokers: int = 0) -> tuple[Card, ...]:
    """Every card of these ranks, in ascending order."""
    suited = (card_of(rank, suit) for rank in sorted(ranks) for suit in range(4))
    return (*suited, *[JOKER] * jokers)


FULL_PACK = pack_of()


_CODES = [rank + suit for rank in _RANK_LETTERS for suit in _SUIT_LETTERS] + ["Xx"]

code: Callable[[Card], str] = _CODES.__getitem__
"""The form that programs use: ``Td``."""


def codes(cards: Iterable[Card]) -> str:
    return " ".join(map(code, cards))


def rank_index(rank: int) -> str:
    """The mark in a card's corner: ``10``, ``K``."""
    return "10" if rank == 10 else _RANK_LETTERS[rank]


def symbol(card: Card) -> str:
    """The form that people read: ``10♦``."""
    return "joker" if card == JOKER else rank_index(rank_of(card)) + _SUIT_SYMBOLS[suit_of(card)]


def rank_name(rank: int) -> str:
    return _RANK_NAMES[rank]


def rank_plural(rank: int) -> str:
    return "sixes" if rank == 6 else rank_name(rank) + "s"


def card_name(card: Card) -> str:
    """Spelled out: ``ten of diamonds``."""
    if card == JOKER:
        return "joker"
    return f"{rank_name(rank_of(card))} of {SUIT_NAMES[suit_of(card)]}"


_USUAL_WORDS = {code(card): [card] for card in pack_of(jokers=1)}


def parse_cards(text: str) -> list[Card]:
    """Read cards such as ``As 10d, K♥ joker``, in any letter case."""
    if not isinstance(text, str):
        raise ValueError(f"Cards are given as text, such as 'As Td 2c', not as {quoted(text)}.")
    if len(text) > LONGEST_CARDS:
        raise ValueError(f"Cards may be written in at most {LONGEST_CARDS:,} characters.")
    words = text.replace(",", " ").split()
    return [card for word in words for card in _USUAL_WORDS.get(word) or _parse_word(word)]


def _parse_word(word: str) -> list[Card]:
    found = list(_ONE_CARD.finditer(word.lower()))
    if sum(len(match[0]) for match in found) != len(word):
        raise ValueError(
            f"{word[:20]!r} is not a card. Write a rank (2-9, T or 10, J, Q, K, A) and then a "
            "suit (c, d, h, s), as in 'As 10d 2c'; a joker is 'Xx'."
        )
    return [_matched_card(match) for match in found]


def _matched_card(match: re.Match[str]) -> Card:
    if match[1] is None:
        return JOKER
    rank = 10 if match[1] == "10" else _RANK_LETTERS.rindex(match[1].upper())
    return card_of(rank, _SUIT_OF[match[2]])


def check_in_pack(cards: Collection[Card], pack: tuple[Card, ...]) -> None:
    """Refuse cards that one pack could not supply together."""
    left = list(pack)
    for card in cards:
        if card not in pack:
            raise ValueError(f"{code(card)} is not in this game's deck.")
        if card not in left:
            raise ValueError(f"{code(card)} is repeated; the deck has only {pack.count(card)}.")
        left.remove(card)
