"""Places in a pair, and range edits to it."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from tmclean_gui.text.segment import Segment, compose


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
    done = 0
    for edit in sorted((edit for edit in edits if edit.side is side), key=lambda edit: (edit.start, edit.end)):
        if edit.start < done:
            raise ValueError("Edits overlap.")
        pieces += segment.slice(done, edit.start), edit.new
        done = edit.end
    return compose([*pieces, segment.slice(done)]) if pieces else segment
