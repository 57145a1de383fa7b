"""A text file, read piece by piece."""

import io
import re
from collections.abc import Generator
from pathlib import Path

from tmclean_gui.errors import UserError
from tmclean_gui.formats.encoding import STRAY_BYTES, Encoding

LONGEST_LINE = 10_000_000
_STRAY = re.compile("[\ud800-\udfff]")


def open_text(path: Path, encoding: Encoding, newline: str = "") -> io.TextIOWrapper:
    file = path.open("rb")
    file.seek(len(encoding.bom))
    return io.TextIOWrapper(file, encoding.codec, STRAY_BYTES, newline)


def marking_stray_bytes(text: str) -> str:
    """As replacement characters, which the checks report."""
    return _STRAY.sub("\ufffd", text)


def lines_of(path: Path, encoding: Encoding, newline: str = "") -> Generator[str]:
    """Each line with its ending. `newline` is the only ending that counts; if empty, CR, LF and CRLF all do."""
    with open_text(path, encoding, newline) as file:
        for number, line in enumerate(iter(lambda: file.readline(LONGEST_LINE), ""), start=1):
            if len(line) == LONGEST_LINE:
                raise UserError(f"line {number:,} has {LONGEST_LINE:,} characters or more, so it is no segment.")
            # Files that were joined, or saved twice with a byte order mark, have more than the first.
            yield marking_stray_bytes(line).lstrip("\ufeff")
