"""A small memoised matcher for a grammar of phrases with typed holes.

A phrase is written as words, with ``[optional parts]``, ``(this|that)`` choices and ``{holes}``. A
hole names a category, and ``{name:category}`` fills another argument than the category's own name.
Every reading is found, so that different meanings can be refused rather than guessed between.
"""

import re
import unicodedata
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from msgspec import Struct

_WORD = re.compile(r"\d+|[^\W\d_]+|[^\s\w,:()\"“”/'\-–—]")
_PATTERN_TOKEN = re.compile(r"\{[\w:]+\}|[][()|.]|[^][(){}|.\s]+")

Meaning = TypeVar("Meaning", bound=Callable[..., Any])
_Bound = tuple[tuple[str, Hashable], ...]


def words_of(text: str) -> list[str]:
    """Lower-case words, numbers and stops. Commas, brackets, hyphens and slashes only separate."""
    plain = re.sub("['’‘]", "", unicodedata.normalize("NFKC", text).lower())
    return ["." if word in ";!" else word for word in _WORD.findall(plain)]


class _Hole(Struct, frozen=True):
    name: str
    category: str


class _Choice(Struct, frozen=True):
    options: tuple[tuple["_Part", ...], ...]


_Part = str | _Hole | _Choice
_Phrase = tuple[_Choice, Callable[..., Hashable]]


def _compile(tokens: Iterator[str]) -> _Choice:
    options: list[list[_Part]] = [[]]
    for token in tokens:
        if token in ")]":
            options += [[]] if token == "]" else []
            break
        if token == "|":
            options.append([])
        elif token in "([":
            options[-1].append(_compile(tokens))
        elif token[0] == "{":
            name, _, category = token[1:-1].partition(":")
            options[-1].append(_Hole(name, category or name))
        else:
            options[-1].append(token)
    return _Choice(tuple(map(tuple, options)))


class Grammar:
    def __init__(self) -> None:
        self.phrases: dict[str, list[_Phrase]] = {}
        self.classes: dict[str, Callable[[str], Hashable]] = {}
        self.candidates = lru_cache(maxsize=1 << 14)(self._candidates)

    def phrase(self, category: str, *patterns: str) -> Callable[[Meaning], Meaning]:
        """Declare phrases that mean the decorated function of their holes; None rejects them."""

        def declare(meaning: Meaning) -> Meaning:
            for pattern in patterns:
                compiled = _compile(iter(_PATTERN_TOKEN.findall(pattern)))
                self.phrases.setdefault(category, []).append((compiled, meaning))
            return meaning

        return declare

    def means(self, category: str, value: Hashable, *patterns: str) -> None:
        """Declare phrases with one fixed meaning."""
        self.phrase(category, *patterns)(lambda **_: value)

    def wording(self, category: str, *patterns: str) -> None:
        """Declare interchangeable ways to say something. Such a hole fills no argument."""
        self.means(category, _NOTHING, *patterns)

    def word_class(self, category: str, meaning: Callable[[str], Hashable]) -> None:
        """Declare a category of single words, such as numbers."""
        self.classes[category] = meaning

    def _candidates(self, category: str, word: str | None) -> list[_Phrase]:
        """The phrases of a category that may start with this word, or else all of them."""
        phrases = self.phrases.get(category, [])
        return [each for each in phrases if word is None or self._may_start(each[0], word)]

    def _may_start(self, part: _Part, word: str) -> bool:
        if isinstance(part, str):
            return part == word
        if isinstance(part, _Hole):
            return part.category in self.classes or bool(self.candidates(part.category, word))
        return any(not option or self._may_start(option[0], word) for option in part.options)


_NOTHING = object()


class Reading:
    """The readings of one run of words."""

    def __init__(self, grammar: Grammar, words: Sequence[str], *, quick: bool) -> None:
        """A quick reading skips phrases that cannot start here, so its `expected` is partial."""
        self._quick = quick
        self._grammar = grammar
        self._words = words
        self._memo: dict[tuple[str, int], list[tuple[int, Hashable]]] = {}
        self.furthest = 0
        """How many words the best attempt got through."""
        self.expected: set[str] = set()
        """The words or categories that would have taken it further."""

    def matches(self, category: str, start: int) -> list[tuple[int, Any]]:
        """Where each reading of the category ends, and what it means."""
        if (category, start) not in self._memo:
            self._memo[category, start] = list(dict.fromkeys(self._find(category, start)))
        return self._memo[category, start]

    def _find(self, category: str, start: int) -> Iterator[tuple[int, Hashable]]:
        if classify := self._grammar.classes.get(category):
            value = classify(self._words[start]) if start < len(self._words) else None
            if value is None:
                self._stuck(start, f"a {category}")
            else:
                yield start + 1, value
        word = self._words[start] if start < len(self._words) else ""
        for pattern, meaning in self._grammar.candidates(category, word if self._quick else None):
            for end, bound in self._part(pattern, start):
                if (value := meaning(**dict(bound))) is not None:
                    yield end, value

    def _part(self, part: _Part, start: int) -> list[tuple[int, _Bound]]:
        if isinstance(part, str):
            if start < len(self._words) and self._words[start] == part:
                return [(start + 1, ())]
            self._stuck(start, part)
            return []
        if isinstance(part, _Hole):
            found = self.matches(part.category, start)
            return [
                (end, () if value is _NOTHING else ((part.name, value),)) for end, value in found
            ]
        return [match for option in part.options for match in self._sequence(option, start)]

    def _sequence(self, parts: Sequence[_Part], start: int) -> list[tuple[int, _Bound]]:
        if not parts:
            return [(start, ())]
        states = self._part(parts[0], start)
        for part in parts[1:] if states else ():
            states = [
                (end, bound + more) for at, bound in states for end, more in self._part(part, at)
            ]
        return states

    def _stuck(self, at: int, wanted: str) -> None:
        if at > self.furthest:
            self.furthest, self.expected = at, set()
        if at == self.furthest:
            self.expected.add(wanted)
