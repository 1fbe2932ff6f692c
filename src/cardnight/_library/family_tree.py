"""Games arranged under their parents."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from cardnight._core.rules import slug

from .catalogue import Catalogue
from .entry import Entry


class Branch(Struct, eq=False):
    name: str
    entry: Entry | None
    """None for a parent that is known only by name."""
    children: list["Branch"] = []


def family_tree(catalogue: Catalogue, entries: Iterable[Entry]) -> list[Branch]:
    """The roots above these games. Where parents form a ring, one of them is made a root."""
    roots: list[Branch] = []
    branches: dict[str, Branch] = {}
    for entry in entries:
        climbed: list[Branch] = []
        siblings = roots
        for key, branch in _ancestry(catalogue, entry):
            if known := branches.get(key):
                siblings = roots if known in climbed else known.children
                break
            branches[key] = branch
            climbed.append(branch)
        for branch in reversed(climbed):
            siblings.append(branch)
            siblings = branch.children
    return roots


def _ancestry(catalogue: Catalogue, entry: Entry) -> Iterator[tuple[str, Branch]]:
    """A game, its parent and so on. It is endless in a ring."""
    yield entry.id, Branch(entry.listing.name, entry)
    while parent := catalogue.parent(entry.listing):
        entry = parent
        yield entry.id, Branch(entry.listing.name, entry)
    number = entry.listing.parent_number
    if missing := entry.listing.parent or (number and f"#{number}"):
        yield f"missing {slug(missing)}", Branch(missing, None)
