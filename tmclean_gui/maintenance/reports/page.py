"""The report as one HTML file."""

import re

from jinja2 import Environment, StrictUndefined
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
    environment = Environment(autoescape=True, trim_blocks=True, undefined=StrictUndefined)
    template = environment.from_string((RESOURCES / "reports" / "report.html").read_text(encoding="utf-8"))
    pieces = template.generate(
        contents=contents, rows_of=rows.of, ELEMENTS=_ELEMENTS, counted=counted, isolated=_QUOTED.split
    )
    for batch in chunked(pieces, 5000):
        write("".join(batch).encode())
