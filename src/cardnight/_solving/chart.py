"""Which hands to go in with, as a self-contained SVG picture or HTML page."""

from collections.abc import Sequence

from jinja2 import Environment, PackageLoader, StrictUndefined

from .guts.solution import GutsSolution

_TEMPLATES = Environment(
    loader=PackageLoader("cardnight._solving"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def chart(name: str, solutions: Sequence[GutsSolution], *, page: bool) -> str:
    template = _TEMPLATES.get_template("chart.html" if page else "chart.svg")
    return template.render(name=name, solutions=solutions)
