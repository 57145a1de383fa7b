"""The differences as a web page, a workbook or CSV."""

from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from tmclean_gui.formats.rewriting import Write
from tmclean_gui.maintenance.reports.cells import Cell, cell, fitted
from tmclean_gui.maintenance.reports.changes.differences import Difference, Differences
from tmclean_gui.maintenance.reports.runs import Look, Run, difference, printable
from tmclean_gui.text.cuts import in_a_row
from tmclean_gui.text.direction import is_right_to_left
from tmclean_gui.text.segment import Segment
from tmclean_gui.workspace.atomic import stage
from tmclean_gui.workspace.progress import Report

_WIDTHS = {
    "Change": 11,
    "File": 20,
    "Segment": 10,
    "Source language": 10,
    "Target language": 10,
    "Source before": 45,
    "Source after": 45,
    "Target before": 45,
    "Target after": 45,
    "Reason": 40,
}


class ShownSide(NamedTuple):
    language: str
    direction: str
    change: list[Run]

    @property
    def before(self) -> list[Run]:
        return [run for run in self.change if run.look is not Look.ADDED]

    @property
    def after(self) -> list[Run]:
        return [run for run in self.change if run.look is not Look.REMOVED]


class Row(NamedTuple):
    kind: str
    file: str
    number: str
    source: ShownSide
    target: ShownSide
    reason: str


def rows_of(differences: Differences, report: Report) -> Iterator[Row]:
    return map(_row, differences.read(report))


def write_differences(differences: Differences, destination: Path, like: Path, report: Report) -> None:
    """Replaces `destination`. A new file is no more open to others than `like`."""
    rows = rows_of(differences, report)
    stage(destination, lambda write: _write(destination.suffix.lower(), differences, rows, write), like).commit()


def _write(extension: str, differences: Differences, rows: Iterable[Row], write: Write) -> None:
    # Imported here to keep their libraries out of start-up.
    if extension == ".html":
        from tmclean_gui.maintenance.reports.page import write_page

        write_page("changes.html", write, contents=differences, rows=rows)
    elif extension == ".xlsx":
        from tmclean_gui.maintenance.reports.workbook import Block, write_workbook

        summary: list[Block] = [((differences.title, ""), differences.summary), (("Change", ""), differences.counts)]
        write_workbook(summary, "Changes", _WIDTHS, map(_cells, rows), write)
    else:
        from tmclean_gui.maintenance.reports.separated import write_csv

        write_csv(chain([list(map(cell, _WIDTHS))], map(_cells, rows)), write)


def _row(one: Difference) -> Row:
    first, before, after = (one.before or one.after)[0], in_a_row(one.before), in_a_row(one.after)
    source, target = map(_shown, (first.source_lang, first.target_lang), before, after)
    return Row(str(one.kind), one.file, one.number, source, target, one.reason)


def _shown(language: str, before: Segment, after: Segment) -> ShownSide:
    direction = "rtl" if is_right_to_left(before.text + after.text, language) else "ltr"
    return ShownSide(printable(language), direction, difference(before, after))


def _cells(row: Row) -> list[Cell]:
    named = map(cell, (row.kind, row.file, row.number, row.source.language, row.target.language))
    texts = (Cell(fitted(runs), s.direction) for s in (row.source, row.target) for runs in (s.before, s.after))
    return [*named, *texts, cell(row.reason)]
