"""Reading one numbered rule, which may hold several sentences. Every word must be accounted for."""

from functools import lru_cache

from cardnight._core.wording import either

from . import actions, guts, hands  # noqa: F401  (importing them declares their phrases)
from .actions import Rules
from .matcher import Reading, words_of
from .terms import english, phrase

MOST_WORDS = 120
_MOST_HINTS = 6


class Unreadable(ValueError):
    pass


@phrase("sentences", "{clause} [.]", "{clause} . {sentences}")
def _sentences(clause: Rules, sentences: Rules = ()) -> Rules:
    return clause + sentences


@lru_cache(maxsize=4096)
def read_sentences(text: str) -> Rules:
    words = words_of(text)
    if len(words) > MOST_WORDS:
        raise Unreadable(
            f"A rule may have at most {MOST_WORDS} words, and this has {len(words):,}."
        )
    found = Reading(english, words, quick=True).matches("sentences", 0)
    meanings: list[Rules] = [meaning for end, meaning in found if end == len(words)]
    if len(meanings) > 1:
        raise Unreadable(f"{_quoted(text)} has two readings: {meanings[0]} and {meanings[1]}.")
    if not meanings:
        raise Unreadable(f"I cannot read {_quoted(text)}. {_where_stuck(words)}")
    return meanings[0]


def _where_stuck(words: list[str]) -> str:
    reading = Reading(english, words, quick=False)
    reading.matches("sentences", 0)
    at = reading.furthest
    if at == 0:
        return "No rule that I know begins like that."
    before = _quoted(" ".join(words[max(0, at - 4) : at]))
    if at >= len(words) or words[at:] == ["."]:
        return f"It stops short after {before}, or names something that no game can have."
    wanted = sorted(reading.expected - {"."})
    hint = f"; I expected {either(wanted)}" if 0 < len(wanted) <= _MOST_HINTS else ""
    return f"After {before} I do not understand {_quoted(words[at])}{hint}."


def _quoted(text: str) -> str:
    return repr(text if len(text) <= 160 else text[:157] + "...")
