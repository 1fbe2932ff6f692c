"""The games that can be played, and how they relate."""

import os
from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial
from importlib.resources import files
from pathlib import Path
from typing import Any

from msgspec import Struct

from cardnight._core.record import Record
from cardnight._core.rules import Rules, Sheet, slug
from cardnight._core.wording import counted, either
from cardnight._games import family_games
from cardnight._poker.english.reader import read_rules
from cardnight._poker.rules import Poker
from cardnight._poker.variant import Variant

from .files import read_text


class Entry(Struct, frozen=True):
    sheet: Sheet
    rules: Callable[[object, Mapping[str, object]], Rules[Any]]
    """Makes the game from a player count and options."""

    @classmethod
    def of(cls, variant: Variant) -> "Entry":
        return cls(variant._sheet, partial(Poker, variant))

    @property
    def tags(self) -> tuple[str, ...]:
        """Its own tags, and "poker" for every variant."""
        return (*self.sheet.tags, *(["poker"] if self.sheet.is_poker else []))


class Catalogue:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self.entries = list(entries)
        self._by_name = {slug(alias): e for e in self.entries for alias in e.sheet.aliases}
        self._by_name |= {entry.sheet.id: entry for entry in self.entries}
        self._by_number = {f"#{e.sheet.number}": e for e in self.entries if e.sheet.number}

    def get(self, name: str) -> Entry | None:
        """By id, name, alias or number, in any letter case."""
        name = name.strip()
        return self._by_number.get(name) or self._by_name.get(slug(name.partition("(#")[0]))

    def find(self, name: str) -> Entry:
        if entry := self.get(name):
            return entry
        near = [entry.sheet.id for entry in self.near(name)]
        hint = f"Did you mean {either(near)}? " if near else ""
        raise ValueError(
            f"There is no game called {name!r:.60}. {hint}'cardnight games' lists them all."
        )

    def near(self, name: str) -> list[Entry]:
        """Up to three games whose names are like this one."""
        from rapidfuzz import fuzz, process  # noqa: PLC0415  (slow to import, and seldom needed)

        wanted = slug(name[:100])
        names = list(self._by_name)
        found = process.extract(wanted, names, scorer=fuzz.ratio, score_cutoff=70, limit=3)
        close = [match[0] for match in found] or [n for n in names if wanted and wanted in n][:3]
        return list({self._by_name[n].sheet.id: self._by_name[n] for n in close}.values())

    def search(
        self, text: str = "", tags: Iterable[str] = (), players: int | None = None
    ) -> list[Entry]:
        """Games with every word in a name, alias or tag, every tag, and room for the players."""
        words, wanted = slug(text).split("-"), {tag.strip().lower() for tag in tags}

        def fits(entry: Entry) -> bool:
            sheet = entry.sheet
            known_by = slug(" ".join([sheet.name, *sheet.aliases, *entry.tags]))
            numbered = text.strip().startswith("#")
            named = entry is self.get(text) if numbered else all(word in known_by for word in words)
            return named and wanted <= set(entry.tags) and players in (None, *sheet.players)

        return list(filter(fits, self.entries))

    def tags(self) -> list[str]:
        return sorted({tag for entry in self.entries for tag in entry.tags})

    def parent(self, sheet: Sheet) -> Entry | None:
        """None too if the parent is known only by name."""
        return self.get(sheet.parent) if sheet.parent else None

    def children(self, sheet: Sheet) -> list[Entry]:
        return [e for e in self.entries if e.sheet.parent and slug(e.sheet.parent) == sheet.id]

    def resolve(self, game: object) -> Entry:
        """Anything that names a game: an id, a name, the path of a rules file, or a variant."""
        if isinstance(game, Variant):
            return Entry.of(game)
        if isinstance(game, str) and (self.get(game) or not _looks_like_path(game)):
            return self.find(game)
        if not isinstance(game, str | os.PathLike):
            raise ValueError(f"A game is an id, a name, a path or a Variant, not {game!r:.40}.")
        variants = read_rules(read_text(Path(game).expanduser()))
        if len(variants) > 1:
            raise ValueError(
                f"{game} holds {counted(len(variants), 'variant')}. Put the one to play in a file "
                "of its own, or pick it from cardnight.read_rules(text)."
            )
        return Entry.of(variants[0])

    def rules_of(self, record: Record) -> Rules[Any]:
        """The game that a record was played under."""
        entry = Entry.of(read_rules(record.rules)[0]) if record.rules else self.find(record.game)
        return entry.rules(record.players, record.options)


def _looks_like_path(text: str) -> bool:
    return (
        os.path.isfile(text)
        or text.lower().endswith(".txt")
        or text.startswith(("/", "./", "../", "~"))
    )


@cache
def shipped() -> Catalogue:
    """Family games by name, then poker variants by their database number."""
    family = [Entry(game.sheet, game) for game in family_games()]
    texts = [file.read_text("utf-8") for file in (files("cardnight._poker") / "variants").iterdir()]
    poker = [Entry.of(variant) for text in texts for variant in read_rules(text)]
    return Catalogue(sorted(family + poker, key=lambda e: (e.sheet.number or 0, e.sheet.id)))
