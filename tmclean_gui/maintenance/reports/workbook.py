"""The report as an Excel workbook."""

import re
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

from more_itertools import ichunked
from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError

from tmclean_gui.formats.rewriting import Write
from tmclean_gui.maintenance.reports.cells import WIDTHS, Cell, cell, finding_lines
from tmclean_gui.maintenance.reports.contents import Contents
from tmclean_gui.maintenance.reports.rows import Rows
from tmclean_gui.maintenance.reports.runs import Look, plain
from tmclean_gui.workspace.atomic import copy_to

FINDINGS_A_SHEET = 1_048_575
_MOST_FRAGMENTS = 200
# The library takes a string in <r> for its own markup, and escapes _x000D_ twice in rich text. Cut, both are text.
_WHERE_TO_CUT = re.compile(r"(?<=\A<)(?=r>)|(?<=_)(?=x[0-9A-Fa-f]{4})")

Block = tuple[Sequence[str], Sequence[Sequence[str | int]]]
"""A part of the summary: its headings and its lines."""


def write_report(contents: Contents, rows: Rows, write: Write) -> None:
    summary: list[Block] = [
        ((contents.title, ""), contents.summary),
        (("Not covered by the findings", ""), [(notice.file, notice.message) for notice in contents.notices]),
        (("Check", "Worst", "Findings"), [(s.title, str(s.worst), s.size) for s in contents.sections]),
    ]
    write_workbook(summary, "Findings", WIDTHS, finding_lines(contents, rows), write)


def write_workbook(
    summary: Sequence[Block], name: str, widths: Mapping[str, int], all_lines: Iterable[list[Cell]], write: Write
) -> None:
    with tempfile.TemporaryDirectory(prefix="tmclean-") as folder:
        path = Path(folder, "report.xlsx")
        workbook = Workbook(path, {"constant_memory": True, "tmpdir": folder, "use_zip64": True})
        try:
            sheets = _Sheets(workbook)
            if summary:
                sheets.add_summary(summary)
            for number, lines in enumerate(ichunked(all_lines, FINDINGS_A_SHEET), start=1):
                sheets.add_lines(name if number == 1 else f"{name} {number}", widths, lines)
            workbook.close()
        except FileCreateError as error:
            raise error.args[0] from None
        finally:
            # After Cancel these are still open, and Windows would not delete them.
            for sheet in workbook.worksheets():
                sheet.row_data_fh.close()
        copy_to(write, path)


class _Sheets:
    def __init__(self, workbook: Any) -> None:
        self._workbook = workbook
        # The prefix keeps a cell that begins with = from becoming a formula when she edits it.
        body = {"text_wrap": True, "valign": "top", "quote_prefix": True}
        self._heading = workbook.add_format({**body, "bold": True, "bg_color": "#E7EAEE"})
        self._bodies = {
            "ltr": workbook.add_format(body),
            "rtl": workbook.add_format({**body, "reading_order": 2, "align": "right"}),
        }
        fonts = {
            Look.PLAIN: {},
            Look.MARKED: {"bold": True, "underline": True, "font_color": "#C00000"},
            Look.REMOVED: {"font_strikeout": True, "font_color": "#C00000"},
            Look.ADDED: {"bold": True, "underline": True, "font_color": "#0B6B2B"},
        }
        self._fonts = {look: workbook.add_format(font) for look, font in fonts.items()}

    def add_summary(self, blocks: Sequence[Block]) -> None:
        sheet = self._workbook.add_worksheet("Summary")
        sheet.set_column(0, 0, 32)
        sheet.set_column(1, 1, 80)
        sheet.set_column(2, 2, 10)
        row = 0
        for headings, lines in (block for block in blocks if block[1]):
            self._write_headings(sheet, row, headings)
            for at, line in enumerate(lines, start=row + 1):
                for column, value in enumerate(line):
                    if isinstance(value, int):
                        sheet.write_number(at, column, value)
                    else:
                        self._write(sheet, at, column, cell(value))
            row += len(lines) + 2

    def add_lines(self, name: str, widths: Mapping[str, int], lines: Iterable[list[Cell]]) -> None:
        sheet, row = self._workbook.add_worksheet(name), 0
        for column, width in enumerate(widths.values()):
            sheet.set_column(column, column, width)
        self._write_headings(sheet, 0, list(widths))
        for row, line in enumerate(lines, start=1):
            for column, content in enumerate(line):
                if content.runs:
                    self._write(sheet, row, column, content)
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, row, len(widths) - 1)
        sheet.set_landscape()
        sheet.fit_to_pages(1, 0)
        sheet.repeat_rows(0)

    def _write_headings(self, sheet: Any, row: int, headings: Sequence[str]) -> None:
        for column, heading in enumerate(headings):
            sheet.write_string(row, column, heading, self._heading)

    def _write(self, sheet: Any, row: int, column: int, content: Cell) -> None:
        looks = [(look, plain(list(runs))) for look, runs in groupby(content.runs, key=lambda run: run.look)]
        if len(looks) > _MOST_FRAGMENTS:
            looks = [(Look.PLAIN, plain(content.runs))]
        # A cell's only line break is the line feed.
        fragments = [
            (look, fragment)
            for look, text in looks
            for fragment in _WHERE_TO_CUT.split(text.replace("\r\n", "\n").replace("\r", "\n"))
        ]
        body = self._bodies[content.direction]
        if len(fragments) == 1 and (look := fragments[0][0]) and len(text := fragments[0][1]) > 1:
            fragments = [(look, text[0]), (look, text[1:])]  # Rich text needs two.
        if len(fragments) > 1:
            styled = (part for look, text in fragments for part in (self._fonts[look], text))
            failure = sheet.write_rich_string(row, column, *styled, body)
        else:
            failure = sheet.write_string(row, column, fragments[0][1] if fragments else "", body)
        assert not failure
