"""Checks the changed pairs again: a few at once, some between repaints, and many in other processes."""

import time
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache, partial
from math import inf
from pathlib import Path

import numpy as np

from tmclean_gui.checks.checker import Checker
from tmclean_gui.checks.doubt import Found
from tmclean_gui.checks.finding import Finding
from tmclean_gui.errors import UserError
from tmclean_gui.text.language import language_of
from tmclean_gui.text.pair import Pair
from tmclean_gui.workspace.acceptance import Acceptance
from tmclean_gui.workspace.bulletin import Ids, Marks, ids_of, marks_of
from tmclean_gui.workspace.checking import checker_of
from tmclean_gui.workspace.decision import Decision
from tmclean_gui.workspace.entry import revised_findings
from tmclean_gui.workspace.history import History
from tmclean_gui.workspace.index import Index
from tmclean_gui.workspace.jobs import Job
from tmclean_gui.workspace.progress import Report
from tmclean_gui.workspace.store import Record, Store
from tmclean_gui.workspace.workers import Workers

AT_ONCE, MOST_HERE = 10, 2000
_SIFTED_AT_ONCE, _BATCH_PAIRS, _PARALLEL_FROM_PAIRS, _REMEMBERED = 250, 500, 10_000, 2000

_Words = Collection[tuple[str, str]]
"""Those that she has added to her own since the scan, each after its language."""


class Rechecker:
    def __init__(self, folder: Path, store: Store, index: Index, history: History) -> None:
        self._folder, self._store, self._index, self._history = folder, store, index, history
        self._checkers: dict[int, Checker] = {}
        self.words: set[tuple[str, str]] = set()
        self._waiting = self._to_sift = ids_of(())
        self._awaited = ids_of(())
        """The pairs that the job has, but for those that have changed again since."""
        self._job: Job[Marks] | None = None
        self._stopping: list[Job[Marks]] = []
        self._most_here: float = MOST_HERE
        self._found: dict[int, tuple[Decision, Found]] = {}

    @property
    def is_busy(self) -> bool:
        return bool(len(self._waiting) or len(self._awaited) or len(self._to_sift))

    @property
    def share(self) -> float:
        return job.share if (job := self._job) else 0

    def close(self) -> None:
        self._abandon_job()
        for job in self._stopping:
            job.wait()

    def checker(self, lane: int) -> Checker | None:
        if lane not in self._checkers and (checker := checker_of(self._store, lane)):
            self._checkers[lane] = checker
        return self._checkers.get(lane)

    def found(self, record: Record, decision: Decision) -> Found:
        """Remembered, since the grid asks again for its rows after every decision."""
        if (known := self._found.get(record.id)) is None or known[0] is not decision:
            if len(self._found) >= _REMEMBERED:
                self._found = {}
            known = self._found[record.id] = decision, revised_findings(record, decision, self.checker(record.lane))
        return known[1]

    def follow_decisions(self, ids: Ids) -> None:
        self._drop(ids)
        if len(edited := self._index.edited_among(ids)) <= AT_ONCE:
            self._recheck(edited)
        else:
            self._waiting = np.concatenate([self._waiting, edited])

    def follow_scan(self, ids: Ids) -> None:
        """The scan has given these pairs new findings."""
        self._found = {}
        self._want(ids)
        if self.words:
            self._to_sift = np.concatenate([self._to_sift, ids])

    def learn_word(self, language: str, word: str) -> None:
        self.words.add((language_of(language).primary, word.lower()))
        self._want(self._awaited)
        self._to_sift = self._index.ever_marked_by("spelling")
        self._sift()

    def work(self, deadline: float) -> bool:
        """Until that reading of the monotonic clock. True if anything was done."""
        has_worked = self._take_outcome(deadline)
        while len(self._to_sift) and time.monotonic() < deadline:
            self._sift()
            has_worked = True
        if len(self._waiting) > self._most_here and deadline != inf:
            self._job = self._job or self._send()
            return has_worked
        while len(self._waiting) and time.monotonic() < deadline:
            self._recheck(self._waiting[:AT_ONCE])
            self._waiting, has_worked = self._waiting[AT_ONCE:], True
        return has_worked

    def _want(self, ids: Ids) -> None:
        self._drop(edited := self._index.edited_among(ids))
        self._waiting = np.concatenate([self._waiting, edited])

    def _drop(self, ids: Ids) -> None:
        if len(ids):
            self._waiting, self._awaited = (one[~np.isin(one, ids)] for one in (self._waiting, self._awaited))
        if not len(self._awaited):
            self._abandon_job()

    def _abandon_job(self) -> None:
        if self._job:
            self._job.cancel()
            self._stopping = [job for job in (*self._stopping, self._job) if not job.is_done]
            self._job = None

    def _send(self) -> Job[Marks]:
        self._awaited, self._waiting = np.sort(self._waiting), ids_of(())
        decisions = list(map(self._history.decisions.__getitem__, self._awaited.tolist()))
        return Job.in_process(partial(_recheck_many, self._folder, self._awaited, decisions, frozenset(self.words)))

    def _take_outcome(self, deadline: float) -> bool:
        if not (self._job and (self._job.is_done or deadline == inf)):
            return False
        try:
            marks = self._job.result()
        except UserError:
            # It can still be done here, only slowly.
            self._waiting, self._most_here = np.concatenate([self._waiting, self._awaited]), inf
        else:
            self._index.revise(self._awaited, marks.compress(np.isin(marks["pair"], self._awaited)))
        self._job, self._awaited = None, ids_of(())
        return True

    def _sift(self) -> None:
        ids, self._to_sift = self._to_sift[:_SIFTED_AT_ONCE], self._to_sift[_SIFTED_AT_ONCE:]
        found = ((record.pair, finding) for record in self._store.records(ids) for finding in record.findings)
        self._index.drop([Acceptance.of(*one).key for one in found if is_learned(self.words, *one)])
        self._want(ids)

    def _recheck(self, ids: Ids) -> None:
        if len(ids):
            self._index.revise(ids, _marks(self._store.records(ids), self._history.decisions, self.found, self.words))


def is_learned(words: _Words, pair: Pair, finding: Finding) -> bool:
    if not (words and finding.check == "spelling"):
        return False
    return (language_of(pair.target_lang).primary, finding.subject.lower()) in words


def _marks(
    records: Sequence[Record],
    decisions: Mapping[int, Decision],
    find: Callable[[Record, Decision], Found],
    words: _Words,
) -> Marks:
    pairs = {record.id: decisions[record.id].applied_to(record.pair) for record in records}
    findings = {record.id: find(record, decisions[record.id]) for record in records}
    for at, found in findings.items():
        findings[at] = found._replace(findings=[f for f in found.findings if not is_learned(words, pairs[at], f)])
    return marks_of(findings, pairs)


def _recheck_many(folder: Path, ids: Ids, decisions: Sequence[Decision], words: _Words, report: Report) -> Marks:
    parts = [slice(start, start + _BATCH_PAIRS) for start in range(0, len(ids), _BATCH_PAIRS)]
    batches = ((folder, dict(zip(ids[part].tolist(), decisions[part], strict=True)), words) for part in parts)
    marks = []
    with Workers(parallel=len(ids) >= _PARALLEL_FROM_PAIRS) as workers:
        for batch in workers.map(_recheck_batch, batches):
            marks.append(batch)
            report("Checking the changed units", len(marks) / len(parts))
    return np.concatenate(marks)


def _recheck_batch(folder: Path, decisions: Mapping[int, Decision], words: _Words) -> Marks:
    with Store(folder) as store:
        checker = cache(partial(checker_of, store))

        def find(record: Record, decision: Decision) -> Found:
            return revised_findings(record, decision, checker(record.lane))

        return _marks(store.records(decisions), decisions, find, words)
