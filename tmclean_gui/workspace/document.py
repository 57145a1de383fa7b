"""An open document: what the scan has found so far, with her decisions laid over it."""

import time
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import filterfalse
from math import inf
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from tmclean_gui.checks.checker import Checker
from tmclean_gui.checks.doubt import Found
from tmclean_gui.checks.finding import Finding
from tmclean_gui.classifier.meaning import MeaningSurvey
from tmclean_gui.classifier.meaning.lexicon import piece_rows
from tmclean_gui.text.pair import Pair
from tmclean_gui.workspace.acceptance import Acceptance
from tmclean_gui.workspace.bulletin import RELATED_WATCHED, Ids, ids_of
from tmclean_gui.workspace.cache import CacheFolder
from tmclean_gui.workspace.checking import survey_of
from tmclean_gui.workspace.decision import Decision, Step, frame_id
from tmclean_gui.workspace.entry import Entry
from tmclean_gui.workspace.history import History
from tmclean_gui.workspace.index import Index
from tmclean_gui.workspace.jobs import Job
from tmclean_gui.workspace.progress import Report, Work
from tmclean_gui.workspace.reading import FileFacts
from tmclean_gui.workspace.rechecking import Rechecker, is_learned
from tmclean_gui.workspace.recorder import Recorder
from tmclean_gui.workspace.scan import scan
from tmclean_gui.workspace.session import Session
from tmclean_gui.workspace.settings import Settings
from tmclean_gui.workspace.store import Record, Store
from tmclean_gui.workspace.unsaved import Unsaved

_TAKEN_AT_ONCE = 25


class Effect(NamedTuple):
    """A recorded step, in the form that the index takes at once."""

    step: Step
    ids: Ids
    are_changed: NDArray[np.bool_]
    are_rejected: NDArray[np.bool_]
    accepted: set[int]
    revoked: set[int]


class Document:
    def __init__(self, session: Session, settings: Settings) -> None:
        """Takes the session over. Unless the cache has the scan, `scan_work` must then be run."""
        self.session, self.settings = session, settings
        contents = [file.content for file in session.files]
        self.cache = CacheFolder([file.cache_key for file in session.files], settings)
        self.store = Store(self.cache.path) if self.cache.is_complete else Store.create(self.cache.path)
        self.scan_work: Work[None] | None = None
        if not self.cache.is_complete:
            self.scan_work = partial(scan, self.cache.path, contents, settings)
        self.facts: list[FileFacts] = []
        """Of the files that the scan has reached."""
        self.index, self.history = Index(), History()
        self.is_read = self.is_checked = self.is_complete = False
        """Between the last two, only the deep model is still at work."""
        self.is_restoring = any(file.unfinished for file in session.files)
        """Earlier decisions must be back in place before she makes new ones."""
        self.decisions_not_restored = 0
        self.accepted = {acceptance.key for acceptance in session.journal.accepted()}
        self.index.accept(self.accepted)
        self._recorder = Recorder(session, self.cache.path, self.index, self.facts)
        self._unsaved = Unsaved(session.files, self.facts, self.history)
        self._surveys: dict[int, MeaningSurvey] = {}
        self._bulletins_taken = 0
        self._rechecker = Rechecker(self.cache.path, self.store, self.index, self.history)
        self._restoring: Job[tuple[History, Effect]] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Her decisions stay in the journal. Any scan must have stopped."""
        if self._restoring:
            self._restoring.wait()
        self._rechecker.close()
        self.store.close()
        self.cache.close()
        self.session.close()

    def scan_here(self, report: Report) -> None:
        if self.scan_work:
            self.scan_work(report)
        self.catch_up()

    def load(self) -> None:
        """Takes in all that the scan has stored. It may run on another thread, before the document is shown."""
        self._follow_scan(inf)
        self.index.refresh()

    def catch_up(self, seconds: float = inf) -> bool:
        """Take in what the scan has added, and recheck changed pairs, for about that long. True if anything changed."""
        deadline, before = time.monotonic() + seconds, self._progress
        if not self.is_complete:
            self._follow_scan(deadline)
        has_news = self._rechecker.work(deadline) or self.index.is_stale
        self.index.refresh(deadline)
        return has_news or before != self._progress

    @property
    def _progress(self) -> object:
        return self._bulletins_taken, self.is_read, self.is_checked, self.is_complete

    @property
    def is_rechecking(self) -> bool:
        return self._rechecker.is_busy

    @property
    def share_rechecked(self) -> float:
        return self._rechecker.share

    @property
    def is_replaying(self) -> bool:
        """The files are read, and a thread is putting her earlier decisions back."""
        return self._restoring is not None

    def entry(self, pair_id: int) -> Entry:
        return next(self.entries([pair_id]))

    def entries(self, ids: Iterable[int]) -> Iterator[Entry]:
        return map(self._entry, self.store.stream(ids))

    def checker(self, lane: int) -> Checker | None:
        return self._rechecker.checker(lane)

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
            if trials:
                piece_rows()

        return warm

    def decisions_on(self, file: int) -> dict[int, Decision]:
        facts = self.facts[file]
        last = facts.ids.stop - 1 if facts.is_read else self.index.size
        decisions = self.history.decisions.items()
        return {at: decision for at, decision in decisions if facts.first_id <= at <= last or at == frame_id(file)}

    def unsaved_files(self) -> list[int]:
        return [] if self.is_restoring else self._unsaved.files()

    def do(self, step: Step) -> None:
        """Raises, with nothing changed, if the step cannot be stored."""
        self.show(self.record(step))

    def undo(self) -> Step:
        return self.show(self.record_undo())

    def redo(self) -> Step:
        return self.show(self.record_redo())

    def record(self, step: Step, report: Report = lambda *_: None) -> Effect:
        """The half of `do` that may run on another thread. What it returns must then be shown."""
        assert not self.is_restoring
        if step.decisions or step.acceptances:
            self.history.do(self._recorder.record(step, report=report), step)
        return self._effect_of(step)

    def record_undo(self) -> Effect:
        self._recorder.record_move("undo", self.history.done[-1])
        return self._effect_of(self.history.undo())

    def record_redo(self) -> Effect:
        self._recorder.record_move("redo", self.history.undone[-1])
        return self._effect_of(self.history.redo())

    def show(self, effect: Effect) -> Step:
        self.index.decide(effect.ids, effect.are_changed, effect.are_rejected)
        self._rechecker.follow_decisions(effect.ids)
        if effect.accepted or effect.revoked:
            self.accepted |= effect.accepted
            self.accepted -= effect.revoked
            self.index.accept(effect.accepted, effect.revoked)
        return effect.step

    def learn_word(self, language: str, word: str) -> None:
        """Drops the spelling findings of a word that she has added to her own since the scan."""
        self._rechecker.learn_word(language, word)

    def is_learned(self, pair: Pair, finding: Finding) -> bool:
        return is_learned(self._rechecker.words, pair, finding)

    def _effect_of(self, step: Step) -> Effect:
        self._unsaved.follow(step.decisions)
        made = {pair_id: decision for pair_id, decision in step.decisions.items() if pair_id > 0}
        return Effect(
            step,
            ids_of(made),
            np.fromiter((decision is not None for decision in made.values()), np.bool_),
            np.fromiter((bool(decision and decision.change.rejection) for decision in made.values()), np.bool_),
            {acceptance.key for acceptance, holds in step.acceptances.items() if holds} - self.accepted,
            {acceptance.key for acceptance, holds in step.acceptances.items() if not holds},
        )

    def _follow_scan(self, deadline: float) -> None:
        # Asked first: what these say was written before the bulletins that are taken below.
        is_complete, is_checked, is_read = (self.store.has(fact) for fact in ("complete", "checked", "lanes"))
        while bulletins := self.store.bulletins(self._bulletins_taken, _TAKEN_AT_ONCE):
            self._bulletins_taken += len(bulletins)
            for bulletin in bulletins:
                self.index.take(bulletin)
                if bulletin.marks is not None:
                    self._rechecker.follow_scan(bulletin.ids)
            if time.monotonic() > deadline:
                is_read = is_checked = is_complete = False
                break
        first_unread = len(self.facts) - (bool(self.facts) and not self.facts[-1].is_read)
        for number in range(first_unread, len(self.session.files)):
            if (facts := self.store.fact(f"file {number}")) is None:
                break
            self.facts[number:] = [facts]
        if is_read and self.is_restoring:
            self._restoring = job = self._restoring or Job.in_thread(self._replay)
            if not (job.is_done or deadline == inf):
                return
            self._restoring = None
            replayed, effect = job.result()
            self.history.done, self.history.undone, self.is_restoring = replayed.done, replayed.undone, False
            self.show(effect)
        self.is_read |= is_read
        self.is_checked |= is_checked
        self.is_complete = is_complete

    def _replay(self, _: Report) -> tuple[History, Effect]:
        """Into a history of its own, so that the window neither offers to undo a step nor sees half of one."""
        self.decisions_not_restored = self._recorder.replay(replayed := History())
        self.history.decisions = replayed.decisions
        effect = self._effect_of(Step("", self.history.decisions))
        self._unsaved.files()
        return replayed, effect

    def _entry(self, record: Record) -> Entry:
        pair, found = record.pair, record.found
        if decision := self.history.decisions.get(record.id):
            pair = decision.applied_to(pair)
            is_rejected = decision.change.rejection
            found = Found(()) if is_rejected else self._rechecker.found(record, decision)
        open_findings: list[Finding] = []
        accepted: list[Finding] = []
        for finding in filterfalse(partial(self.is_learned, pair), found.at(self.index.sensitivity)):
            if not (finding.related and all(map(self.index.is_rejected, finding.related[:RELATED_WATCHED]))):
                is_accepted = self.accepted and Acceptance.of(pair, finding).key in self.accepted
                (accepted if is_accepted else open_findings).append(finding)
        return Entry(record, decision, pair, open_findings, accepted, float(self.index.risks[record.id]))
