"""A segment's text as a rule sees it, and the way back to the segment's own offsets."""

import unicodedata
from collections.abc import Callable
from functools import cache, cached_property

from tmclean_gui.text.patterns import lazy_pattern
from tmclean_gui.text.segment import TAG, Segment, TagKind

_ACCENT = lazy_pattern("[\u0300-\u036f]")
# Unicode does not decompose these.
_PLAIN_LETTERS = str.maketrans(
    dict(zip("øØłŁđĐðÐħĦı", "oOlLdDdDhHi", strict=True))
    | {"ß": "ss", "ẞ": "SS", "æ": "ae", "Æ": "AE", "œ": "oe", "Œ": "OE"}
)


class Folding(dict[int, str]):
    """A table for `str.translate` that learns each character when it first meets it."""

    def __init__(self, fold: Callable[[str], str]) -> None:
        self._fold = fold

    def __missing__(self, code: int) -> str:
        self[code] = self._fold(chr(code))
        return self[code]


@cache
def folding(any_space: bool, ignores_accents: bool) -> Folding:
    def fold(character: str) -> str:
        if any_space and character.isspace():
            return " "
        return _without_accents(character) if ignores_accents else character

    return Folding(fold)


def _without_accents(character: str) -> str:
    bare, accents = _ACCENT.subn("", unicodedata.normalize("NFD", character))
    return (bare if accents else character).translate(_PLAIN_LETTERS)


def _loosest(character: str) -> str:
    if character == TAG:
        return ""
    return " " if character.isspace() else "".join(map(_without_accents, _without_accents(character).casefold()))


LOOSEST = Folding(_loosest)
"""Whatever is alike under any of a term's options is the same under this."""


class View:
    """Tags that come in pairs are left out, so that bold does not hide a phrase. A lone tag parts words."""

    def __init__(self, segment: Segment, any_space: bool, ignores_accents: bool) -> None:
        self._segment, self._folding = segment, folding(any_space, ignores_accents)
        text = segment.text
        if segment.tags:
            pieces = segment.pieces()
            text = "".join(p if isinstance(p, str) else TAG * (p.kind is TagKind.STANDALONE) for p in pieces)
        self.text = text.translate(self._folding) if any_space or ignores_accents else text

    def range_in_segment(self, start: int, end: int) -> tuple[int, int]:
        if self.text == self._segment.text:
            return start, end
        if start == end:
            at = self._origins[start][0] if start < len(self.text) else len(self._segment.text)
            return at, at
        return self._origins[start][0], self._origins[end - 1][1]

    @cached_property
    def _origins(self) -> list[tuple[int, int]]:
        left_out = {at for at, tag in self._segment.placed_tags() if tag.kind is not TagKind.STANDALONE}
        origins: list[tuple[int, int]] = []
        for at, character in enumerate(self._segment.text):
            if at in left_out:
                continue
            if folded := self._folding[ord(character)]:
                origins += [(at, at + 1)] * len(folded)
            elif origins:  # A combining accent belongs to the letter before it.
                origins[-1] = origins[-1][0], at + 1
        return origins
