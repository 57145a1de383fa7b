"""A file of any size and encoding, seen as ASCII through a sliding window."""

import os
import re
from typing import BinaryIO

import numpy as np

from tmclean_gui.formats.encoding import Encoding

_WINDOW = 1 << 20
_LONGEST_TOKEN = 1 << 16


class MarkupView:
    """Offsets count code units. In UTF-16 and UTF-32, each unit outside ASCII shows as one byte above 127."""

    def __init__(self, file: BinaryIO, encoding: Encoding) -> None:
        self._file = file
        self._width = encoding.width
        self._unit_type = np.dtype(f"{'>' if encoding.codec.endswith('be') else '<'}u{self._width}")
        self.length = os.fstat(file.fileno()).st_size // self._width
        self._base, self._window = 0, self._read(0, _WINDOW)

    def search(self, pattern: re.Pattern[bytes], start: int) -> tuple[re.Match[bytes], int] | None:
        """The first match from `start` on, with the offset that its positions count from."""
        while True:
            base, window = self._base, self._window
            is_last = base + len(window) >= self.length
            # A match that starts near the window's end may have been cut short.
            trusted = len(window) + 1 if is_last else len(window) - _LONGEST_TOKEN
            if 0 <= start - base < trusted:
                match = pattern.search(window, start - base)
                if match and match.start() < trusted:
                    return match, base
                if is_last:
                    return None
                start = base + trusted
            elif start >= self.length:
                return None
            self._base, self._window = start, self._read(start, _WINDOW)

    def position(self, pattern: re.Pattern[bytes], start: int) -> int:
        """Where the next match starts, or the file's length."""
        found = self.search(pattern, start)
        return found[0].start() + found[1] if found else self.length

    def between(self, start: int, end: int) -> bytes:
        if self._base <= start and end <= self._base + len(self._window):
            return self._window[start - self._base : end - self._base]
        return self._read(start, end - start)

    def _read(self, start: int, length: int) -> bytes:
        self._file.seek(start * self._width)
        data = self._file.read(length * self._width)
        if self._width == 1:
            return data
        units = np.frombuffer(data, self._unit_type, len(data) // self._width)
        return bytes(np.minimum(units, 0x80).astype(np.uint8))
