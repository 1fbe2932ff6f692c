"""Reading the SQLite file of Ichabod's Poker Variant Database."""

import sqlite3
from contextlib import closing
from pathlib import Path

from .published import Published

SIGNATURE = b"SQLite format 3\0"

_VARIANTS = """
    SELECT v.variant_id, v.name, v.parent_id, parent.name, sources.name
    FROM variants AS v
    LEFT JOIN variants AS parent ON parent.variant_id = v.parent_id
    LEFT JOIN sources ON sources.source_id = v.source_id
    WHERE v.variant_id > 0 ORDER BY v.variant_id
"""
_LISTS = {
    "aliases": "SELECT variant_id, alias FROM aliases ORDER BY pair_id",
    "tags": """SELECT variant_id, tag FROM variant_tags JOIN tags USING (tag_id)
               ORDER BY tag_id > 5, tag""",  # as its pages do: the five main kinds first
    "rules": """SELECT variant_id, "full" FROM variant_rules JOIN rules USING (rule_id)
                ORDER BY rule_order, pair_id""",
}


def read_database(path: Path) -> list[Published]:
    try:
        # As immutable, SQLite takes no lock and puts no file beside it.
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?immutable=1", uri=True)) as data:
            return _variants(data)
    except sqlite3.Error as error:
        raise ValueError(
            f"{path} is an SQLite file, but it cannot be read as the poker variant database: "
            f"{error}."
        ) from None


def _variants(database: sqlite3.Connection) -> list[Published]:
    variants = {
        number: Published(
            f"{name} (#{number})", parent=_parent(parent, parent_number), source=str(source or "")
        )
        for number, name, parent_number, parent, source in database.execute(_VARIANTS)
    }
    for field, query in _LISTS.items():
        for number, value in database.execute(query):
            if number in variants:
                getattr(variants[number], field).append(str(value))
    return list(variants.values())


def _parent(name: str | None, number: int | None) -> str:
    """The database's pages call the parent of its first games by this name."""
    name = "Root Game" if number == 0 else name
    return "" if number is None else f"{name or ''} (#{number})".strip()
