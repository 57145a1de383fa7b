from collections.abc import Iterator

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import UnitCheck
from tmclean_gui.checks.finding import Finding, Fix, Severity
from tmclean_gui.checks.literals.differences import (
    MOST_WEIGHED,
    listed,
)
from tmclean_gui.checks.literals.marks import Mark, is_tool_tag, nesting_of, text_marks
from tmclean_gui.checks.side import Side
from tmclean_gui.text.edit import Edit
from tmclean_gui.text.patterns import lazy_pattern

_BREAK = lazy_pattern(r"(?i)</?(?:br|p|li|td|div)\b|>\s+<")


class StrayMarkup(UnitCheck):
    """HTML, XML or RTF left in the text of one side.

    Aligners and web scrapers leave pieces of markup behind, as in "Die Studie endete 2008</cite>." They show up in the
    translation and spoil matches.

    Words in angle brackets, such as `<none>`, are text. Where both sides have markup, `tag` compares it. The fix
    removes the markup, except whole elements in the source, which the target may need instead. It is never safe.
    """

    id = "stray-markup"
    title = "Stray markup"
    severity = Severity.MAJOR
    risk = 0.3

    def run(self, unit: Analysis) -> Iterator[Finding]:
        for side, other in (unit.sides, unit.sides[::-1]):
            if not side.literals or text_marks(other):
                continue
            marks = [mark for mark in text_marks(side) if not is_tool_tag(mark)]
            if len(marks) <= MOST_WEIGHED:
                marks = [mark for mark in marks if mark.tag.code.strip("<>") not in other.text or "<" not in other.text]
            if marks:
                removable = side is unit.target or bool(nesting_of(marks).faults)
                yield self.finding(
                    f"Only the {side.role} has markup in its text: {listed([mark.shown for mark in marks])}.",
                    [side.span(mark.start, mark.end) for mark in marks],
                    Fix(tuple(_removals(marks, side))) if removable else None,
                )


def _removals(marks: list[Mark], side: Side) -> Iterator[Edit]:
    """Leaves one space where there were words on both sides, and none at an edge."""
    text = side.text
    runs: list[list[int]] = []
    for mark in marks:
        if runs and not text[runs[-1][1] : mark.start].strip():
            runs[-1][1] = mark.end
        else:
            runs.append([mark.start, mark.end])
    for start, end in runs:
        before, after = text[start - 1 : start], text[end : end + 1]
        if after == " " and before in ("", " "):
            yield side.edit(start, end + 1)
        elif before == " " and not after:
            yield side.edit(start - 1, end)
        else:
            parts_words = " " not in (before, after) and before and after and _BREAK.search(text, start, end)
            yield side.edit(start, end, " " if parts_words else "")
