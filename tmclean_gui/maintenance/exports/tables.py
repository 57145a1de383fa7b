"""Exports as tables, with a column for each of two languages."""

from collections.abc import Iterator, Sequence
from itertools import chain

from tmclean_gui.errors import UserError
from tmclean_gui.formats.imports.headings import Heading, heading_of
from tmclean_gui.maintenance.exports import sheets
from tmclean_gui.maintenance.exports.export import Export
from tmclean_gui.maintenance.exports.units import Kept, Spelled, sole_pair
from tmclean_gui.maintenance.operations.outcome import Count
from tmclean_gui.maintenance.operations.run import Product, Run
from tmclean_gui.text.pair import Pair
from tmclean_gui.text.wording import counted

_KEY, _NOTE = "Key", "Note"
_MOST_FIELDS = 50
_FORMULA_SIGNS = tuple("=+-@")


class _TableExport(Export):
    keeps_tags = False

    def takes(self, _: Kept, pair: Pair) -> bool:
        return bool(pair.source.plain.strip() or pair.target.plain.strip())

    def texts(self, pair: Pair) -> list[str]:
        return [self.plain(pair.source), self.plain(pair.target)]


class TsvExport(_TableExport):
    extensions = (".tsv",)

    def products(self, run: Run, counting: Iterator[Kept], languages: set[Spelled]) -> list[Product]:
        texts = (text for kept in counting for pair in kept.pairs for text in self.texts(pair))
        if formulas := sum(text.lstrip().startswith(_FORMULA_SIGNS) for text in texts):
            run.outcome.remark(
                f"A spreadsheet would take {counted(formulas, 'text')} for a formula. To open it in one, use .xlsx."
            )
        header = list(sheets.headings_for(*sole_pair(languages)))
        rows = (self.texts(pair) for kept in self.again(run) for pair in kept.pairs)
        return self.one_file(run, lambda write: sheets.write_tsv(chain([header], rows), write))


class XlsxExport(_TableExport):
    extensions = (".xlsx",)

    def products(self, run: Run, counting: Iterator[Kept], languages: set[Spelled]) -> list[Product]:
        _refuse_too_many(self.units.at_least)
        names: dict[str, None] = {}
        for kept in counting:
            for pair in kept.pairs:
                fields = _fields_of(pair)
                if not all(map(sheets.fits_a_cell, (pair.source.text, pair.target.text, *fields.values()))):
                    raise UserError(
                        f"{self.units.paths[kept.record.file]}: unit {kept.number} has more than the"
                        f" {sheets.LONGEST_CELL:,} characters that a cell in Excel holds. Choose another format."
                    )
                names.update(dict.fromkeys(fields))
        _refuse_too_many(run.outcome.counts[Count.WRITTEN])
        if len(names) > _MOST_FIELDS:
            run.outcome.remark(f"Only the first {_MOST_FIELDS} of the {len(names):,} fields get a column.")
        columns = list(names)[:_MOST_FIELDS]
        widths = sheets.headings_for(*sole_pair(languages)) | dict.fromkeys(columns, sheets.FIELD_WIDTH)
        rows = (self._row(pair, columns) for kept in self.again(run) for pair in kept.pairs)
        return self.one_file(run, lambda write: sheets.write_xlsx("Units", widths, rows, write))

    def _row(self, pair: Pair, columns: Sequence[str]) -> list[str]:
        fields = _fields_of(pair)
        return [*self.texts(pair), *(fields.get(name, "") for name in columns)]


def _fields_of(pair: Pair) -> dict[str, str]:
    """By the heading of their column. Values of one name share a cell, a line each."""
    fields = {_KEY: pair.details.key} if pair.details.key else {}
    for name, value in pair.details.fields:
        # A field that is called “Source” or “fr” must not be read back as a language.
        heading = _NOTE if name == "note" else name if heading_of(name) == Heading() else f"x-{name} (field)"
        fields[heading] = f"{fields[heading]}\n{value}" if heading in fields else value
    return fields


def _refuse_too_many(rows: int) -> None:
    if rows > sheets.MOST_ROWS:
        raise UserError(
            f"A sheet in Excel holds {sheets.MOST_ROWS:,} units, and these are {rows:,}. Export fewer, or use TSV."
        )
