from collections.abc import Iterator

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import UnitCheck
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.text.segment import Tag

_UNFINISHED = {
    "new": "The segment is marked as not translated.",
    "draft": "The segment is a draft that has not been confirmed.",
    "fuzzy": "The segment is a fuzzy match that has not been edited.",
    "rejected": "The translation has been rejected.",
}
_TRACKED_CHANGES = ("added", "deleted", "inserted", "-tc")


class Status(UnitCheck):
    """A segment that is not ready to deliver: unconfirmed, rejected, an unedited fuzzy match, or with review marks.

    An unedited fuzzy match is the translation of a different sentence. Comments and tracked changes that are left in
    the target go to the client with the file. Confirm the segment, or resolve the marks, in your CAT tool.

    Locked segments are left alone, and so are files that record no status.
    """

    id = "status"
    title = "Not finished"
    severity = Severity.MAJOR
    on_by_default = False

    def run(self, unit: Analysis) -> Iterator[Finding]:
        if unit.details.locked:
            return
        if message := _UNFINISHED.get(unit.details.status):
            yield self.finding(message)
        marks = [(at, name) for at, tag in unit.target.segment.placed_tags() if (name := _review_mark(tag))]
        if marks:
            names = " and ".join(dict.fromkeys(name for _, name in marks))
            yield self.finding(f"The target still has {names}.", (unit.target.span(at, at + 1) for at, _ in marks))


def _review_mark(tag: Tag) -> str:
    if tag.compared:
        return ""
    kind = tag.type.lower()
    if "comment" in kind:
        return "a comment"
    return "a tracked change" if kind.endswith(_TRACKED_CHANGES) else ""
