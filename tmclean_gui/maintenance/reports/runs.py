"""Text cut into runs that each look one way. Every kind of report is drawn from these."""

import re
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from tmclean_gui.formats.markup import FORBIDDEN_IN_XML
from tmclean_gui.text.diff import word_diff
from tmclean_gui.text.edit import Span
from tmclean_gui.text.segment import TAG, Segment

_NEVER_SHOWN = re.compile(f"({FORBIDDEN_IN_XML.pattern}|[\x7f-\x9f])")
# Elsewhere these are part of good text. Where they are the problem, there would be nothing to see.
_SHOWN_WHERE_MARKED = re.compile(
    f"({_NEVER_SHOWN.pattern[1:-1]}|[\t\n\r\xad\u061c\u200b-\u200f\u2028-\u202e\u2060-\u2069\ufeff])"
)


class Look(StrEnum):
    PLAIN = ""
    MARKED = "marked"
    REMOVED = "removed"
    ADDED = "added"


class Run(NamedTuple):
    text: str
    look: Look = Look.PLAIN
    is_chip: bool = False
    """It is the name of a tag, or of a character that cannot be seen."""

    def __str__(self) -> str:
        return f"⟦{self.text}⟧" if self.is_chip else self.text


def highlighted(segment: Segment, spans: Iterable[Span]) -> list[Run]:
    ranges: list[tuple[int, int, Look]] = []
    done = 0
    for _, start, end in sorted(spans):
        if end > done:
            ranges += (done, max(start, done), Look.PLAIN), (max(start, done), end, Look.MARKED)
            done = end
    ranges.append((done, len(segment.text), Look.PLAIN))
    return [run for start, end, look in ranges for run in _runs(segment.slice(start, end), look)]


def difference(before: Segment, after: Segment) -> list[Run]:
    runs: list[Run] = []
    after_at = 0
    for kind, start, end in word_diff(before.text, after.text):
        if kind == "added":
            runs += _runs(after.slice(start, end), Look.ADDED)
        elif kind == "removed":
            runs += _runs(before.slice(start, end), Look.REMOVED)
        else:
            runs += _with_changed_tags(before.slice(start, end), after.slice(after_at, after_at + end - start))
        after_at += 0 if kind == "removed" else end - start
    return runs


def plain(runs: Sequence[Run]) -> str:
    return "".join(map(str, runs))


def printable(text: str) -> str:
    """A message or a name, without the characters that a page or a sheet cannot hold."""
    return _NEVER_SHOWN.sub(lambda found: f"⟦{_code_of(found[0])}⟧", text.replace(TAG, ""))


def _with_changed_tags(before: Segment, after: Segment) -> Iterator[Run]:
    """The texts are the same, but to a diff all tags are one character."""
    for old, new in zip(before.pieces(), after.pieces(), strict=True):
        if isinstance(old, str) or isinstance(new, str):
            yield from _runs(Segment(str(old)), Look.PLAIN)
        elif old == new:
            yield Run(printable(old.label), Look.PLAIN, is_chip=True)
        else:
            yield Run(printable(old.label), Look.REMOVED, is_chip=True)
            yield Run(printable(new.label), Look.ADDED, is_chip=True)


def _runs(segment: Segment, look: Look) -> Iterator[Run]:
    for piece in segment.pieces():
        if not isinstance(piece, str):
            yield Run(printable(piece.label), look, is_chip=True)
            continue
        for place, text in enumerate((_SHOWN_WHERE_MARKED if look else _NEVER_SHOWN).split(piece)):
            if text:
                yield Run(_code_of(text), look, is_chip=True) if place % 2 else Run(text, look)


def _code_of(character: str) -> str:
    return f"U+{ord(character):04X}"
