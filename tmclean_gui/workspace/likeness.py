"""“All like this”: the open findings that have the same check and pattern as a given one."""

import re
from functools import partial
from typing import NamedTuple, Self

import regex

from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.checks.meaning.shifted import Shifted
from tmclean_gui.text.edit import Role
from tmclean_gui.text.pair import Pair
from tmclean_gui.workspace.bulletin import CHECK_NUMBERS, Ids, distinct, ids_of
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.entry import Entry
from tmclean_gui.workspace.progress import Report, Work
from tmclean_gui.workspace.selection import Selection

_QUOTED = re.compile("( (?:in|at) |: )?“([^“”]*)”")
# A quotation of one word, or only of marks, is what the finding is about, unless it is given as the place.
_NAMED_THING = regex.compile(r"[\p{L}\p{M}]{1,30}|[^\p{L}\p{N}]+")
_NUMBER = re.compile(r"(U\+[0-9A-F]+)|\d+(?:[.,]\d+)*")
_LETTERS, _REPEATS = regex.compile(r"[\p{L}\p{M}\p{N}]+"), re.compile(r"(.)\1+", re.DOTALL)
_LONGEST_SMALL_EDIT = 20


class Likeness(NamedTuple):
    """What findings have in common. They never span language pairs or clients, which have their own conventions."""

    lane: int
    check: str
    severity: Severity
    pattern: tuple[object, ...] | None
    """None stands for any."""

    @classmethod
    def of(cls, entry: Entry, finding: Finding) -> Self:
        return cls(entry.record.lane, finding.check, finding.severity, _pattern(entry.pair, finding))

    @property
    def whole_check(self) -> Self:
        return self._replace(pattern=None)

    def found_in(self, entry: Entry) -> list[Finding]:
        return [
            finding
            for finding in entry.findings
            if (entry.record.lane, finding.check, finding.severity) == (self.lane, self.check, self.severity)
            and (self.pattern is None or self.pattern == _pattern(entry.pair, finding))
        ]


class Alike(NamedTuple):
    likeness: Likeness
    ids: Ids
    fixable: int


def candidates_for(document: Document, likeness: Likeness) -> Ids:
    marks = document.index.open_marks
    chosen = (marks["check"] == CHECK_NUMBERS[likeness.check]) & (marks["severity"] == likeness.severity)
    return distinct(marks["pair"][chosen])


def alike_work(document: Document, likeness: Likeness) -> Work[tuple[Alike, Alike]]:
    """Finds the pairs with the same pattern, and those with any."""
    return partial(_find, Selection.of(document, candidates_for(document, likeness)), likeness)


def _find(selection: Selection, likeness: Likeness, report: Report) -> tuple[Alike, Alike]:
    has_fix: dict[Likeness, dict[int, bool]] = {likeness: {}, likeness.whole_check: {}}
    with selection.opened() as pairs:
        for entry in pairs.walk("Counting", report):
            for scope, found in has_fix.items():
                if findings := scope.found_in(entry):
                    found[entry.id] = any(map(is_fixed_alone, findings))
    narrow, wide = (Alike(scope, ids_of(found), sum(found.values())) for scope, found in has_fix.items())
    return narrow, wide


def is_fixed_alone(finding: Finding) -> bool:
    """A shifted unit's fix is one link of a run: applied alone, it would lose a target."""
    return finding.fix is not None and finding.check != Shifted.id


def _pattern(pair: Pair, finding: Finding) -> tuple[object, ...]:
    """The term or rule; or else what the message says apart from its values, and the kind of edit that mends it."""
    if finding.subject:
        return (finding.subject.casefold(),)
    message = _QUOTED.sub(_unless_a_place, finding.message)
    edits = {
        (side, _shape((pair.source if side is Role.SOURCE else pair.target).text[start:end]), _shape(new.text))
        for side, start, end, new in (finding.fix.edits if finding.fix else ())
    }
    return _NUMBER.sub(lambda number: number[1] or "0", message.partition(". ")[0].removesuffix(".")), *sorted(edits)


def _unless_a_place(quoted: re.Match[str]) -> str:
    return quoted[0] if not quoted[1] and _NAMED_THING.fullmatch(quoted[2]) else ""


def _shape(text: str) -> str:
    shape = _REPEATS.sub(r"\1", _LETTERS.sub("a", text))
    return "a" if len(text) > _LONGEST_SMALL_EDIT or shape.count("a") > 1 else shape
