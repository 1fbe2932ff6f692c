"""Documents as one HTML file that needs nothing else."""

from collections.abc import Sequence
from importlib.resources import files

from jinja2 import Environment, StrictUndefined

from .document import Document


def as_html(lead: Document, beside: Sequence[Document] = ()) -> str:
    """Any documents ``beside`` follow the lead in columns, with like sections level."""
    titles = dict.fromkeys(section.title for each in beside for section in each.sections)
    by_title = [{section.title: section for section in each.sections} for each in beside]
    rows = [[sections.get(title) for sections in by_title] for title in titles]
    source = (files(__package__) / "web_page.html").read_text("utf-8")
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    return environment.from_string(source).render(lead=lead, beside=beside, rows=rows)
