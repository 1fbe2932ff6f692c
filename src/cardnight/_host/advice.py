"""A move as the coach says it to a person."""

from cardnight._core.cards import symbol
from cardnight._core.moves import parse_move
from cardnight._core.wording import capitalised

_ALONE = {
    "in": "go in",
    "out": "stay out",
    "high": "go high",
    "low": "go low",
    "both": "go both ways",
}
_BEFORE_NUMBER = {"raise": "to", "play": "on", "ace": "as", "claim": "target"}


def in_words(text: str) -> str:
    """``draw 4s Kh`` is "Swap 4♠ K♥", and ``raise 6`` is "Raise to 6"."""
    move = parse_move(text)
    verb = "swap" if move.verb == "draw" and move.cards else _ALONE.get(move, move.verb)
    words = [verb, *map(symbol, move.cards)]
    if move[-1].isdecimal():
        words += [_BEFORE_NUMBER.get(move.verb, ""), str(move.number)]
    return capitalised(" ".join(filter(None, words)))
