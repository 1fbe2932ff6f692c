"""A report as people read it. The terminal, the HTML file and the site all show the same one."""

from markupsafe import Markup
from msgspec import Struct


class Section(Struct, frozen=True):
    title: str
    lines: list[str] = []
    header: list[str] = []
    rows: list[list[str]] = []
    """The first cell of each is its name, and the rest are figures."""
    chart: Markup | None = None
    warnings: list[str] = []


class Document(Struct, frozen=True):
    title: str
    lines: list[str]
    sections: list[Section]


def percent(share: float) -> str:
    """With more places for a share that is nearly none or nearly all."""
    nearest = min(share, 1 - share)
    if 0 < share < 1e-6:
        return "<0.0001%"
    return f"{share:.{1 if not 1e-12 < nearest < 0.01 else 2 if nearest > 0.001 else 4}%}"


def seat_name(seat: int) -> str:
    return f"Seat {seat + 1}"
