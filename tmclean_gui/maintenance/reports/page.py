"""The report as one HTML file."""

import re

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from more_itertools import chunked

from tmclean_gui.bundled import RESOURCES
from tmclean_gui.formats.rewriting import Write
from tmclean_gui.maintenance.reports.contents import Contents
from tmclean_gui.maintenance.reports.rows import Rows
from tmclean_gui.maintenance.reports.runs import Look
from tmclean_gui.text.wording import counted

_ELEMENTS = {Look.MARKED: "mark", Look.REMOVED: "del", Look.ADDED: "ins"}
# Right-to-left words that a message quotes would otherwise change places with what follows them.
_QUOTED = re.compile("(?<=“)([^“”]+)(?=”)")


def write_report(contents: Contents, rows: Rows, write: Write) -> None:
    write_page("report.html", write, contents=contents, rows_of=rows.of)


def write_page(template: str, write: Write, **values: object) -> None:
    loader = FileSystemLoader(RESOURCES / "reports")
    environment = Environment(loader=loader, autoescape=True, trim_blocks=True, undefined=StrictUndefined)
    environment.globals.update(ELEMENTS=_ELEMENTS, counted=counted, isolated=_QUOTED.split)
    pieces = environment.get_template(template).generate(values)
    for batch in chunked(pieces, 5000):
        write("".join(batch).encode())
