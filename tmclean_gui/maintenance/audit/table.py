"""A sample as a table: to fill in, to score, and to measure or teach the program with."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from unicodedata import normalize

from tmclean_gui.errors import UserError, naming
from tmclean_gui.formats.format import Languages
from tmclean_gui.formats.imports.language_names import language_named
from tmclean_gui.formats.imports.rows import open_sheets
from tmclean_gui.formats.imports.sheet import Row
from tmclean_gui.formats.labelled import Label
from tmclean_gui.maintenance.audit.sample import Audit, Drawn, Quality
from tmclean_gui.maintenance.exports import sheets
from tmclean_gui.maintenance.reports.separated import unguarded

_AUDIT, _POPULATION = "Audit", "Drawn from"
_MEANINGS = {
    Quality.VALID: "A correct translation.",
    Quality.MISALIGNED: "The target translates another text.",
    Quality.WRONG_LANGUAGE: "A side is not in its language.",
    Quality.BAD_SEGMENTATION: "A side is cut short, or has part of its neighbour.",
    Quality.MACHINE_TRANSLATION: "It reads like unedited machine translation.",
    Quality.ERROR: "The translation has a mistake.",
    Quality.FREE: "Right, though far from the source's wording.",
}
_NAMES = {label.value: label for label in Quality} | {"mt": Quality.MACHINE_TRANSLATION}
_ROWS_ABOVE_THE_HEADER = 20
_WHOLE_NUMBER = re.compile(r"(\d{1,3}(?:[,.'’\s]\d{3}){1,3}|\d{1,12})(?:[.,]00?)?")


def sheet_to_fill(audit: Audit, destination: Path) -> sheets.Sheet:
    instructions = [(f"Type in “{_AUDIT}”", "Where"), *((label.value, text) for label, text in _MEANINGS.items())]
    rows = [_row(unit, audit) for unit in audit.units]
    extension = destination.suffix.lower()
    return sheets.Sheet("Sample", _widths(audit), rows, extension, instructions, is_for_a_spreadsheet=True)


def labelled_sheet(audit: Audit, destination: Path) -> sheets.Sheet:
    """The labelled units alone, with the column that `read_labelled` takes."""
    rows = [[*_row(unit, audit), _class_of(unit.label).name.lower()] for unit in audit.units if unit.label]
    return sheets.Sheet("Sample", _widths(audit) | {"Label": 10}, rows, destination.suffix.lower())


def read_sample(path: Path) -> Audit:
    with naming(path), open_sheets(path) as found:
        for sheet in found:
            for row in islice(sheet.rows, _ROWS_ABOVE_THE_HEADER):
                if {_folded(_AUDIT), _folded(_POPULATION)} <= set(map(_folded, row.cells)):
                    return _read(row.cells, sheet.rows, is_guarded=path.suffix.lower() != ".xlsx")
        raise UserError(f"it lacks the columns “{_AUDIT}” and “{_POPULATION}”. Draw a sample with `tmclean audit`.")


def _read(header: list[str], rows: Iterator[Row], is_guarded: bool) -> Audit:
    codes = (heading.strip().rpartition("(")[2].rstrip(")") for heading in header)
    sides = [(at, code) for at, code in enumerate(codes) if language_named(code)][:2]
    if len(sides) < 2:
        raise UserError("its header no longer names two languages.")
    units, populations, headings = [], set(), list(map(_folded, header))
    for row in rows:
        texts = [*row.cells, *[""] * len(header)]
        cells = dict(zip(headings, texts, strict=False))
        typed = _folded(cells[_folded(_AUDIT)])
        # A row of totals or remarks comes from no file.
        if not typed and cells.get("file") == "":
            continue
        if typed and typed not in _NAMES:
            raise UserError(f"row {row.number:,} has the label “{typed[:30]}”. Use one of: {', '.join(Quality)}.")
        source, target = (unguarded(texts[at]) if is_guarded else texts[at] for at, _ in sides)
        units.append(Drawn(cells.get("file", ""), cells.get("unit", ""), source, target, _NAMES.get(typed)))
        populations.add(_population_in(cells[_folded(_POPULATION)].strip(), row.number))
    if not units:
        raise UserError("it has no units.")
    if len(populations) > 1 or min(populations) < len(units):
        raise UserError(f"the column “{_POPULATION}” must hold the memory's number of units in every row.")
    return Audit(Languages(*(code for _, code in sides)), populations.pop(), units)


def _population_in(cell: str, row: int) -> int:
    if not (number := _WHOLE_NUMBER.fullmatch(cell)):
        raise UserError(f"row {row:,} has “{cell[:30]}” under “{_POPULATION}”, not the memory's number of units.")
    return int("".join(filter(str.isdecimal, number[1])))


def _folded(cell: str) -> str:
    return " ".join(re.split(r"[\s_-]+", normalize("NFKC", cell).casefold())).strip(" .")


def _widths(audit: Audit) -> dict[str, int]:
    return sheets.headings_for(*audit.languages) | {_AUDIT: 22, "File": 20, "Unit": 10, _POPULATION: 14}


def _row(unit: Drawn, audit: Audit) -> list[str]:
    return [unit.source, unit.target, unit.label or "", unit.file, unit.number, str(audit.population)]


def _class_of(label: Quality) -> Label:
    return Label.MINOR if label is Quality.MACHINE_TRANSLATION else Label.BAD if label.is_error else Label.GOOD
