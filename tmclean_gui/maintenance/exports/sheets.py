"""Rows of text as a spreadsheet or as separated text."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from more_itertools import chunked

from tmclean_gui.errors import UserError
from tmclean_gui.formats.rewriting import Write
from tmclean_gui.maintenance.operations.run import Operation, Product, Run
from tmclean_gui.maintenance.reports import runs
from tmclean_gui.maintenance.reports.cells import Cell
from tmclean_gui.maintenance.reports.separated import write_csv
from tmclean_gui.text.direction import is_right_to_left

EXTENSIONS = (".xlsx", ".csv", ".tsv")
MOST_ROWS, LONGEST_CELL = 1_048_575, 32_767
"""Excel's limits: rows below the header, and UTF-16 units."""
TEXT_WIDTH, FIELD_WIDTH = 60, 16

Widths = Mapping[str, int]
"""Each column's heading, with its width in characters."""


@dataclass(frozen=True)
class Sheet(Operation):
    """A small table that only has to be written."""

    name: str
    widths: Widths
    rows: Sequence[Sequence[str]]
    extension: str
    instructions: Sequence[tuple[str, str]] = ()
    """For a sheet of their own in a workbook. The first is their heading."""
    is_for_a_spreadsheet: bool = False
    """Even as TSV, which is otherwise for programs."""

    def apply(self, run: Run) -> list[Product]:
        extensions = [self.extension] if self.extension in EXTENSIONS else EXTENSIONS
        if self.extension == ".xlsx":
            fill = partial(write_xlsx, self.name, self.widths, self.rows, instructions=self.instructions)
            return [Product(self.name, len(self.rows), fill, extensions)]
        lines = [list(self.widths), *self.rows]
        separated = partial(write_tsv, lines)
        if self.extension == ".csv" or self.is_for_a_spreadsheet:
            separated = partial(write_csv, map(_cells, lines), delimiter="," if self.extension == ".csv" else "\t")
        return [Product(self.name, len(self.rows), separated, extensions)]


def headings_for(source_lang: str, target_lang: str) -> dict[str, int]:
    if source_lang == target_lang:
        return {f"Source ({source_lang})": TEXT_WIDTH, f"Target ({target_lang})": TEXT_WIDTH}
    return {source_lang: TEXT_WIDTH, target_lang: TEXT_WIDTH}


def fits_a_cell(text: str) -> bool:
    return len(text) <= LONGEST_CELL // 2 or len(text.encode("utf-16-le")) <= 2 * LONGEST_CELL


def write_xlsx(
    name: str,
    widths: Widths,
    rows: Iterable[Sequence[str]],
    write: Write,
    instructions: Sequence[tuple[str, str]] = (),
) -> None:
    # Imported here, since its library is slow to load.
    from tmclean_gui.maintenance.reports.workbook import write_workbook

    def fitting(row: Sequence[str]) -> list[Cell]:
        if not all(map(fits_a_cell, row)):
            raise UserError(f"a cell in Excel holds {LONGEST_CELL:,} characters, and a text has more. Use .tsv.")
        return _cells(row)

    write_workbook(
        [(instructions[0], instructions[1:])] if instructions else [], name, widths, map(fitting, rows), write
    )


def write_tsv(lines: Iterable[Sequence[str]], write: Write) -> None:
    """The texts are exactly as they are, since programs read this format."""
    write("\ufeff".encode())
    for batch in chunked(lines, 1000):
        text = io.StringIO(newline="")
        csv.writer(text, delimiter="\t").writerows(batch)
        write(text.getvalue().encode())


def _cells(row: Sequence[str]) -> list[Cell]:
    return [Cell([runs.Run(text)] if text else [], "rtl" if is_right_to_left(text) else "ltr") for text in row]
