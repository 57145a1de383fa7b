"""One decision on many pairs, as one step. It is worked out in the background, a pair at a time."""

from collections.abc import Sequence
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from tmclean_gui.checks.finding import Finding, Fix
from tmclean_gui.text.edit import Edit
from tmclean_gui.text.wording import counted
from tmclean_gui.workspace import actions
from tmclean_gui.workspace.acceptance import Acceptance
from tmclean_gui.workspace.bulletin import Ids
from tmclean_gui.workspace.decision import Decision, Step
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.entry import Entry
from tmclean_gui.workspace.likeness import Likeness, is_fixed_alone
from tmclean_gui.workspace.progress import Report, Work
from tmclean_gui.workspace.selection import OpenSelection, Selection


class Verb(StrEnum):
    ACCEPT = "Accept"
    FIX = "Fix"
    REJECT = "Reject"
    RESTORE = "Restore"


class Bulk(NamedTuple):
    step: Step
    decided: int
    passed_over: int
    """Locked pairs, and those with nothing to accept, fix, reject or restore."""


def bulk_work(document: Document, verb: Verb, ids: Ids, like: Likeness | None = None) -> Work[Bulk]:
    """With `like`, only such findings are accepted or fixed. Without it, each pair gets its first suggestion."""
    return partial(_decide, Selection.of(document, ids), verb, like)


def _decide(selection: Selection, verb: Verb, like: Likeness | None, report: Report) -> Bulk:
    decisions: dict[int, Decision | None] = {}
    acceptances: dict[Acceptance, bool] = {}
    decided = shown_at = 0
    with selection.opened() as pairs:
        for entry in pairs.walk("Working out the changes", report):
            step = _step(pairs, verb, entry, like.found_in(entry) if like else entry.findings)
            # The pairs of a multilingual unit share their source, so one pair's step may be about the others too.
            if step and (step.decisions or step.acceptances):
                pairs.decisions.update(step.decisions)
                decisions.update(step.decisions)
                acceptances.update(step.acceptances)
            elif entry.id not in decisions:
                continue
            decided, shown_at = decided + 1, shown_at or entry.id
    step = Step(f"{verb} {counted(decided, 'unit')}", decisions, acceptances, shown_at)
    return Bulk(step, decided, len(selection.ids) - decided)


def _step(pairs: OpenSelection, verb: Verb, entry: Entry, findings: Sequence[Finding]) -> Step | None:
    match verb:
        case Verb.ACCEPT:
            return actions.accept([entry._replace(findings=findings)])
        case Verb.REJECT:
            return None if entry.pair.details.locked else actions.reject([entry])
        case Verb.RESTORE:
            return actions.restore(pairs, [entry])
        case Verb.FIX:
            fixable = list(filter(is_fixed_alone, findings))
            return actions.apply_fix(pairs, entry, _as_one(fixable)) if fixable else None


def _as_one(findings: Sequence[Finding]) -> Finding:
    """The first, with the edits of all those of its check that do not touch each other."""
    edits: list[Edit] = []
    fixes = [finding.fix for finding in findings if finding.fix and finding.check == findings[0].check]
    for fix in fixes:
        if not any(a.side is b.side and a.start <= b.end and b.start <= a.end for a in edits for b in fix.edits):
            edits += fix.edits
    return findings[0]._replace(fix=Fix(tuple(edits), all(fix.safe for fix in fixes)))
