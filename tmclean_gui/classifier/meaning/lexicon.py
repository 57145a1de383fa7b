"""Word pieces of over a hundred languages, each with a vector that lies close to those of its translations."""

import gzip
import zlib
from functools import cache
from itertools import count

import numpy as np
from numpy.typing import NDArray

from tmclean_gui.bundled import MODELS

FOLDER = MODELS / "meaning"
# Row 0 is all zeros, for padding. Random rows follow, for what can only match itself, and then the pieces.
LITERAL_ROWS = 8192
FIRST_PIECE_ROW = 1 + LITERAL_ROWS
# Every vector has this length, so that its components fit a byte.
VECTOR_LENGTH = 255
CONTINUATION = "##"
LONGEST_PIECE = 24


@cache
def vectors() -> NDArray[np.int8]:
    return np.asarray(np.load(FOLDER / "vectors.npy", mmap_mode="r"))


@cache
def piece_rows() -> dict[str, int]:
    rows: dict[str, int] = {}
    numbers = count(FIRST_PIECE_ROW)
    # In parts, since one long call would hold up the window's thread.
    with gzip.open(FOLDER / "pieces.txt.gz") as file:
        while part := file.read(1 << 18) + file.readline():
            rows.update(zip(part.decode().removesuffix("\n").split("\n"), numbers, strict=False))
    return rows


def literal_row(text: str) -> int:
    """The row for a number, an address or an unknown letter."""
    return 1 + zlib.crc32(text.encode(errors="surrogatepass")) % LITERAL_ROWS


def split_word(word: str) -> list[int]:
    """The rows of a lower-case word's pieces, taking the longest known piece each time."""
    known = piece_rows()
    rows = []
    start, prefix = 0, ""
    while start < len(word):
        for end in range(min(len(word), start + LONGEST_PIECE), start, -1):
            if row := known.get(prefix + word[start:end]):
                break
        rows.append(row or literal_row(word[start]))
        start, prefix = end, CONTINUATION
    return rows
