"""Tables as memories: a unit for each row, with a language for each column that names one."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, zip_longest
from pathlib import Path
from typing import NamedTuple

from tmclean_gui.errors import UserError, naming
from tmclean_gui.formats.exporting import Unit
from tmclean_gui.formats.format import Languages
from tmclean_gui.formats.imports.aligned_names import aligned_name
from tmclean_gui.formats.imports.columns import (
    FIELD,
    KEY,
    MOST_TITLE_ROWS,
    SOURCE_MARK,
    Opening,
    is_language,
    opening_of,
    propose_columns,
)
from tmclean_gui.formats.imports.conversion import Conversion, Converted
from tmclean_gui.formats.imports.headings import Role, heading_of, headings_of
from tmclean_gui.formats.imports.rows import open_sheets
from tmclean_gui.formats.imports.sheet import Row, Sheet
from tmclean_gui.formats.kinds import Kind, kind_of
from tmclean_gui.formats.sources import Source
from tmclean_gui.text.language import UNKNOWN, is_variety_of, language_of
from tmclean_gui.text.pair import Details
from tmclean_gui.text.segment import compose

PREVIEW_ROWS = 30
_FORMAT_NAMES = {"": "Excel", "\t": "Tab-separated text"}


class TablePreview(NamedTuple):
    """The header, the rows and the columns all have the same length."""

    header: tuple[str, ...]
    """Blank cells where the table has no header."""
    rows: tuple[tuple[str, ...], ...]
    columns: tuple[str, ...]
    """For each column a language code, KEY, FIELD or LEFT_OUT, as `Source.columns` takes them."""
    sheet: str = ""
    source: str = ""
    """The language that she has chosen as the source, if she has."""


class _Table(NamedTuple):
    sheet: Sheet
    opening: Opening
    columns: tuple[str, ...]
    source: str = ""

    @property
    def languages(self) -> list[str]:
        return list(filter(is_language, self.columns))

    @property
    def name(self) -> str:
        return " ".join(self.sheet.name.split())


def is_table(path: Path) -> bool:
    try:
        kind, _ = kind_of(path)
    except (UserError, OSError):
        return False
    return kind is Kind.WORKBOOK or (kind is Kind.TEXT and not _is_half_of_corpus(path))


def preview_table(source: Source, languages: Languages = Languages()) -> TablePreview:
    """Of the first sheet that names its languages, or else the first. Raises only where the file is unreadable."""
    with naming(source.path), open_sheets(source.path, source.encoding) as sheets:
        if not (tables := _tables(sheets, source.columns, languages)):
            return TablePreview((), (), ())
    sheet, opening, columns, chosen_source = _leading(tables)
    header, *rows = (
        (*cells, *[""] * (len(columns) - len(cells)))
        for cells in (opening.header, *(row.cells for row in opening.rows[:PREVIEW_ROWS]))
    )
    return TablePreview(header, tuple(rows), columns, sheet.name, chosen_source)


def convert(conversion: Conversion) -> Converted:
    source, chosen = conversion.source, conversion.languages
    with open_sheets(conversion.path, source.encoding or conversion.encoding.codec) as sheets:
        if not (tables := _tables(sheets, source.columns, chosen)):
            raise UserError("the table is empty.")
        if not (fitting := [table for table in tables if len(table.languages) > 1]):
            raise UserError(_why_unfit(_leading(tables), source.path))
        present = list(dict.fromkeys(code for table in fitting for code in table.languages))
        for wanted in filter(None, chosen):
            if not any(is_variety_of(code, wanted) for code in present):
                raise UserError(f"the table has no column in {wanted}, only in {', '.join(present)}.")
        titles = [
            ("note", text)
            for table in fitting
            for row in table.opening.title
            if (text := " ".join([*row.cells, *row.comments]).strip())
        ]
        name = _FORMAT_NAMES.get(sheets[0].separator, "CSV")
        units = (unit for table in fitting for unit in _units(table, names_sheet=len(fitting) > 1))
        xml = conversion.write_units(units, fitting[0].columns[_text_columns(fitting[0])[0]], name, titles)
    remarks = [f"The sheet “{t.name}” is left out: it does not name two languages." for t in tables if t not in fitting]
    return Converted(xml, name, "", conversion.encoding.label, remarks)


def _tables(sheets: Sequence[Sheet], corrected: tuple[str, ...], chosen: Languages) -> list[_Table]:
    openings = [(sheet, opening_of(list(islice(sheet.rows, MOST_TITLE_ROWS + PREVIEW_ROWS)))) for sheet in sheets]
    # Beside sheets that have headers, one without is the instructions or the like, whatever its width.
    has_headers = any(opening.header for _, opening in openings)
    tables = [
        _Table(sheet, opening, propose_columns(opening, chosen if opening.header or not has_headers else Languages()))
        for sheet, opening in openings
        if opening.width
    ]
    if not corrected or not tables:
        return tables
    source = next((column.removeprefix(SOURCE_MARK) for column in corrected if column.startswith(SOURCE_MARK)), "")
    corrected = tuple(column.removeprefix(SOURCE_MARK) for column in corrected)
    for code in filter(is_language, corrected):
        if language_of(code).primary == UNKNOWN:
            raise UserError(f"“{code}” is not a language code, so no column can hold it.")
    shown = _leading(tables).opening
    columns = (*corrected, *[FIELD] * (shown.width - len(corrected)))
    return [
        table._replace(columns=columns, source=source)
        if table.opening.header == shown.header and (shown.header or table.opening.width == shown.width)
        else table
        for table in tables
    ]


def _leading(tables: list[_Table]) -> _Table:
    """The choice does not depend on her corrections, which are for the sheet that she was shown."""
    return max(
        tables,
        key=lambda table: (
            sum(map(is_language, propose_columns(table.opening, Languages()))) > 1,
            bool(table.opening.header),
            table.opening.width > 1,
        ),
    )


def _is_half_of_corpus(path: Path) -> bool:
    return bool((name := aligned_name(path)) and name.is_sure)


def _why_unfit(table: _Table, path: Path) -> str:
    if _is_half_of_corpus(path):
        return "this looks like one of two line-aligned text files. Open it together with the other."
    if table.opening.width < 2:
        return "this is not a memory, or a table with columns separated by tabs, commas or semicolons."
    cells = table.opening.header or table.opening.rows[0].cells
    shown = ", ".join(f"“{' '.join(cell.split())[:30]}”" for cell in cells[:6])
    found = f"only one language ({table.languages[0]})" if table.languages else "no languages"
    return (
        f"the table's {'header' if table.opening.header else 'first row'} ({shown}) names {found}. "
        "Put a header such as “en” and “de” above the texts; for two columns, --source and --target will do."
    )


def _text_columns(table: _Table) -> list[int]:
    """The source's comes first: her choice, the one headed as such, or else the leftmost not headed as a target."""
    roles = dict(enumerate(heading.role for heading in headings_of(table.opening.header)))
    places = [at for at, column in enumerate(table.columns) if is_language(column)]
    chosen = [at for at in places if table.columns[at] == table.source]
    source = min(chosen or places, key=lambda at: (roles.get(at) is not Role.SOURCE, roles.get(at) is Role.TARGET))
    return [source, *(at for at in places if at != source)]


def _units(table: _Table, names_sheet: bool) -> Iterator[Unit]:
    header, columns, texts = table.opening.header, table.columns, _text_columns(table)
    for row in chain(table.opening.rows, table.sheet.rows):
        if header and row.cells == header:
            continue  # Tables that were pasted together repeat it.
        _check_width(row, table)
        key, fields = "", [("x-sheet", table.sheet.name)] if names_sheet else []
        for at, (cell, column) in enumerate(zip_longest(row.cells, columns[: len(row.cells)], fillvalue=FIELD)):
            if column == KEY and not key:
                key = cell.strip()
            elif column in (KEY, FIELD) and cell.strip():
                fields.append((_field_name(header, at), cell))
        fields += [("note", comment) for comment in row.comments]
        variants = [(columns[at], compose(row.cells[at : at + 1])) for at in texts]
        if key or len(fields) > names_sheet or any(segment.text for _, segment in variants):
            yield Unit(variants, Details(key=key, fields=fields))


def _check_width(row: Row, table: _Table) -> None:
    """A comma in a text that is not in quotes would move the rest of it into the next language."""
    separator = table.sheet.separator
    width = table.opening.header_width or len(table.columns)
    if separator not in ("", "\t") and len(row.cells) > width:
        raise UserError(
            f"line {row.number:,} has {len(row.cells)} cells, but the table has {width} columns. "
            f"Put texts that contain “{separator}” in quotation marks, or give every column a heading."
        )


def _field_name(header: Sequence[str], at: int) -> str:
    name = " ".join(header[at].split()) if at < len(header) else ""
    if heading_of(name).role is Role.NOTE:
        return "note"
    return name if name.startswith("x-") else f"x-{name or f'column-{at + 1}'}"
