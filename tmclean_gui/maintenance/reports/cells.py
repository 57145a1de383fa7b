"""The columns that the Excel and the CSV report share."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tmclean_gui.maintenance.reports.contents import Contents
from tmclean_gui.maintenance.reports.rows import Row, Rows
from tmclean_gui.maintenance.reports.runs import Look, Run, plain

WIDTHS = {
    "Check": 20,
    "Severity": 10,
    "File": 20,
    "Segment": 10,
    "Source language": 10,
    "Target language": 10,
    "Source": 50,
    "Target": 50,
    "Message": 42,
    "Suggested target": 50,
    "Suggested source": 30,
    "Check id": 18,
}
# Excel holds 32,767 UTF-16 units in a cell. This leaves room to say that the text was cut.
_MOST_UNITS = 32_600


class Cell(NamedTuple):
    runs: Sequence[Run] = ()
    direction: str = "ltr"


def cell(text: str) -> Cell:
    return Cell(fitted([Run(text)] if text else []))


def notice_lines(contents: Contents) -> Iterator[list[Cell]]:
    for notice in contents.notices:
        named = {"Check": "Not covered", "File": notice.file, "Message": notice.message, "Check id": notice.check}
        yield [cell(named.get(column, "")) for column in WIDTHS]


def finding_lines(contents: Contents, rows: Rows) -> Iterator[list[Cell]]:
    for section in contents.sections:
        for row in rows.of(section):
            yield [cell(section.title), *_cells_of(row), cell(section.check)]


def _cells_of(row: Row) -> Iterator[Cell]:
    yield from map(cell, (str(row.severity), row.file, row.number, row.source.language, row.target.language))
    for side in (row.source, row.target):
        yield Cell(fitted(side.runs), side.direction)
    yield cell(row.message)
    for side in (row.target, row.source):
        # Without the removed words, so that she can copy the cell.
        yield Cell(fitted([run for run in side.change if run.look is not Look.REMOVED]), side.direction)


def fitted(runs: Sequence[Run]) -> Sequence[Run]:
    text = plain(runs)
    if len(text) <= _MOST_UNITS // 2 or len(units := text.encode("utf-16-le")) <= 2 * _MOST_UNITS:
        return runs
    kept = units[: 2 * _MOST_UNITS].decode("utf-16-le", "ignore")
    return [Run(f"{kept} [{len(text) - len(kept):,} more characters do not fit in a cell. The HTML report has them.]")]
