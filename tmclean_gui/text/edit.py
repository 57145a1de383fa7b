"""Places in a pair, and range edits to it."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from tmclean_gui.text.segment import TAG, Segment, compose


class Role(StrEnum):
    SOURCE = "source"
    TARGET = "target"


class Span(NamedTuple):
    side: Role
    start: int
    end: int


class Edit(NamedTuple):
    """Put `new` in the place of a range. Tags inside the range go, and those of `new` come."""

    side: Role
    start: int
    end: int
    new: Segment = Segment()


def apply_edits(segment: Segment, side: Role, edits: Iterable[Edit]) -> Segment:
    """Apply the edits meant for `side`. Their offsets all refer to the segment as given."""
    pieces: list[Segment] = []
    done = tags_done = 0
    for edit in sorted((edit for edit in edits if edit.side is side), key=lambda edit: (edit.start, edit.end)):
        if edit.start < done:
            raise ValueError("Edits overlap.")
        kept = segment.text[done : edit.start]
        pieces += Segment(kept, segment.tags[tags_done : tags_done + kept.count(TAG)]), edit.new
        tags_done += segment.text.count(TAG, done, edit.end)
        done = edit.end
    return compose([*pieces, segment.slice(done)]) if pieces else segment
