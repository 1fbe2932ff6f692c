"""Reading one written rule, which may hold several sentences. Every word must be accounted for."""

import re
from functools import cache, lru_cache

from cardnight._core.limits import MOST_WORDS
from cardnight._core.wording import capitalised

from ..nodes import Rules
from .matcher import Reading, words_of
from .phrases import english

_LINK = re.compile(r"(,? (?:and then|then|and|with) |, )", re.I)
_CONDITIONAL = {
    "if",
    "when",
    "whenever",
    "whoever",
    "unless",
    "until",
    "but",
    "except",
    "may",
    "can",
}

english.series("sentences", "rule", ".")


class Unreadable(ValueError):
    """With a message, if there is more to say than that no phrase fits."""


def described(rules: Rules) -> str:
    return " ".join(f"{capitalised(rule.describe())}." for rule in rules)


def read_sentences(text: str) -> Rules:
    words = _words(text)
    if len(words) > MOST_WORDS:
        raise Unreadable(
            f"A rule may have at most {MOST_WORDS} words, and this has {len(words):,}."
        )
    found = meanings(words) or _listed(text)
    if not found:
        raise Unreadable
    if found[1:]:
        raise Unreadable(
            f"This has two readings: {described(found[0])!r} and {described(found[1])!r}."
        )
    return found[0]


def _words(text: str) -> tuple[str, ...]:
    words = words_of(text[: 40 * MOST_WORDS])
    return tuple(words[:-1] if words[-1:] == ["."] else words)


@lru_cache(maxsize=8192)
def meanings(words: tuple[str, ...]) -> list[Rules]:
    """Each rule takes in as many sentences as it can, since a sentence may qualify the last."""
    reading = Reading(english, words)

    @cache
    def rest(start: int) -> list[Rules]:
        found = reading.matches("rule", start)
        for stop in sorted({end for end, _ in found}, reverse=True):
            tails = [()] if stop == len(words) else rest(stop + 1) if words[stop] == "." else []
            if whole := [rules + tail for end, rules in found if end == stop for tail in tails]:
                return whole[:2]
        return []

    return rest(0)


def _listed(text: str) -> list[Rules]:
    """Whole rules strung together, as in "hi-lo, 8 or better", if no condition spans them."""
    parts = _LINK.split(text)
    if not 1 < len(parts) < 24 or _CONDITIONAL & set(_words(text)):
        return []
    rules: Rules = ()
    while parts:
        for end in range(len(parts) - (not rules) * 2, 0, -2):
            if len(found := meanings(piece := _words("".join(parts[:end])))) == 1:
                if len(piece) < _least_taken("".join(parts)):
                    return []
                rules, parts = rules + found[0], parts[end + 1 :]
                break
        else:
            return []
    return [rules]


def _least_taken(text: str) -> int:
    """How many of the first words belong together: "five cards, two up" is never seven cards."""
    found = Reading(english, _words(text)).matches("portioned", 0)
    return max((end for end, _ in found), default=0)
