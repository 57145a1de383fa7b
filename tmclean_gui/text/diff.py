"""The difference between two texts, word by word."""

from itertools import accumulate
from typing import Literal, NamedTuple

import regex
from rapidfuzz.distance import Indel

# Scripts without spaces are compared character by character. A number stays whole, separators and all.
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_TOKEN = regex.compile(rf"\d+(?:[.,]\d+)+|[\w--[{_UNSPACED}]]+|\X", regex.V1)


class DiffPart(NamedTuple):
    """Offsets are into the new text for an added part, and into the old text for the others."""

    kind: Literal["same", "removed", "added"]
    start: int
    end: int


def word_diff(before: str, after: str) -> list[DiffPart]:
    old, new = _TOKEN.findall(before), _TOKEN.findall(after)
    old_at, new_at = ([0, *accumulate(map(len, tokens))] for tokens in (old, new))
    parts: list[DiffPart] = []
    old_done = new_done = 0
    for old_start, new_start, size in Indel.editops(old, new).as_matching_blocks():
        # A lone space that two changes happen to share would only chop them up.
        is_between_changes = old_start > old_done and new_start > new_done and old_start + size < len(old)
        if size == 1 and old[old_start] == " " and is_between_changes:
            continue
        parts += (
            DiffPart("removed", old_at[old_done], old_at[old_start]),
            DiffPart("added", new_at[new_done], new_at[new_start]),
            DiffPart("same", old_at[old_start], old_at[old_start + size]),
        )
        old_done, new_done = old_start + size, new_start + size
    return [part for part in parts if part.end > part.start]
