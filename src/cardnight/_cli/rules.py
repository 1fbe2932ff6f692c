from typing import Any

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
        from .sheet import print_rules

        print_rules(console(), loaded)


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
