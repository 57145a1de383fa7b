"""Many texts as one run of bytes, which NumPy searches without holding up the window's thread."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from tmclean_gui.workspace.bulletin import Ids
from tmclean_gui.workspace.search.searchable import WORD_CHARACTER, folded

Mask = NDArray[np.bool_]
_Bytes = NDArray[np.uint8]
_Places = NDArray[np.intp]

_LAST_OF_THREE_BYTES = 0xFFFF
_FURTHER_COMPARED = 2


class Block(NamedTuple):
    ids: Ids
    data: bytes
    """In UTF-8, with a zero after each text."""
    ends: NDArray[np.int64]
    """Where those zeros are."""

    @classmethod
    def of(cls, ids: Ids, texts: Sequence[str], is_folded: bool) -> Self:
        joined = "\0".join([*(text.replace("\0", " ") for text in texts), ""])
        data = (folded(joined) if is_folded else joined).encode()
        return cls(ids, data, np.flatnonzero(np.frombuffer(data, np.uint8) == 0).astype(np.int64))

    def texts(self) -> list[str]:
        return self.data.decode().split("\0")[:-1]

    def containing(self, text: str, whole_word: bool) -> Mask:
        data, needle = np.frombuffer(self.data, np.uint8), text.replace("\0", " ").encode(errors="surrogatepass")
        found = np.zeros(len(self.ids), np.bool_)
        if len(needle) == 1 and len(found) and not whole_word:
            return np.logical_or.reduceat(data == needle[0], np.append(0, self.ends[:-1] + 1), out=found)
        if len(places := _places_of(needle, data)):
            if whole_word:
                starts_word, ends_word = _is_word_character(data, places[0] + np.array([0, len(needle) - 1]))
                # Before the first text, index -1 finds the last zero.
                places = places[~_is_word_character(data, places - 1)] if starts_word else places
                places = places[~_is_word_character(data, places + len(needle))] if ends_word else places
            found[np.searchsorted(self.ends, places)] = True
        return found


def _places_of(needle: bytes, data: _Bytes) -> _Places:
    """`bytes.find` would need a turn of Python for each hit, and a common word has millions.

    The needle's rarest few bytes are compared everywhere, and the others only where those fit.
    """
    room, (rarest, *others) = max(0, len(data) - len(needle)), _rarest_first(needle)
    fits = data[rarest : rarest + room] == needle[rarest]
    for at in others[:_FURTHER_COMPARED]:
        fits &= data[at : at + room] == needle[at]
    places = np.flatnonzero(fits)
    for at in others[_FURTHER_COMPARED:]:
        if not len(places):
            break
        places = places[data.take(places + at) == needle[at]]
    return places


@lru_cache(maxsize=8)
def _rarest_first(needle: bytes) -> list[int]:
    """A guess that holds in most languages: spaces, lead bytes and the commonest letters come last."""
    costs = [3 if byte == 0x20 or byte >= 0xC0 else int(byte in b"aeinorst") for byte in needle]
    return sorted(range(len(needle)), key=costs.__getitem__)


def _is_word_character(data: _Bytes, places: _Places) -> Mask:
    """Of the characters that these bytes are part of."""
    codes = data.take(places).astype(np.int32)
    if len(wide := np.flatnonzero(codes >= 0x80)):
        starts = places[wide]
        for _ in range(3):
            starts -= data[starts] >> 6 == 0b10
        lead, second, third = (data[starts + step].astype(np.int32) for step in range(3))
        of_two = (lead & 0x1F) << 6 | second & 0x3F
        of_three = (lead & 0x0F) << 12 | (second & 0x3F) << 6 | third & 0x3F
        codes[wide] = np.select([lead < 0xE0, lead < 0xF0], [of_two, of_three], 0)
    found: Mask = _word_characters().take(codes)
    return found


@cache
def _word_characters() -> Mask:
    import regex

    table = np.zeros(_LAST_OF_THREE_BYTES + 1, np.bool_)
    for run in regex.finditer(f"{WORD_CHARACTER}+", "".join(map(chr, range(len(table))))):
        table[run.start() : run.end()] = True
    return table
