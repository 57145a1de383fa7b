"""Tables of pairs that somebody has labelled, to measure and to teach the program with."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import chain, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unicodedata import normalize

from tmclean_gui.errors import UserError, naming
from tmclean_gui.formats.archives import gunzip
from tmclean_gui.formats.format import Languages
from tmclean_gui.formats.imports.language_names import language_coded, language_named
from tmclean_gui.formats.imports.rows import open_sheets
from tmclean_gui.formats.imports.sheet import Row
from tmclean_gui.formats.kinds import Kind, kind_of
from tmclean_gui.text.pair import Pair
from tmclean_gui.text.segment import Segment


class Label(IntEnum):
    """Numbered as in the 2016 shared task on cleaning translation memories."""

    GOOD = 1
    MINOR = 2
    BAD = 3


_LABELS = {name: label for label in Label for name in (label.name.lower(), str(label.value))}
_LABEL_HEADINGS = ("label", "class", "category", "verdict")
_SIDE_HEADINGS = (("source", "src"), ("target", "tgt", "trg", "translation"))
_HEADINGS = {*_LABEL_HEADINGS, *chain(*_SIDE_HEADINGS)}
_LIKE_A_HEADING = re.compile(r"[^.!?。]{0,30}")
_AFTER_A_LABEL = re.compile(r"[.,]0*$")
_CODES_IN_NAME = re.compile(r"(?<![^\W_])([a-z]{2,3})[-_]([a-z]{2,3})(?![^\W_])", re.IGNORECASE)
_ROWS_SAMPLED = 50


class _Columns(NamedTuple):
    source: int
    target: int
    label: int


def read_labelled(path: Path, languages: Languages) -> list[tuple[Pair, Label]]:
    """Languages that are not given come from the header, or from a name such as sample.en-de.tsv."""
    with naming(path), TemporaryDirectory() as folder:
        table = path
        if kind_of(path)[0] is Kind.GZIP:
            gunzip(path, table := Path(folder, path.stem))
        with open_sheets(table) as sheets:
            labelled = [one for sheet in sheets for one in _read_sheet(sheet.rows, languages, path.name)]
        if not labelled:
            raise UserError("it has no column of labels. Label each pair good, minor or bad, or 1, 2 or 3.")
    return labelled


def _read_sheet(rows: Iterator[Row], languages: Languages, name: str) -> Iterator[tuple[Pair, Label]]:
    sample = list(islice(rows, _ROWS_SAMPLED))
    first = next((at for at, row in enumerate(sample) if len(row.cells) > 2 and any(map(_label_in, row.cells))), None)
    if first is None:
        return
    header, first = _header_above(sample, first)
    columns = _columns([_folded(heading) for heading in header], sample[first:])
    named = [language_named(header[at]) if at < len(header) else "" for at in columns[:2]]
    codes = [given or found or in_name for given, found, in_name in zip(languages, named, _codes_in(name), strict=True)]
    if not all(codes):
        raise UserError("its languages are not known. Head the columns with them, or give --source and --target.")
    for row in chain(sample[first:], rows):
        source, target, text = (row.cells[at] if at < len(row.cells) else "" for at in columns)
        if label := _label_in(text):
            yield Pair(Segment(source), Segment(target), codes[0], codes[1]), label
        elif row.cells != header:
            shown = f"the label “{text[:30]}”" if text.strip() else "no label"
            raise UserError(f"row {row.number:,} has {shown}. Use good, minor or bad, or 1, 2 or 3.")


def _header_above(rows: Sequence[Row], labelled: int) -> tuple[list[str], int]:
    """With the first row of pairs. That is above the first labelled one where a label is missing or mistyped."""
    for at in reversed(range(labelled)):
        cells = rows[at].cells
        is_known = any(_folded(cell) in _HEADINGS for cell in cells) or sum(map(bool, map(language_named, cells))) > 1
        if len(cells) > 2 and is_known:
            return cells, at + 1
    while labelled and len(cells := rows[labelled - 1].cells) > 1:
        if all(_LIKE_A_HEADING.fullmatch(cell.strip()) for cell in cells):
            return cells if len(cells) > 2 else [], labelled
        if rows[labelled].number - rows[labelled - 1].number > 1:
            break
        labelled -= 1
    return [], labelled


def _columns(header: Sequence[str], rows: Sequence[Row]) -> _Columns:
    cells = [[row.cells[at] for row in rows if at < len(row.cells)] for at in range(max(len(r.cells) for r in rows))]
    label = _headed(header, _LABEL_HEADINGS)
    if label is None:
        # The last of equals, since a column of row numbers also begins 1, 2, 3.
        label = max(range(len(cells)), key=lambda at: (sum(map(bool, map(_label_in, cells[at]))), at))
    sides = [_headed(header, headings) for headings in _SIDE_HEADINGS]
    if None in sides:
        texts = [at for at, column in enumerate(cells) if at != label and any(map(str.isalpha, "".join(column)))]
        in_a_language = [at for at in texts if at < len(header) and language_named(header[at])]
        sides = [*(in_a_language if len(in_a_language) > 1 else texts)]
    match sides:
        case [int(source), int(target)]:
            return _Columns(source, target, label)
    raise UserError("it is not clear which columns hold the pair. Head them “source” and “target”.")


def _headed(header: Sequence[str], headings: Sequence[str]) -> int | None:
    return next((at for at, heading in enumerate(header) if heading in headings), None)


def _codes_in(name: str) -> list[str]:
    pairs = ([language_coded(code) for code in found] for found in reversed(_CODES_IN_NAME.findall(name)))
    return next(filter(all, pairs), ["", ""])


def _label_in(cell: str) -> Label | None:
    return _LABELS.get(_AFTER_A_LABEL.sub("", _folded(cell)))


def _folded(cell: str) -> str:
    return normalize("NFKC", cell).strip().casefold()
