"""Where data is kept."""

import os
from pathlib import Path


class DataError(ValueError):
    """The data folder cannot be used. Nothing in it has been changed."""


def data_folder(chosen: str | os.PathLike[str] | None = None) -> Path:
    """The chosen folder, or else ``CARDNIGHT_DATA``, or else the platform's. It may not exist."""
    if folder := chosen or os.environ.get("CARDNIGHT_DATA"):
        return Path(folder).expanduser()
    from platformdirs import user_data_path  # noqa: PLC0415  (slow to import)

    return user_data_path("cardnight", appauthor=False)


def create(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    except OSError as error:
        raise unusable(folder, error) from None


def unusable(folder: Path, error: OSError) -> DataError:
    return DataError(f"Cannot use {folder} for data: {error.strerror}. Pick another with --data.")
