"""Saying where a rule could not be read, and finding the nearest wording that can."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import islice

from cardnight._core.cards import RANKS, rank_name, rank_plural
from cardnight._core.wording import either, with_article

from ..problems import Problem
from .matcher import Reading, words_of
from .phrases import english
from .sentences import Unreadable, read_sentences

_MOST_HINTS = 5
_MOST_TRIES = 12
_ALIKE, _SOMEWHAT_ALIKE = 75, 50
_COMMONPLACE = {"card", "each", "everyone", "hand", "player", "three", "wild", "with"}


def explained(line: int, text: str, refusal: Unreadable, *, suggest: bool) -> Problem:
    if refusal.args:
        return Problem(line, str(refusal))
    where, words = _where_stuck(text)
    suggestion = _suggestion(text) if suggest else ""
    hint = f" Did you mean {_quoted(suggestion)}?" if suggestion else ""
    return Problem(line, f"I cannot read {_quoted(text)}. {where}{hint}", words, suggestion)


def expected_after(words: list[str]) -> tuple[int, list[str]]:
    """How many of the words make the start of a rule, and what could come next."""
    quick = Reading(english, words)
    quick.matches("sentences", 0)
    reading = Reading(english, words, explain_from=quick.furthest)
    reading.matches("sentences", 0)
    return reading.furthest, [word for word in reading.expected if word != "."]


@lru_cache(maxsize=1024)
def _where_stuck(text: str) -> tuple[str, str]:
    """What went wrong, and the written words where it did."""
    words, written = words_of(text), text.split()
    at, wanted = expected_after(words)
    if words[at:] in ([], ["."]):
        return "It stops short, or names something that no game can have.", written[
            -1
        ] if written else ""
    place = _written_place(written, at)
    culprit = written[place].rstrip(".,;:") or written[place]
    if at == 0:
        return f"No rule that I know begins with {_quoted(culprit)}.", culprit
    wanted = [
        with_article(word[1:-1].removesuffix("s")) if word[0] == "{" else repr(word)
        for word in wanted
    ]
    hint = f"; I expected {either(wanted)}" if 0 < len(wanted) <= _MOST_HINTS else ""
    before = _quoted(" ".join(written[max(0, place - 4) : place]) or words[at - 1])
    return f"After {before} I do not understand {_quoted(culprit)}{hint}.", culprit


def _written_place(written: list[str], at: int) -> int:
    """Which piece between spaces holds the word with this index."""
    count = 0
    for place, piece in enumerate(written):
        count += len(words_of(piece))
        if count > at:
            return place
    return len(written) - 1


@lru_cache(maxsize=1024)
def _suggestion(text: str) -> str:
    for candidate in islice(dict.fromkeys(_candidates(text)), _MOST_TRIES):
        try:
            read_sentences(candidate)
        except Unreadable:
            continue
        return candidate
    return ""


def _candidates(text: str) -> Iterator[str]:
    """The rule respelled, with the word at fault changed, cut short there, or a like example."""
    from rapidfuzz import fuzz, process  # noqa: PLC0415  (slow to import, and seldom needed)

    def respelled(word: re.Match[str]) -> str:
        plain = word[0].lower()
        known = plain in _vocabulary() or any(
            kind(plain) is not None for kind in english.classes.values()
        )
        near = (
            None
            if known
            else process.extractOne(plain, _vocabulary(), scorer=fuzz.ratio, score_cutoff=70)
        )
        return word[0] if near is None else near[0].capitalize() if word[0].istitle() else near[0]

    yield (re.sub(r"(?<!['’])\b[A-Za-z]{3,}\b(?!['’])", respelled, text))
    words, written = words_of(text), text.split()
    at, wanted = expected_after(words)
    if 0 < at < len(words):
        place = _written_place(written, at)
        plain = [word for word in wanted if word[0] != "{"]
        plain += [rank_name(rank) for rank in RANKS if {"{number}", "{rank}"} & set(wanted)]
        stop = "." * written[place].endswith(".")
        for word, *_ in process.extract(
            words[at], plain, scorer=fuzz.ratio, score_cutoff=60, limit=3
        ):
            yield " ".join([*written[:place], word + stop, *written[place + 1 :]])
    examples = [example for topic in english.topics for example in topic.examples]
    likest = process.extractOne(
        text,
        examples,
        scorer=fuzz.token_sort_ratio,
        processor=lambda each: " ".join(words_of(each)),
    )
    example, likeness, _ = likest or ("", 0, 0)
    if likeness >= _ALIKE:
        yield example
    if 1 < at < len(words):
        place = _written_place(written, at)
        yield " ".join(written[:place]).rstrip(",;") + "."
    if likeness >= _SOMEWHAT_ALIKE and _is_about(example, words):
        yield example


def _is_about(example: str, words: list[str]) -> bool:
    """Whether it has half of the telling words. Letters alone match unrelated rules."""
    telling = {word.removesuffix("s") for word in words if word[3:]} - _COMMONPLACE
    shared = telling & {word.removesuffix("s") for word in words_of(example)}
    return 2 * len(shared) >= max(1, len(telling))


@cache
def _vocabulary() -> list[str]:
    patterns = " ".join(each.pattern for phrases in english.phrases.values() for each in phrases)
    examples = " ".join(example for topic in english.topics for example in topic.examples).lower()
    stems = re.findall(r"[a-z]+~?", re.sub(r"\{.*?\}", " ", patterns) + " " + examples)
    ranks = [name(rank) for rank in RANKS for name in (rank_name, rank_plural)]
    return sorted(
        {*ranks, *(form for stem in stems for form in {stem.rstrip("~"), stem.replace("~", "s")})}
    )


def _quoted(text: str) -> str:
    return repr(text if len(text) <= 160 else text[:157] + "...")
