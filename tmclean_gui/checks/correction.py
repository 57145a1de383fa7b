"""Checks that find small faults in place, each with its own edit, and report them together."""

from collections.abc import Iterable
from typing import NamedTuple

from tmclean_gui.checks.check import UnitCheck
from tmclean_gui.checks.finding import Finding, Fix
from tmclean_gui.checks.side import Side
from tmclean_gui.text.edit import Edit, Span
from tmclean_gui.text.segment import TAG


class Correction(NamedTuple):
    message: str
    edit: Edit
    safe: bool = False


class CorrectingCheck(UnitCheck):
    def report(self, corrections: Iterable[Correction]) -> list[Finding]:
        """One finding for them all. Its fix is safe only if every correction is."""
        found = list(corrections)
        if not found:
            return []
        edits = tuple(correction.edit for correction in found)
        others = len(found) - 1
        more = {0: "", 1: " One more place is marked."}.get(others, f" {others} more places are marked.")
        fix = Fix(edits, safe=all(correction.safe for correction in found))
        return [self.finding(found[0].message + more, map(_span_of, edits), fix)]


def _span_of(edit: Edit) -> Span:
    if edit.start < edit.end:
        return Span(edit.side, edit.start, edit.end)
    # An insertion has no width to highlight, so a neighbour stands for it.
    start = max(edit.start - 1, 0)
    return Span(edit.side, start, start + 1)


def excerpt(side: Side, start: int, end: int) -> str:
    """A range with the rest of the words that it touches, in quotation marks, for a message."""
    before = side.text[max(start - 16, 0) : start].rpartition(" ")[2]
    after = side.text[end : end + 16].partition(" ")[0]
    return f"“{(before + side.text[start : min(end, start + 60)] + after).replace(TAG, '')}”"
