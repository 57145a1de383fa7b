"""Many texts as one run of bytes, which NumPy searches without holding up the window's thread."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from tmclean_gui.workspace.bulletin import Ids
from tmclean_gui.workspace.search.searchable import WORD_CHARACTER, folded

Mask = NDArray[np.bool_]
_Bytes = NDArray[np.uint8]
_Places = NDArray[np.intp]

_COMPARED_EVERYWHERE, _SAMPLED_BYTES = 3, 2000
_LAST_OF_THREE_BYTES = 0xFFFF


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
        places = _places_of(needle, data)
        if whole_word:
            places = places[~_is_within_word(data, places)]
            places = places[~_is_within_word(data, places + len(needle))]
        found = np.zeros(len(self.ids), np.bool_)
        if len(places) < len(found):
            found[np.searchsorted(self.ends, places)] = True
            return found
        return np.diff(np.searchsorted(places, self.ends), prepend=0) > 0


def _places_of(needle: bytes, data: _Bytes) -> _Places:
    """`bytes.find` would need a turn of Python for each hit, and a common word has millions."""
    room = max(0, len(data) - len(needle))
    frequency = np.bincount(data[:_SAMPLED_BYTES], minlength=256).tolist()
    rarest, *others = sorted(range(len(needle)), key=lambda at: frequency[needle[at]])
    fits = data[rarest : rarest + room] == needle[rarest]
    for at in others[: _COMPARED_EVERYWHERE - 1]:
        fits &= data[at : at + room] == needle[at]
    places = np.flatnonzero(fits)
    for at in others[_COMPARED_EVERYWHERE - 1 :]:
        if not len(places):
            break
        places = places[data[places + at] == needle[at]]
    return places


def _is_within_word(data: _Bytes, places: _Places) -> Mask:
    # Before the first text, index -1 finds the last zero.
    within = _is_word_character(data, places - 1)
    within[within] = _is_word_character(data, places[within])
    return within


def _is_word_character(data: _Bytes, places: _Places) -> Mask:
    """Of the characters that these bytes are part of."""
    codes = data[places].astype(np.int32)
    if len(wide := np.flatnonzero(codes >= 0x80)):
        starts = places[wide]
        for _ in range(3):
            starts -= data[starts] >> 6 == 0b10
        lead, second, third = (data[starts + step].astype(np.int32) for step in range(3))
        of_two = (lead & 0x1F) << 6 | second & 0x3F
        of_three = (lead & 0x0F) << 12 | (second & 0x3F) << 6 | third & 0x3F
        codes[wide] = np.select([lead < 0xE0, lead < 0xF0], [of_two, of_three], 0)
    found: Mask = _word_characters()[codes]
    return found


@cache
def _word_characters() -> Mask:
    import regex

    table = np.zeros(_LAST_OF_THREE_BYTES + 1, np.bool_)
    for run in regex.finditer(f"{WORD_CHARACTER}+", "".join(map(chr, range(len(table))))):
        table[run.start() : run.end()] = True
    return table
