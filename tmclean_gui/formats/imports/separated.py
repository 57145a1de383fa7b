"""CSV and tab-separated text."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import chain, islice
from pathlib import Path
from typing import Literal

from tmclean_gui.errors import UserError
from tmclean_gui.formats.encoding import Encoding
from tmclean_gui.formats.imports.headings import is_header
from tmclean_gui.formats.imports.sheet import Row, Sheet, trimmed
from tmclean_gui.formats.imports.text_file import LONGEST_LINE, lines_of

# Where two fit equally well, the one that is rarer in sentences is the separator.
_SEPARATORS = "\t;|,"
_STATED_SEPARATOR = re.compile(r'"?sep=([^\w"\r\n])"?[,;\t]*\s*', re.IGNORECASE)
_FENCE = re.compile(r"```\w*")  # Around a table that was copied from a chat.
_LINES_SAMPLED = 200
_ROWS_ABOVE_HEADER = 10
_NEEDS_QUOTES = re.compile('[",;\t\r\n]')


@contextmanager
def open_separated(path: Path, encoding: Encoding) -> Iterator[list[Sheet]]:
    csv.field_size_limit(LONGEST_LINE)
    with closing(lines_of(path, encoding)) as lines:
        sample = list(islice(lines, _LINES_SAMPLED))
        if stated := sample and _STATED_SEPARATOR.fullmatch(sample[0]):
            separator, sample[0] = stated[1], "\n"
        else:
            separator = _separator(sample)
        is_quoted = True
        if separator == "\t":
            with closing(lines_of(path, encoding)) as all_lines:
                is_quoted = _uses_quotes(all_lines)
        rows = _rows(chain(sample, lines), separator, is_quoted, _is_padded(sample, separator))
        yield [Sheet("", rows, separator)]


def _separator(sample: list[str]) -> str:
    tables = {separator: _sampled_rows(sample, separator) for separator in _SEPARATORS}

    def evenness(separator: str) -> float:
        widths = Counter(len(cells) for cells in tables[separator] if len(cells) > 1)
        return (widths.total() + max(widths.values(), default=0)) / max(1, len(tables[separator]))

    ranked = sorted(_SEPARATORS, key=evenness, reverse=True)
    return next((each for each in ranked if any(map(is_header, tables[each][:_ROWS_ABOVE_HEADER]))), ranked[0])


def _sampled_rows(sample: list[str], separator: str) -> list[list[str]]:
    with suppress(csv.Error):
        return [cells for cells in csv.reader(sample, delimiter=separator, skipinitialspace=True) if any(cells)]
    return []


def _is_padded(sample: list[str], separator: str) -> bool:
    """Typed by hand as “en, de”: a space follows every separator, and is not part of the text."""
    padded = [f"{separator} " in line for line in sample if separator in line.rstrip(f"{separator} \r\n")]
    header = next((line for line in sample[:_ROWS_ABOVE_HEADER] if is_header(line.split(separator))), "")
    return f"{separator} " in header and 2 * sum(padded) > len(padded)


def _uses_quotes(lines: Iterable[str]) -> bool:
    """Excel puts a cell in quotes where it must. OmegaT and corpora never do, and their quotes are text."""
    written: list[str] = []

    def remembered() -> Iterator[str]:
        for line in lines:
            written.append(line)
            yield line

    has_quoted_cell = False
    try:
        for number, cells in enumerate(csv.reader(remembered(), delimiter="\t", strict=True)):
            record = "".join(written)
            tabs = {line.count("\t") for line in written}
            if len(written) > 1 and len(tabs) == 1 and any("\t" in cell for cell in cells):
                return False  # A quotation that spans whole rows.
            written.clear()
            for cell in cells if '"' in record else ():
                is_quoted = '"' + cell.replace('"', '""') + '"' in record
                if '"' in cell and not is_quoted:
                    return False
                if is_quoted and (_NEEDS_QUOTES.search(cell) or (number < _ROWS_ABOVE_HEADER and is_header(cells))):
                    has_quoted_cell = True
    except csv.Error:
        return False
    return has_quoted_cell


def _rows(lines: Iterable[str], separator: str, is_quoted: bool, is_padded: bool) -> Iterator[Row]:
    quoting: Literal[0, 3] = csv.QUOTE_MINIMAL if is_quoted else csv.QUOTE_NONE
    reader = csv.reader(lines, delimiter=separator, quoting=quoting, skipinitialspace=is_padded, strict=True)
    number = 1
    try:
        for cells in reader:
            width = len(cells)
            if trimmed(cells) and not (len(cells) == 1 and _FENCE.fullmatch(cells[0])):
                yield Row(number, cells, width=width)
            number = reader.line_num + 1
    except csv.Error:
        raise UserError(
            f"line {number:,}: a cell opens with a quotation mark but does not end with one. "
            "Put the whole cell in quotation marks, and double those inside it."
        ) from None
