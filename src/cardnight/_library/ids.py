"""Giving each game in a library an id that no other game answers to."""

from collections.abc import Container, Mapping
from itertools import chain, count

from cardnight._core.rules import Listing, slug

from .entry import Entry

Identity = tuple[str, int | None]


def identity(listing: Listing) -> Identity:
    """What two versions of one game have in common."""
    return slug(listing.name), listing.number


def free_id(listing: Listing, taken: Container[str]) -> str:
    """The id that its name gives, or that with its database number, or else with 2, 3 and so on."""
    plain = slug(listing.name)
    numbered = f"{plain}-{listing.number}" if listing.number else plain
    choices = chain([plain, numbered], (f"{numbered}-{n}" for n in count(2)))
    return next(choice for choice in choices if choice not in taken)


def clear_of(reserved: set[str], stored: Mapping[int, Entry]) -> dict[int, Entry]:
    """The stored games, with a new id for any whose own a later release has given to its game."""
    entries = dict(stored)
    taken = reserved | {entry.id for entry in entries.values()}
    for key, entry in stored.items():
        if entry.id in reserved:
            entries[key] = entry.filed_as(free_id(entry.listing, taken))
            taken.add(entries[key].id)
    return entries
