"""Glossaries in spreadsheets and separated text: Excel, CSV, memoQ's CSV, and OmegaT's and Wordfast's text files."""

import html
import re
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path

from tmclean_gui.errors import UserError
from tmclean_gui.formats.glossaries.columns import Column, Holds, columns_of, glossary_opening
from tmclean_gui.formats.glossaries.glossary import Concept, Glossary, Term, Usage
from tmclean_gui.formats.glossaries.usage import NO, YES, strictest, usage_in_field, usage_named
from tmclean_gui.formats.imports.columns import Opening
from tmclean_gui.formats.imports.rows import open_sheets
from tmclean_gui.formats.imports.sheet import Row, Sheet

_ROWS_SAMPLED = 60
_BETWEEN_SYNONYMS = re.compile(r"[|;；\n\r]")
# In memoQ these mark where a term may be inflected.
_WILDCARDS = re.compile(r"[|*]")
_FORMATTING = re.compile(r"</?(?:b|i|u|em|strong|su[bp])>|\*\*|\x1b\[[\d;]*m|\x00", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w{2,8};")
_NO_TERM = frozenset({"n/a", "#n/a", "null", "tbd"})
_FORMAT_NAMES = {"": "Excel", "\t": "Tab-separated text"}


def read_table(path: Path) -> Glossary:
    concepts: list[Concept] = []
    with open_sheets(path) as sheets:
        openings = [(sheet, glossary_opening(list(islice(_rows(sheet), _ROWS_SAMPLED)))) for sheet in sheets]
        # Beside sheets that have headers, one without is the instructions or the like.
        tables = [table for table in openings if table[1].header] or [t for t in openings if t[1].width > 1]
        if not tables and any(opening.rows for _, opening in openings):
            raise UserError(
                "it has only one column. A glossary needs the source and the target, "
                "separated by tabs, commas or semicolons."
            )
        for sheet, opening in tables:
            concepts += _concepts(sheet, opening)
    is_memoq = any(_is_memoq(opening) for _, opening in tables)
    return Glossary("memoQ CSV" if is_memoq else _FORMAT_NAMES.get(sheets[0].separator, "CSV"), concepts)


def _rows(sheet: Sheet) -> Iterator[Row]:
    # OmegaT starts a glossary with a comment.
    return (row for row in sheet.rows if not row.cells[0].startswith("# ") or any(row.cells[1:]))


def _is_memoq(opening: Opening) -> bool:
    return "Term_Info" in opening.header


def _concepts(sheet: Sheet, opening: Opening) -> Iterator[Concept]:
    columns, is_memoq = columns_of(opening), _is_memoq(opening)
    if len({column.language for column in columns}) < 2:
        shown = ", ".join(f"“{' '.join(cell.split())[:30]}”" for cell in opening.header[:6])
        raise UserError(
            f"the header ({shown}) does not name two languages. Put codes such as “en” and “de” above the terms."
        )
    for row in chain(opening.rows, _rows(sheet)):
        if opening.header and sheet.separator not in ("", "\t") and len(row.cells) > len(opening.header):
            raise UserError(
                f"line {row.number:,} has {len(row.cells)} cells, but the header has {len(opening.header)}. "
                f"Put terms that contain “{sheet.separator}” in quotation marks, or give every column a heading."
            )
        yield list(_terms(row.cells, columns, is_memoq))


def _terms(cells: list[str], columns: list[Column], is_memoq: bool) -> Iterator[Term]:
    filled = [(at, column, cell) for at, (column, cell) in enumerate(zip(columns, cells, strict=False)) if cell]
    usages: dict[int, Usage] = {}
    terms: list[tuple[int, Column, str]] = []
    for at, column, cell in filled:
        answer = cell.strip().casefold()
        if column.holds is Holds.FIELD or (column.holds is Holds.FORBIDDEN_TERMS and answer in YES | NO):
            usage = usage_in_field(column.heading, cell)
            usages |= {place: strictest((usage, usages.get(place, usage))) for place in column.about}
        elif terms and usage_named(cell) is Usage.UNTRANSLATABLE and answer != "read only":
            usages[at] = Usage.UNTRANSLATABLE
        elif answer not in _NO_TERM:
            terms.append((at, column, cell))
    # The mark is about the row's first term, wherever it stands.
    if terms and Usage.UNTRANSLATABLE in usages.values():
        usages[terms[0][0]] = Usage.UNTRANSLATABLE
    for at, column, cell in terms:
        is_forbidden = column.holds is Holds.FORBIDDEN_TERMS
        usage = Usage.FORBIDDEN if is_forbidden else usages.get(at, Usage.ADMITTED)
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), _FORMATTING.sub("", cell))
        texts = [_WILDCARDS.sub("", text)] if is_memoq else _BETWEEN_SYNONYMS.split(text)
        if is_forbidden:
            texts = [part for text in texts for part in text.split(",")]
        yield from (Term(column.language, text, usage) for text in texts)
