"""The rows of a spreadsheet or of separated text, whatever they mean."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tmclean_gui.errors import UserError
from tmclean_gui.formats.imports.separated import open_separated
from tmclean_gui.formats.imports.sheet import Sheet
from tmclean_gui.formats.imports.workbook import open_workbook
from tmclean_gui.formats.kinds import Kind, kind_of


@contextmanager
def open_sheets(path: Path, encoding_name: str = "") -> Iterator[list[Sheet]]:
    """A text file is one sheet."""
    kind, encoding = kind_of(path, encoding_name)
    if kind is not Kind.WORKBOOK and not encoding:
        raise UserError("this is not a spreadsheet or a text file.")
    with open_separated(path, encoding) if encoding else open_workbook(path) as sheets:
        yield sheets
