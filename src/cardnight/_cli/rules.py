from collections.abc import Iterable
from typing import Any

from rich.console import Console
from rich.table import Table

from cardnight._core.options import written
from cardnight._core.rules import Rules
from cardnight._library.catalogue import shipped

from .common import AsJson, DataFolder, GameName, Players, Settings, console, load_rules, print_json
from .games import listing


def rules(
    game: GameName,
    players: Players = None,
    settings: Settings = None,
    as_json: AsJson = False,
    data: DataFolder = None,
) -> None:
    """Show a game's rules, rulings, options and relatives."""
    loaded = load_rules(game, players, settings)
    if as_json:
        print_json(_as_data(loaded))
    else:
        print_rules(console(), loaded)


def print_rules(out: Console, game: Rules[Any]) -> None:
    sheet = game.sheet
    out.print(sheet.name, style="bold")
    out.print(" · ".join([sheet.player_range, *sheet.tags]), style="dim")
    if sheet.summary:
        out.print(sheet.summary)
    _section(out, "Rules", ((f"{n}.", rule) for n, rule in enumerate(sheet.rules, 1)))
    _section(out, "Rulings", (("-", ruling) for ruling in sheet.rulings))
    settings = [
        (f"{o.name}={written(game.options[o.name])}", f"{o.help} ({o.allowed(game.players)})")
        for o in sheet.options
    ]
    _section(out, "Options", settings)
    children = ", ".join(child.sheet.name for child in shipped().children(sheet))
    about = {
        "Also known as": ", ".join(sheet.aliases),
        "Parent": sheet.parent,
        "Children": children,
        "Source": sheet.credit,
    }
    _section(out, "About", ((label, text) for label, text in about.items() if text))


def _section(out: Console, title: str, rows: Iterable[tuple[str, str]]) -> None:
    table = Table.grid(padding=(0, 1))
    table.add_column(style="cyan", no_wrap=True)
    table.add_column(overflow="fold")
    for row in rows:
        table.add_row(*row)
    if table.row_count:
        out.print(f"\n{title}", style="bold")
        out.print(table)


def _as_data(game: Rules[Any]) -> dict[str, Any]:
    sheet, catalogue = game.sheet, shipped()
    return {
        **listing(catalogue, sheet),
        "rules": sheet.rules,
        "rulings": sheet.rulings,
        "options": [
            {
                "name": o.name,
                "value": game.options[o.name],
                "help": o.help,
                "allowed": o.allowed(game.players),
            }
            for o in sheet.options
        ],
        "children": [child.sheet.id for child in catalogue.children(sheet)],
        "credit": sheet.credit,
    }
