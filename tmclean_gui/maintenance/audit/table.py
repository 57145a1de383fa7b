"""A sample as a table: to fill in, to score, and to measure or teach the program with."""

from collections.abc import Iterator
from pathlib import Path

from tmclean_gui.errors import UserError, naming
from tmclean_gui.formats.format import Languages
from tmclean_gui.formats.imports.language_names import language_named
from tmclean_gui.formats.imports.rows import open_sheets
from tmclean_gui.formats.imports.sheet import Row
from tmclean_gui.formats.labelled import Label
from tmclean_gui.maintenance.audit.sample import Audit, Drawn, Quality
from tmclean_gui.maintenance.exports import sheets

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
_NAMES = {name: label for label in Quality for name in (label.value, label.name.lower())} | {
    "mt": Quality.MACHINE_TRANSLATION
}


def sheet_to_fill(audit: Audit, destination: Path) -> sheets.Sheet:
    instructions = [(f"Type in “{_AUDIT}”", "Where"), *((label.value, text) for label, text in _MEANINGS.items())]
    rows = [_row(unit, audit) for unit in audit.units]
    return sheets.Sheet("Sample", _widths(audit), rows, destination.suffix.lower(), instructions)


def labelled_sheet(audit: Audit, destination: Path) -> sheets.Sheet:
    """The labelled units alone, with the column that `read_labelled` takes."""
    rows = [[*_row(unit, audit), _class_of(unit.label).name.lower()] for unit in audit.units if unit.label]
    return sheets.Sheet("Sample", _widths(audit) | {"Label": 10}, rows, destination.suffix.lower())


def read_sample(path: Path) -> Audit:
    with naming(path), open_sheets(path) as found:
        for sheet in found:
            header = next(sheet.rows, Row(0, [])).cells
            if _AUDIT in header and _POPULATION in header:
                return _read(header, sheet.rows)
        raise UserError(f"it lacks the columns “{_AUDIT}” and “{_POPULATION}”. Draw a sample with `tmclean audit`.")


def _read(header: list[str], rows: Iterator[Row]) -> Audit:
    units, populations = [], set()
    languages = [heading for heading in header if language_named(heading.rpartition("(")[2].rstrip(")"))][:2]
    if len(languages) < 2:
        raise UserError("its header no longer names two languages.")
    for row in rows:
        cells = dict.fromkeys(("File", "Unit", *header), "") | dict(zip(header, row.cells, strict=False))
        typed = " ".join(cells[_AUDIT].casefold().split())
        if typed and typed not in _NAMES:
            raise UserError(f"row {row.number:,} has the label “{typed[:30]}”. Use one of: {', '.join(Quality)}.")
        units.append(Drawn(cells["File"], cells["Unit"], cells[languages[0]], cells[languages[1]], _NAMES.get(typed)))
        populations.add(cells[_POPULATION].strip())
    population = populations.pop() if len(populations) == 1 else ""
    if not population.isdecimal() or int(population) < len(units):
        raise UserError(f"the column “{_POPULATION}” must hold the memory's number of units in every row.")
    return Audit(Languages(*(heading.rpartition("(")[2].rstrip(")") for heading in languages)), int(population), units)


def _widths(audit: Audit) -> dict[str, int]:
    return sheets.headings_for(*audit.languages) | {_AUDIT: 22, "File": 20, "Unit": 10, _POPULATION: 14}


def _row(unit: Drawn, audit: Audit) -> list[str]:
    return [unit.source, unit.target, unit.label or "", unit.file, unit.number, str(audit.population)]


def _class_of(label: Quality) -> Label:
    return Label.MINOR if label is Quality.MACHINE_TRANSLATION else Label.BAD if label.is_error else Label.GOOD
