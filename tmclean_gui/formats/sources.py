"""What the user asked to open."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from tmclean_gui.errors import UserError

LARGEST_FILE = 20 * 10**9


class Source(NamedTuple):
    path: Path
    encoding: str = ""
    """Her choice, where the detected one was wrong."""
    columns: tuple[str, ...] = ()
    """Her choice of what each column of a table holds."""
    partner: Path | None = None
    """The file with the translations, where `path` is one of two line-aligned text files."""


def find_sources(paths: Iterable[Path]) -> list[Source]:
    sources = [Source(path) for path in {path.resolve(): path for path in paths}.values()]
    for source in sources:
        if source.path.stat().st_size >= LARGEST_FILE:
            raise UserError(f"{source.path}: files of 20 GB or more cannot be opened. Export it in parts.")
    return sources
