"""A pair as it stands now, after her decisions."""

from collections.abc import Sequence
from typing import NamedTuple

from tmclean_gui.checks.catalog import CHECKS
from tmclean_gui.checks.check import UnitCheck
from tmclean_gui.checks.checker import Checker
from tmclean_gui.checks.doubt import Found, settle
from tmclean_gui.checks.finding import Finding, Fix, Verdict, verdict_of
from tmclean_gui.checks.meaning.shifted import left_unpaired
from tmclean_gui.checks.policy.vote import Vote
from tmclean_gui.text.edit import Role
from tmclean_gui.text.pair import Pair
from tmclean_gui.workspace.decision import Decision
from tmclean_gui.workspace.store import Record


class Entry(NamedTuple):
    record: Record
    decision: Decision | None
    pair: Pair
    findings: Sequence[Finding]
    """The open ones, worst first."""
    accepted: Sequence[Finding]
    risk: float

    @property
    def id(self) -> int:
        return self.record.id

    @property
    def number(self) -> str:
        """The tool's own number for the segment, or else the unit's place in its file."""
        return self.pair.details.label or str(self.record.unit)

    @property
    def verdict(self) -> Verdict:
        return verdict_of(self.findings)

    @property
    def rejection(self) -> str:
        return self.decision.change.rejection if self.decision else ""


def revised_findings(record: Record, decision: Decision, checker: Checker | None) -> Found:
    """The findings of a changed pair: the rules run again, and the rest hold while the wording is the same."""
    pair = decision.applied_to(record.pair)
    fresh = checker.check(pair) if checker else []
    if decision.change.cuts:
        fresh = [finding for finding in fresh if finding.check != "sentence-count"]
    if not decision.is_cosmetic:
        return Found(fresh)
    if unpaired := left_unpaired(record.findings, record.pair, pair):
        return Found(settle([*fresh, unpaired]))
    kept = (finding for finding in record.findings if not isinstance(CHECKS[finding.check], UnitCheck | Vote))
    doubt = record.doubt and record.doubt._replace(finding=_carried(record.doubt.finding, record.pair, pair))
    found = Found(settle([*fresh, *(_carried(finding, record.pair, pair) for finding in kept)]), doubt)
    return Found(checker.voted(found), doubt) if checker else found


def _carried(finding: Finding, before: Pair, after: Pair) -> Finding:
    """Offsets into the old text are void, but a suggestion for the whole target still stands."""
    edits = finding.fix.edits if finding.fix else ()
    is_whole = [edit[:3] for edit in edits] == [(Role.TARGET, 0, len(before.target.text))]
    return finding._replace(spans=(), fix=Fix((edits[0]._replace(end=len(after.target.text)),)) if is_whole else None)
