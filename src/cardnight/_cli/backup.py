from pathlib import Path
from typing import Annotated

import typer

from .common import DataFolder, data_folder


def backup(
    context: typer.Context,
    folder: Annotated[Path, typer.Argument(help="A new folder for the copy.")],
    data: DataFolder = None,
) -> None:
    """Copy every room and game to another folder. Safe while people are playing."""
    from cardnight._server.database import back_up

    back_up(data_folder(context), folder.expanduser())
    print(f"Backed up. To use the copy: cardnight --data {folder}")
