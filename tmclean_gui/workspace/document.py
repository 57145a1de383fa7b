"""An open document: what the scan has found so far, with her decisions laid over it."""

import time
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import filterfalse
from typing import Self

from tmclean_gui.checks.checker import Checker
from tmclean_gui.checks.doubt import Found
from tmclean_gui.checks.finding import Finding
from tmclean_gui.classifier.meaning import MeaningSurvey
from tmclean_gui.text.language import language_of
from tmclean_gui.text.pair import Pair
from tmclean_gui.workspace.acceptance import Acceptance
from tmclean_gui.workspace.bulletin import RELATED_WATCHED, ids_of, marks_of
from tmclean_gui.workspace.cache import CacheFolder
from tmclean_gui.workspace.checking import checker_of, survey_of
from tmclean_gui.workspace.decision import Decision, Step, frame_id
from tmclean_gui.workspace.entry import Entry, revised_findings
from tmclean_gui.workspace.history import History
from tmclean_gui.workspace.index import Index
from tmclean_gui.workspace.progress import Report, Work
from tmclean_gui.workspace.reading import FileFacts
from tmclean_gui.workspace.recorder import Recorder
from tmclean_gui.workspace.scan import scan
from tmclean_gui.workspace.session import Session
from tmclean_gui.workspace.settings import Settings
from tmclean_gui.workspace.store import Record, Store
from tmclean_gui.workspace.unsaved import Unsaved

_TAKEN_AT_ONCE, _SIFTED_AT_ONCE = 25, 500


class Document:
    def __init__(self, session: Session, settings: Settings) -> None:
        """Takes the session over. Unless the cache has the scan, `scan_work` must then be run."""
        self.session, self.settings = session, settings
        contents = [file.content for file in session.files]
        # Some formats take their languages from the file's name.
        named = [(c.fingerprint, c.source.path.name, c.source.encoding, c.source.columns) for c in contents]
        self.cache = CacheFolder(named, settings)
        self.store = Store(self.cache.path) if self.cache.is_complete else Store.create(self.cache.path)
        self.scan_work: Work[None] | None = None
        if not self.cache.is_complete:
            self.scan_work = partial(scan, self.cache.path, contents, settings)
        self.facts: list[FileFacts] = []
        """Of the files that the scan has reached."""
        self.index, self.history = Index(), History()
        self.is_read = self.is_checked = self.is_complete = False
        """Between the last two, only the deep model is still at work."""
        self.decisions_not_restored = 0
        self.accepted = {acceptance.key for acceptance in session.journal.accepted()}
        self.index.accept(self.accepted)
        self._recorder = Recorder(session, self.store, self.index, self.facts)
        self._unsaved = Unsaved(session.files, self.facts, self.history)
        self._surveys: dict[int, MeaningSurvey] = {}
        self._bulletins_taken = 0
        self._checkers: dict[int, Checker] = {}
        self._to_recheck: set[int] = set()
        self._learned_words: set[tuple[str, str]] = set()
        self._to_sift: list[int] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Her decisions stay in the journal. Any scan must have stopped."""
        self.store.close()
        self.cache.close()
        self.session.close()

    def scan_here(self, report: Report) -> None:
        if self.scan_work:
            self.scan_work(report)
        self.catch_up()

    def catch_up(self, seconds: float = float("inf")) -> bool:
        """Take in what the scan has added, and recheck changed pairs, for about that long. True if anything changed."""
        deadline, before = time.monotonic() + seconds, self._progress
        if not self.is_complete:
            self._follow_scan(deadline)
        rechecks = self.is_rechecking
        while self._to_sift and time.monotonic() < deadline:
            self._sift()
        while self._to_recheck and time.monotonic() < deadline:
            self._recheck([self._to_recheck.pop() for _ in range(min(_TAKEN_AT_ONCE, len(self._to_recheck)))])
        return rechecks or before != self._progress

    @property
    def _progress(self) -> object:
        return self._bulletins_taken, self.is_read, self.is_checked, self.is_complete

    @property
    def is_rechecking(self) -> bool:
        return bool(self._to_recheck or self._to_sift)

    @property
    def is_restoring(self) -> bool:
        """Earlier decisions must be back in place before she makes new ones."""
        return any(file.unfinished for file in self.session.files)

    def entry(self, pair_id: int) -> Entry:
        return next(self.entries([pair_id]))

    def entries(self, ids: Iterable[int]) -> Iterator[Entry]:
        return map(self._entry, self.store.stream(ids))

    def checker(self, lane: int) -> Checker | None:
        if lane not in self._checkers and (checker := checker_of(self.store, lane)):
            self._checkers[lane] = checker
        return self._checkers.get(lane)

    def meaning_survey(self, lane: int) -> MeaningSurvey | None:
        if lane not in self._surveys and (survey := survey_of(self.store, lane)):
            self._surveys[lane] = survey
        return self._surveys.get(lane)

    def warming_work(self) -> Work[None]:
        """Loads what rechecking a pair needs. It does not touch the document, which may close meanwhile."""
        records = self.store.records(range(1, min(self.index.size, _TAKEN_AT_ONCE) + 1))
        trials = [(checker, record.pair) for record in records if (checker := self.checker(record.lane))]

        def warm(_: Report) -> None:
            for checker, pair in trials:
                checker.check(pair)

        return warm

    def decisions_on(self, file: int) -> dict[int, Decision]:
        facts = self.facts[file]
        last = facts.ids.stop - 1 if facts.is_read else self.index.size
        decisions = self.history.decisions.items()
        return {at: decision for at, decision in decisions if facts.first_id <= at <= last or at == frame_id(file)}

    def unsaved_files(self) -> list[int]:
        return self._unsaved.files()

    def do(self, step: Step) -> None:
        """Raises, with nothing changed, if the step cannot be stored."""
        self.show(self.record(step))

    def undo(self) -> Step:
        return self.show(self.record_undo())

    def redo(self) -> Step:
        return self.show(self.record_redo())

    def record(self, step: Step, report: Report = lambda *_: None) -> Step:
        """The half of `do` that may run on another thread. What it returns must then be shown, whole or in parts."""
        assert not self.is_restoring
        if step.decisions or step.acceptances:
            self.history.do(self._recorder.record(step, report=report), step)
        return step

    def record_undo(self) -> Step:
        self._recorder.record_move("undo", self.history.done[-1])
        return self.history.undo()

    def record_redo(self) -> Step:
        self._recorder.record_move("redo", self.history.undone[-1])
        return self.history.redo()

    def learn_word(self, language: str, word: str) -> None:
        """Drops the spelling findings of a word that she has added to her own since the scan."""
        self._learned_words.add((language_of(language).primary, word.lower()))
        self._to_sift = self.index.ever_marked_by("spelling").tolist()
        self._sift()

    def _sift(self) -> None:
        ids = self._to_sift[:_SIFTED_AT_ONCE]
        del self._to_sift[:_SIFTED_AT_ONCE]
        found = ((record.pair, finding) for record in self.store.records(ids) for finding in record.findings)
        self.index.drop([Acceptance.of(*one).key for one in found if self.is_learned(*one)])
        self._to_recheck.update(self.index.edited_among(ids_of(ids)).tolist())

    def is_learned(self, pair: Pair, finding: Finding) -> bool:
        if not (self._learned_words and finding.check == "spelling"):
            return False
        return (language_of(pair.target_lang).primary, finding.subject.lower()) in self._learned_words

    def _follow_scan(self, deadline: float) -> None:
        # Asked first: what these say was written before the bulletins that are taken below.
        is_complete, is_checked, is_read = (self.store.has(fact) for fact in ("complete", "checked", "lanes"))
        while bulletins := self.store.bulletins(self._bulletins_taken, _TAKEN_AT_ONCE):
            self._bulletins_taken += len(bulletins)
            for bulletin in bulletins:
                self.index.take(bulletin)
                if bulletin.marks is not None:
                    self._to_recheck.update(self.index.edited_among(bulletin.ids).tolist())
                    self._to_sift += bulletin.ids.tolist() if self._learned_words else []
            self.index.refresh()
            if time.monotonic() > deadline:
                is_read = is_checked = is_complete = False
                break
        first_unread = len(self.facts) - (bool(self.facts) and not self.facts[-1].is_read)
        for number in range(first_unread, len(self.session.files)):
            if (facts := self.store.fact(f"file {number}")) is None:
                break
            self.facts[number:] = [facts]
        if is_read and self.is_restoring:
            self.decisions_not_restored = self._recorder.replay(self.history)
            self.show(Step("", self.history.decisions))
        self.is_read |= is_read
        self.is_checked |= is_checked
        self.is_complete = is_complete

    def show(self, step: Step) -> Step:
        self._unsaved.follow(step.decisions)
        decisions = {pair_id: decision for pair_id, decision in step.decisions.items() if pair_id > 0}
        ids = ids_of(decisions)
        rejected = [bool(decision and decision.change.rejection) for decision in decisions.values()]
        self.index.decide(ids, [decision is not None for decision in decisions.values()], rejected)
        self._to_recheck.difference_update(decisions)
        edited = self.index.edited_among(ids).tolist()
        if len(edited) <= _TAKEN_AT_ONCE:
            self._recheck(edited)
        else:
            self._to_recheck.update(edited)
        if step.acceptances:
            added = {acceptance.key for acceptance, holds in step.acceptances.items() if holds} - self.accepted
            revoked = {acceptance.key for acceptance, holds in step.acceptances.items() if not holds}
            self.accepted |= added
            self.accepted -= revoked
            self.index.accept(added, revoked)
        return step

    def _recheck(self, ids: Sequence[int]) -> None:
        records, decisions = self.store.records(ids), self.history.decisions
        findings = {r.id: revised_findings(r, decisions[r.id], self.checker(r.lane)) for r in records}
        pairs = {record.id: decisions[record.id].applied_to(record.pair) for record in records}
        for at, found in findings.items():
            findings[at] = found._replace(findings=[f for f in found.findings if not self.is_learned(pairs[at], f)])
        self.index.revise(ids_of(findings), marks_of(findings, pairs))

    def _entry(self, record: Record) -> Entry:
        pair, found = record.pair, record.found
        if decision := self.history.decisions.get(record.id):
            pair = decision.applied_to(pair)
            is_rejected = decision.change.rejection
            found = Found(()) if is_rejected else revised_findings(record, decision, self.checker(record.lane))
        open_findings: list[Finding] = []
        accepted: list[Finding] = []
        for finding in filterfalse(partial(self.is_learned, pair), found.at(self.index.sensitivity)):
            if not (finding.related and all(map(self.index.is_rejected, finding.related[:RELATED_WATCHED]))):
                is_accepted = self.accepted and Acceptance.of(pair, finding).key in self.accepted
                (accepted if is_accepted else open_findings).append(finding)
        return Entry(record, decision, pair, open_findings, accepted, float(self.index.risks[record.id]))
