"""One fixed set of actions for every game: a move is spelled out as verb, cards and digits."""

from collections import Counter
from collections.abc import Sequence

from cardnight._core.cards import FULL_PACK, JOKER, code
from cardnight._core.choices import Amounts, Orders, Picks
from cardnight._core.menus import Menu
from cardnight._core.moves import Move

DONE = "done"
_NAMED_VERBS = """
    check call fold bet raise in out high low both stand draw discard pass stop ace claim play
    accept decline buy pay bid keep push reject take turn flip stack show up down wild oust
""".split()
_SPARE_VERBS = [f"other {number}" for number in range(1, 9)]
"""For the verbs of a question that are not named above, in alphabetical order."""

VERBS = (*_NAMED_VERBS, *_SPARE_VERBS)
CARDS = tuple(map(code, (*FULL_PACK, JOKER)))
DIGITS = tuple("0123456789")
ACTIONS = (*VERBS, *CARDS, *DIGITS, DONE)
"""Trained policies depend on this order."""


class Spelling:
    """A move being put together. Every action on offer leads on to a legal move."""

    def __init__(self, legal: Sequence[Move]) -> None:
        self._listed = legal.plain if isinstance(legal, Menu) else legal
        self._described = legal.described if isinstance(legal, Menu) else None
        verbs = {move.verb for move in self._listed}
        if self._described:
            verbs.add(self._described.verb)
        unnamed = sorted(verbs.difference(_NAMED_VERBS))
        self._verbs = {verb: verb for verb in verbs.intersection(_NAMED_VERBS)}
        self._verbs.update(zip(_SPARE_VERBS[: len(unnamed)], unnamed, strict=True))
        self.chosen: list[str] = []
        self.offered = set(self._verbs)

    def add(self, action: str) -> str | None:
        """Take an action on offer, and any that it forces. Returns the move once it is whole."""
        while action != DONE:
            self.chosen.append(action)
            self.offered = self._following()
            if len(self.offered) > 1:
                return None
            (action,) = self.offered
        verb, *rest = self.chosen
        cards = [each for each in rest if each not in DIGITS]
        return " ".join([self._verbs[verb], *cards, "".join(rest[len(cards) :])]).strip()

    def _following(self) -> set[str]:
        verb, rest = self._verbs[self.chosen[0]], self.chosen[1:]
        spelled = [_after_verb(move) for move in self._listed if move.verb == verb]
        following = {each[len(rest)] for each in spelled if each[: len(rest)] == rest}
        match self._described:
            case Amounts() as amounts if amounts.verb == verb:
                following |= _next_digits(amounts, "".join(rest))
            case Picks() as picks if picks.verb == verb:
                following |= _next_picks(picks, Counter(rest))
            case Orders() as orders if orders.verb == verb:
                following |= set(Counter(map(code, orders.cards)) - Counter(rest)) or {DONE}
        return following


def _after_verb(move: Move) -> list[str]:
    return [*map(code, move.cards), *"".join(move.split()[1 + len(move.cards) :]), DONE]


def _next_digits(amounts: Amounts, typed: str) -> set[str]:
    def begins_an_amount(number: int) -> bool:
        scales = (10**places for places in range(len(str(amounts.most))))
        return any(
            0 < number * by <= amounts.most and amounts.least < (number + 1) * by for by in scales
        )

    following = {digit for digit in DIGITS if begins_an_amount(int(typed + digit))}
    return (
        following | {DONE} if typed and amounts.least <= int(typed) <= amounts.most else following
    )


def _next_picks(picks: Picks, picked: Counter[str]) -> set[str]:
    following: set[str] = set()
    for choice in picks.choices():
        cards = Counter(map(code, picks.move(choice).cards))
        if picked <= cards:
            following |= set(cards - picked) or {DONE}
    return following
