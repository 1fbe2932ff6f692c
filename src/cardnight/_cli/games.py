from typing import Annotated, Any

import typer

from cardnight._core.rules import Sheet
from cardnight._core.wording import either
from cardnight._library.catalogue import Catalogue, Entry, shipped

from .common import AsJson, DataFolder, Players, console, print_json


def games(
    text: Annotated[list[str] | None, typer.Argument(help="Words of a name, alias or tag.")] = None,
    tag: Annotated[list[str] | None, typer.Option(metavar="T", help="Only with this tag.")] = None,
    players: Players = None,
    tree: Annotated[bool, typer.Option("--tree", help="Show who descends from whom.")] = False,
    as_json: AsJson = False,
    data: DataFolder = None,
) -> None:
    """List and search the games."""
    catalogue, words = shipped(), " ".join(text or ())
    found = catalogue.search(words, tag or (), players)
    if as_json:
        print_json([listing(catalogue, entry.sheet) for entry in found])
    elif not found:
        near = [entry.sheet.id for entry in catalogue.near(words)]
        hint = (
            f"Did you mean {either(near)}?"
            if near
            else f"The tags are {', '.join(catalogue.tags())}."
        )
        print(f"No game fits. {hint}")
    elif tree:
        _print_tree(catalogue, found)
    else:
        _print_list([entry.sheet for entry in found])


def listing(catalogue: Catalogue, sheet: Sheet) -> dict[str, Any]:
    parent = catalogue.parent(sheet)
    return {
        "id": sheet.id,
        "name": sheet.name,
        "aliases": sheet.aliases,
        "tags": sheet.tags,
        "parent": parent.sheet.id if parent else sheet.parent,
        "number": sheet.number,
        "min_players": sheet.players[0],
        "max_players": sheet.players[-1],
        "summary": sheet.summary,
    }


def _print_list(sheets: list[Sheet]) -> None:
    """One line to a game, in plain text, which suits a pipe and starts quickly."""
    rows = [("ID", "PLAYERS", "NAME")]
    rows += [(s.id, s.player_range.rpartition(" ")[0].replace(" to ", "-"), s.name) for s in sheets]
    width = max(len(row[0]) for row in rows)
    print("\n".join(f"{game:<{width}} {players:<7} {name}" for game, players, name in rows))


def _print_tree(catalogue: Catalogue, entries: list[Entry]) -> None:
    from rich.tree import Tree

    root = Tree("", hide_root=True, guide_style="dim")
    nodes: dict[str, Tree] = {}

    def node(name: str) -> Tree:
        if name not in nodes:
            entry = catalogue.get(name)
            above = node(entry.sheet.parent) if entry and entry.sheet.parent else root
            nodes[name] = above.add(
                name if entry else f"{name} (not included)", style="none" if entry else "dim"
            )
        return nodes[name]

    for entry in entries:
        node(entry.sheet.name)
    console().print(root)
