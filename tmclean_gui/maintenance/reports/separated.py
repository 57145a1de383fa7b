"""The report as CSV."""

import csv
import io
import re
from collections.abc import Iterable
from itertools import chain

from more_itertools import chunked

from tmclean_gui.formats.rewriting import Write
from tmclean_gui.maintenance.reports.cells import WIDTHS, Cell, cell, finding_lines, notice_lines
from tmclean_gui.maintenance.reports.contents import Contents
from tmclean_gui.maintenance.reports.rows import Rows
from tmclean_gui.maintenance.reports.runs import plain

# Where Excel expects semicolons, it begins a new cell after one, or after a line break, whatever the quotes say.
_BEFORE_FORMULA = r'\A{0}(?=[\t\r]|\s*+[=+\-@＝＋－＠])|(?<=[;\r\n]){0}(?="?[=+\-@])'
_FORMULA, _GUARD = re.compile(_BEFORE_FORMULA.format("")), re.compile(_BEFORE_FORMULA.format("'"))


def write_report(contents: Contents, rows: Rows, write: Write) -> None:
    write_csv(chain([list(map(cell, WIDTHS))], notice_lines(contents), finding_lines(contents, rows)), write)


def unguarded(text: str) -> str:
    """A cell's text without the apostrophes that `write_csv` has put in."""
    return _GUARD.sub("", text)


def write_csv(lines: Iterable[list[Cell]], write: Write, delimiter: str = ",") -> None:
    # Without the mark, Excel takes UTF-8 for the system's code page.
    write("\ufeff".encode())
    for batch in chunked(lines, 1000):
        text = io.StringIO(newline="")
        guarded = ([_FORMULA.sub("'", plain(runs)) for runs, _ in line] for line in batch)
        csv.writer(text, delimiter=delimiter).writerows(guarded)
        write(text.getvalue().encode())
