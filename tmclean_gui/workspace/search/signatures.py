"""A few bits for each text, by which those that share words are found without reading them."""

import numpy as np
from numpy.typing import NDArray

from tmclean_gui.workspace.search.block import Block

WORDS = 4
"""Of 64 bits, in a signature."""
_STEM_BYTES = 6
_IS_LETTER = np.array([byte >= 0x80 or chr(byte).isalnum() for byte in range(256)])
_STARTS_WIDE_CHARACTER = 0xE3
_SCATTER = np.uint32(0x9E3779B1)

Signatures = NDArray[np.uint64]


def signatures_of(block: Block) -> Signatures:
    """A bit for the beginning of each word, and in Chinese, Japanese, Korean and Thai for every two characters."""
    data = np.frombuffer(block.data + bytes(_STEM_BYTES), np.uint8)
    is_letter = _IS_LETTER[data]
    is_thai = (data == 0xE0) & (np.roll(data, -1) >= 0xB8)
    starts = np.flatnonzero((is_letter & ~np.roll(is_letter, 1)) | (data >= _STARTS_WIDE_CHARACTER) | is_thai)
    hashes, in_word = np.zeros(len(starts), np.uint32), np.ones(len(starts), np.bool_)
    for step in range(_STEM_BYTES):
        in_word &= is_letter[starts + step]
        hashes = (hashes + data[starts + step] * in_word) * _SCATTER
    bits = np.zeros((len(block.ids), 64 * WORDS), np.bool_)
    bits[np.searchsorted(block.ends, starts), hashes >> 24] = True
    return np.packbits(bits, axis=1).view(np.uint64)


def likeness(signatures: Signatures, wanted: Signatures) -> NDArray[np.float32]:
    """The share of bits that each has in common with the one wanted."""
    common, either = np.zeros(len(signatures), np.uint16), np.ones(len(signatures), np.uint16)
    for word in range(WORDS):
        column = np.ascontiguousarray(signatures[:, word])
        common += np.bitwise_count(column & wanted[word])
        either += np.bitwise_count(column | wanted[word])
    shares: NDArray[np.float32] = np.divide(common, either, dtype=np.float32)
    return shares
