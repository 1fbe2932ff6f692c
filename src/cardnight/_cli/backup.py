from pathlib import Path
from typing import Annotated

import typer

from .common import DataFolder, data_folder


def backup(
    context: typer.Context,
    folder: Annotated[Path, typer.Argument(help="A new folder for the copy.")],
    data: DataFolder = None,
) -> None:
    """Copy the rooms and your library to another folder. Safe while people are playing."""
    from cardnight._data.backup import back_up
    from cardnight._library import storage
    from cardnight._server.storage import database

    back_up([database.SCHEMA, storage.SCHEMA], data_folder(context), folder.expanduser())
    print(f"Backed up. To use the copy: cardnight --data {folder}")
