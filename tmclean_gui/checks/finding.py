"""What a check reports, and the verdict that follows from it."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from tmclean_gui.text.edit import Edit, Role, Span, apply_edits
from tmclean_gui.text.pair import Pair


class Severity(IntEnum):
    NOTE = 0
    MINOR = 1
    MAJOR = 2
    CRITICAL = 3

    def __str__(self) -> str:
        return self.name.lower()


class Verdict(IntEnum):
    """Each verdict has the value of the severity that leads to it."""

    KEEP = 0
    FIX = 1
    REVIEW = 2
    REMOVE = 3

    def __str__(self) -> str:
        return self.name.lower()


class Fix(NamedTuple):
    edits: tuple[Edit, ...]
    safe: bool = False
    """True where the text has only one possible reading, so the fix may be applied unattended."""

    def applied_to(self, pair: Pair) -> Pair:
        return pair._replace(
            source=apply_edits(pair.source, Role.SOURCE, self.edits),
            target=apply_edits(pair.target, Role.TARGET, self.edits),
        )

    @property
    def changes_source(self) -> bool:
        return any(edit.side is Role.SOURCE for edit in self.edits)


class Finding(NamedTuple):
    check: str
    severity: Severity
    message: str
    """One or two plain sentences with the values: "Source has 36, target has 38." """
    spans: tuple[Span, ...] = ()
    fix: Fix | None = None
    related: tuple[int, ...] = ()
    """The ids of a few other pairs that the finding rests on. It lapses once all of them are rejected."""
    subject: str = ""
    """The term or rule at issue, where accepting one must not accept the check's others."""


def verdict_of(findings: Iterable[Finding]) -> Verdict:
    return Verdict(max((finding.severity for finding in findings), default=Severity.NOTE))
