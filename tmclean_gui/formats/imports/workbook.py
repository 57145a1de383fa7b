"""Excel workbooks."""

import re
import warnings
from collections import deque
from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import datetime, time
from pathlib import Path
from typing import Any

from tmclean_gui.errors import UserError
from tmclean_gui.formats.archives import Expansion, naming_member, open_zip
from tmclean_gui.formats.imports.sheet import Row, Sheet, trimmed
from tmclean_gui.formats.imports.xml_stream import MalformedXmlError, elements

Worksheet = Any
"""openpyxl's `ReadOnlyWorksheet`."""

_LAST_ROW = 1_048_576
_USUAL_COLUMNS = 100
_BYTES_A_CELL = 100
_ESCAPED_CONTROL = re.compile(r"_x(00[01][0-9A-Fa-f])_")


@contextmanager
def open_workbook(path: Path) -> Iterator[list[Sheet]]:
    import openpyxl

    _check_limits(path)
    expansion = Expansion(path)
    with ExitStack() as stack:
        # Given a path, the library would judge the file by its extension.
        file = stack.enter_context(path.open("rb"))
        # It warns of the styles and extensions that it drops, and none of them is text.
        stack.enter_context(warnings.catch_warnings(action="ignore"))
        with _reporting_damage("the workbook"):
            workbook = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
        stack.callback(workbook.close)
        yield [
            Sheet(sheet.title, stack.enter_context(closing(_rows(sheet, expansion)))) for sheet in workbook.worksheets
        ]


def _check_limits(path: Path) -> None:
    with open_zip(path) as archive:
        for member in archive.members:
            chunks = archive.chunks(member)
            # Any member may be named as a part, so all are tried. Pictures fail as XML at once.
            with naming_member(member), suppress(MalformedXmlError):
                deque(elements(chunks, ()), maxlen=0)
            deque(chunks, maxlen=0)


def _rows(sheet: Worksheet, expansion: Expansion) -> Generator[Row]:
    place = f"the sheet “{' '.join(str(sheet.title).split())}”"
    with _reporting_damage(place):
        comments = _comments(sheet)
        # Some programs state a size that is too small, and the library would stop there.
        sheet.reset_dimensions()
        for number, values in enumerate(sheet.iter_rows(values_only=True), start=1):
            if number > _LAST_ROW:
                raise UserError(f"{place} has more rows than Excel allows.")
            # One far cell, even if it is only formatted, brings thousands of empty ones with it.
            far = values[_USUAL_COLUMNS:]
            used = values[:_USUAL_COLUMNS] if far.count(None) == len(far) else values
            cells = trimmed(["" if value is None else _text(value) for value in used])
            expansion.add(len(values) + len(cells) * _BYTES_A_CELL)
            if cells or number in comments:
                yield Row(number, cells, comments.get(number, ()))


def _comments(sheet: Worksheet) -> dict[int, list[str]]:
    """By row. The library reads them only when it loads all cells into memory."""
    from openpyxl.comments.comment_sheet import CommentSheet
    from openpyxl.packaging.relationship import get_dependents, get_rels_path
    from openpyxl.utils.cell import coordinate_to_tuple
    from openpyxl.xml.constants import COMMENTS_NS
    from openpyxl.xml.functions import fromstring

    archive, relations = sheet.parent._archive, get_rels_path(sheet._worksheet_path)  # type: ignore[no-untyped-call]
    by_row: dict[int, list[str]] = {}
    for relation in get_dependents(archive, relations).find(COMMENTS_NS) if relations in archive.namelist() else ():
        part: Any = CommentSheet.from_tree(fromstring(archive.read(relation.target)))
        for cell, comment in part.comments:
            by_row.setdefault(coordinate_to_tuple(cell)[0], []).append(_text(comment.text))
    return by_row


def _text(value: object) -> str:
    if isinstance(value, str):
        return _ESCAPED_CONTROL.sub(lambda match: chr(int(match[1], 16)), value)
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"  # Excel's own precision
    return str(value.date() if isinstance(value, datetime) and value.time() == time() else value)


@contextmanager
def _reporting_damage(place: str) -> Iterator[None]:
    try:
        yield
    except UserError:
        raise
    except Exception:
        # The library has no error of its own: damage surfaces as whatever it happens to break.
        raise UserError(f"{place} is damaged. Open it in Excel, and save it again.") from None
