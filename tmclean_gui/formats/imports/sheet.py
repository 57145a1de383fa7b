"""A table as its file has it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple


class Row(NamedTuple):
    number: int
    """As her spreadsheet or text editor shows it."""
    cells: list[str]
    """Up to the last that is not blank."""
    comments: Sequence[str] = ()
    width: int = 0
    """How many cells a line of text has, with the blank ones at its end."""


class Sheet(NamedTuple):
    name: str
    """Empty for a text file."""
    rows: Iterator[Row]
    """Those that are not empty."""
    separator: str = ""


def trimmed(cells: list[str]) -> list[str]:
    while cells and not cells[-1].strip():
        cells.pop()
    return cells
