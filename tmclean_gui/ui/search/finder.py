"""Her search and her filter, and what they have found so far."""

import os
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import numpy as np
from PySide6.QtCore import QObject, Signal

from tmclean_gui.errors import naming
from tmclean_gui.ui.desk import Desk
from tmclean_gui.ui.live_job import NEEDS_A_MODEL, LiveJob
from tmclean_gui.ui.search.preparation import Preparation
from tmclean_gui.workspace.bulletin import Ids
from tmclean_gui.workspace.progress import Work
from tmclean_gui.workspace.search.digest import Digest
from tmclean_gui.workspace.search.filters import Filter, by_findings
from tmclean_gui.workspace.search.hits import hits_among, search_work
from tmclean_gui.workspace.search.query import Mode, Query
from tmclean_gui.workspace.search.scoring import Scores

_SECONDS_BETWEEN_NEWS = 0.25
# Up to so many pairs, a search is over before a process could start. A plain one is all NumPy, and needs none.
_MOST_IN_A_THREAD = {Mode.PLAIN: float("inf"), Mode.REGEX: 20_000, Mode.FUZZY: 20_000, Mode.MEANING: 0}


class Finder(QObject):
    asked = Signal()
    """The query or the filter has changed."""
    found = Signal(bool)
    """True for the first results of a search, and False as more come."""
    progressed = Signal()

    def __init__(self, parent: QObject, desk: Desk, preparation: Preparation) -> None:
        super().__init__(parent)
        self._desk, self._preparation = desk, preparation
        self.query, self.wanted = Query(), Filter()
        self.answered = Query()
        """The query that the scores belong to."""
        self.scores: Scores | None = None
        self.is_running = self.was_stopped = self._is_stale = self._is_first = False
        self.problem, self.share = "", 0.0
        self._news: Path | None = None
        self._news_read_at = 0.0
        self._job = LiveJob(self, self._finish)
        self._job.progressed.connect(self._follow)
        self._job.failed.connect(self._fail)
        preparation.ended.connect(self._follow_preparation)
        preparation.progressed.connect(self.progressed)
        desk.changed.connect(self._outdate)

    @property
    def is_narrowing(self) -> bool:
        return bool(self.query.text) or self.wanted != Filter()

    def ask(self, query: Query, wanted: Filter, is_typed: bool = False) -> None:
        self.query, self.wanted = query, wanted
        self._is_first = True
        self.asked.emit()
        self._start(is_typed)

    def clear(self) -> None:
        """How and where she searches stays as she has set it."""
        self.ask(self.query._replace(text=""), Filter())

    def refresh(self) -> None:
        """Hits stay while she works on them. This looks again if she has decided anything since."""
        if self._is_stale and self.scores is not None:
            self._start()

    def stop(self) -> None:
        if self.is_running:
            self.was_stopped = True
            self._finish(self._so_far())

    def narrowed(self, ids: Ids) -> Ids:
        ids = by_findings(self._desk.open_document.index, self.wanted, ids)
        if self.scores is None:
            return ids
        return hits_among(ids, self.scores, self.answered) if len(self.scores) else ids[:0]

    def _start(self, is_typed: bool = False) -> None:
        self._halt()
        self.was_stopped, self._is_stale, self.problem, self.share = False, False, "", 0
        if not (self._desk.document and (self.query.text or self.wanted.without_findings != Filter())):
            self._finish(None)
            return
        self.is_running = True
        if self._preparation.is_ready:
            size = self._desk.open_document.index.size
            needs_process = self.query.text and size > _MOST_IN_A_THREAD[self.query.mode]
            self._job.request(self._work, max(size, NEEDS_A_MODEL) if needs_process else 0, is_typed)
            self.progressed.emit()
        else:
            self._show(self._so_far())
            self._is_first = True
            self._preparation.want()

    def _work(self) -> Work[Scores]:
        document = self._desk.open_document
        if self.query.mode is not Mode.PLAIN:
            with naming(folder := Digest.of(document).folder):
                descriptor, name = tempfile.mkstemp(prefix="news-", dir=folder)
            os.close(descriptor)
            self._news, self._news_read_at = Path(name), time.monotonic()
        return search_work(document, self.query, self.wanted, self._news)

    def _follow_preparation(self) -> None:
        if self.is_running and self._preparation.problem:
            self._fail(self._preparation.problem)
        elif self.is_running:
            self._start()

    def _follow(self, share: float) -> None:
        self.share = share
        if self._news and time.monotonic() > self._news_read_at + _SECONDS_BETWEEN_NEWS:
            self._news_read_at = time.monotonic()
            self._show(self._so_far())
        self.progressed.emit()

    def _so_far(self) -> Scores:
        """Empty where there are no results yet."""
        with suppress(OSError):
            if self._news and len(news := self._news.read_bytes()) == self._desk.open_document.index.size + 1:
                return np.frombuffer(news, np.uint8)
        return np.zeros(0, np.uint8)

    def _fail(self, problem: str) -> None:
        self.problem = problem
        self._finish(self._so_far())

    def _finish(self, scores: Scores | None) -> None:
        self._halt()
        self._show(scores)

    def _show(self, scores: Scores | None) -> None:
        is_first, self._is_first = self._is_first, False
        self.scores, self.answered = scores, self.query if scores is not None and len(scores) else Query()
        self.found.emit(is_first)

    def _halt(self) -> None:
        self._job.cancel()
        if self._news:
            with suppress(OSError):
                self._news.unlink()
        self._news, self.is_running = None, False

    def _outdate(self) -> None:
        self._is_stale = True
