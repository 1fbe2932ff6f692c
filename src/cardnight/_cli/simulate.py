from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cardnight._bots.levels import LEVELS

from .common import AsJson, DataFolder, GameName, Players, Settings, load_rules
from .reporting import HtmlFile, check_writable, print_document, print_result, progress_bar, save

if TYPE_CHECKING:
    from cardnight._analysis.results import Simulation

_INTERRUPTED = 130


def simulate(
    context: typer.Context,
    game: GameName,
    players: Players = None,
    settings: Settings = None,
    games: Annotated[
        int | None, typer.Option(metavar="N", help="How many; by default a few seconds' worth.")
    ] = None,
    bots: Annotated[
        str | None,
        typer.Option(metavar="A,B", help=f"Levels, round the table: {', '.join(LEVELS)}."),
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="S", help="Repeat a result.")] = None,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", help="Processes; by default one for each core.")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster instead.")
    ] = None,
    other: Annotated[
        str | None, typer.Option("--compare", metavar="GAME", help="Play this game beside it.")
    ] = None,
    other_settings: Annotated[
        list[str] | None,
        typer.Option("--compare-set", metavar="NAME=VALUE", help="An option for the second game."),
    ] = None,
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write the figures as CSV.")
    ] = None,
    html: HtmlFile = None,
    as_json: AsJson = False,
    data: DataFolder = None,
) -> None:
    """Play bots against each other, to see if a game is fair and how it runs."""
    from random import randrange

    from cardnight._analysis.cluster import dask_cluster
    from cardnight._analysis.matchup import Matchup
    from cardnight._analysis.processes import all_cores, processes
    from cardnight._analysis.simulation import side_by_side

    if scheduler is not None and jobs is not None:
        raise ValueError("--jobs is for this machine and --scheduler for a cluster; give one.")
    levels = [] if bots is None else [level.strip().lower() for level in bots.split(",")]
    rules = load_rules(context, game, players, settings)
    if players is None and len(levels) > rules.players and len(levels) in rules.sheet.players:
        rules = load_rules(context, game, len(levels), settings)
    compared = [rules]
    if other or other_settings:
        both = [*(settings or ()), *(other_settings or ())]
        compared.append(load_rules(context, other or game, rules.players, both))
    seed = randrange(1_000_000) if seed is None else seed
    matchups = [Matchup.of(each, levels, seed) for each in compared]
    check_writable(csv, html)
    jobs = all_cores() if jobs is None else jobs
    hired = processes(jobs) if scheduler is None else dask_cluster(scheduler)
    with hired as workers, progress_bar("Playing") as progress:
        runs = side_by_side(matchups, games, workers, progress)
    _report(runs, csv, html, as_json)
    if runs[0].stopped:
        raise typer.Exit(_INTERRUPTED)


def _report(runs: list["Simulation"], csv: Path | None, html: Path | None, as_json: bool) -> None:
    from msgspec import structs

    from cardnight._analysis.simulation_document import comparison_document, simulation_document
    from cardnight._analysis.spreadsheet import as_csv
    from cardnight._analysis.web_page import as_html

    each = [simulation_document(run) for run in runs]
    lead, beside = (comparison_document(runs), each) if runs[1:] else (each[0], [])
    if as_json:
        print_result(structs.asdict(runs[0]) | ({"compared": runs[1]} if runs[1:] else {}))
    else:
        print_document(lead)
    if csv:
        save(csv, as_csv(runs), "utf-8-sig")  # Excel needs the mark to read it as UTF-8
    if html:
        save(html, as_html(lead, beside))
