"""What can be done unattended: safe fixes, and taking out empty units and true duplicates."""

from collections.abc import Collection, Mapping
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np
from more_itertools import chunked

from tmclean_gui.checks.finding import Severity, Verdict
from tmclean_gui.text.wording import counted
from tmclean_gui.workspace.acceptance import Acceptance
from tmclean_gui.workspace.actions import reason_to_reject
from tmclean_gui.workspace.bulletin import CHECK_IDS, CHECK_NUMBERS, Marks, distinct
from tmclean_gui.workspace.checking import checker_of
from tmclean_gui.workspace.decision import Decision, Step
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.progress import Report, Work
from tmclean_gui.workspace.scan import BATCH_PAIRS
from tmclean_gui.workspace.store import Store
from tmclean_gui.workspace.workers import Workers

TAKEN_OUT = ("empty", "duplicate")
_PARALLEL_FROM_PAIRS = 10_000


class Proposal(NamedTuple):
    decision: Decision
    checks: list[str]
    """The checks whose findings it settles."""


def what_is_safe(document: Document) -> dict[str, int]:
    """For each check, how many pairs it could settle unattended."""
    marks = _settled_unattended(document.index.open_marks)
    pairs, checks = marks["pair"].copy(), marks["check"].copy()
    return {CHECK_IDS[one]: len(distinct(pairs[checks == one])) for one in np.flatnonzero(np.bincount(checks))}


def cleanup_work(document: Document, leaving: Collection[str] = ()) -> Work[dict[int, Proposal]]:
    """Works out a decision for each pair that needs one, by every check but those in `leaving`."""
    checks = frozenset(CHECK_IDS) - set(leaving)
    marks = _settled_unattended(document.index.open_marks)
    marks = marks.compress(np.isin(marks["check"], [CHECK_NUMBERS[check] for check in checks]))
    decided = dict(document.history.decisions)
    return partial(_propose, document.cache.path, marks, decided, checks, frozenset(document.accepted))


def cleanup_step(proposals: Mapping[int, Proposal]) -> Step:
    decisions = {pair_id: proposal.decision for pair_id, proposal in proposals.items()}
    verb = "Clean up" if any(decision.change.rejection for decision in decisions.values()) else "Fix"
    return Step(f"{verb} {counted(len(decisions), 'unit')}", decisions)


def rejection_step(document: Document, from_verdict: Verdict | None) -> Step:
    """Take out the damaged pairs that no safe repair mended, and with `from_verdict` all that bad or worse."""
    marks = document.index.open_marks
    chosen = (marks["check"] == CHECK_NUMBERS["damaged"]) & (marks["severity"] > Severity.NOTE)
    if from_verdict is not None:
        chosen |= marks["severity"] >= from_verdict
    decisions = {
        entry.id: (entry.decision or Decision()).rejecting(reason_to_reject(entry.findings))
        for entry in document.entries(np.unique(marks["pair"][chosen]))
        if not entry.pair.details.locked
    }
    return Step(f"Reject {counted(len(decisions), 'unit')}", decisions)


def _settled_unattended(marks: Marks) -> Marks:
    is_taken_out = np.isin(marks["check"], [CHECK_NUMBERS[check] for check in TAKEN_OUT])
    return marks.compress(marks["safe"] | (is_taken_out & (marks["severity"] == Severity.CRITICAL)))


_Candidates = Mapping[int, tuple[Decision | None, str]]
"""By pair: its decision so far, and the check that takes it out, if one does."""


def _propose(
    folder: Path,
    marks: Marks,
    decided: Mapping[int, Decision],
    checks: frozenset[str],
    accepted: frozenset[int],
    report: Report,
) -> dict[int, Proposal]:
    taken_out = {at: CHECK_IDS[check] for at, check in marks[~marks["safe"]][["pair", "check"]].tolist()}
    candidates = {at: (decided.get(at), taken_out.get(at, "")) for at in distinct(marks["pair"]).tolist()}
    batches = [(folder, dict(part), checks, accepted) for part in chunked(candidates.items(), BATCH_PAIRS)]
    proposals: dict[int, Proposal] = {}
    with Workers(parallel=len(candidates) >= _PARALLEL_FROM_PAIRS) as workers:
        for done, part in enumerate(workers.map(_propose_for_batch, batches), start=1):
            proposals |= part
            report("Working out fixes", done / len(batches))
    return dict(sorted(proposals.items()))


def _propose_for_batch(
    folder: Path, candidates: _Candidates, checks: frozenset[str], accepted: frozenset[int]
) -> dict[int, Proposal]:
    proposals = {}
    with Store(folder) as store:
        by_lane = sorted(store.records(candidates), key=lambda record: record.lane)
        for lane, records in groupby(by_lane, key=lambda record: record.lane):
            checker = checker_of(store, lane)
            assert checker is not None
            for record in records:
                earlier, taken_out_by = candidates[record.id]
                decision, pair = earlier or Decision(), earlier.applied_to(record.pair) if earlier else record.pair
                if taken_out_by and not pair.details.locked:
                    findings = checker.check(pair) if taken_out_by == "empty" else record.findings
                    reason = reason_to_reject([finding for finding in findings if finding.check == taken_out_by])
                    proposals[record.id] = Proposal(decision.rejecting(reason), [taken_out_by])
                    continue
                wanted = checks - {f.check for f in record.findings if Acceptance.of(pair, f).key in accepted}
                fixed, applied = checker.fix_safely(pair, wanted)
                # Any change writes a damaged unit's repair, so none is safe until the repair is.
                if applied and not fixed.details.damage:
                    proposals[record.id] = Proposal(decision.leading_to(record.pair, fixed, is_cosmetic=True), applied)
    return proposals
