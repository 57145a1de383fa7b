"""Has the personal model learn from her decisions in the background, and puts the queue in its order."""

from functools import partial

import numpy as np
from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from tmclean_gui.checks.finding import Verdict
from tmclean_gui.classifier.personal import Values, log_odds
from tmclean_gui.ui import plain
from tmclean_gui.ui.commands import command
from tmclean_gui.ui.desk import Desk
from tmclean_gui.ui.live_job import NEEDS_A_MODEL, LiveJob
from tmclean_gui.ui.review_page import ReviewPage
from tmclean_gui.ui.translation import tr
from tmclean_gui.workspace import lessons
from tmclean_gui.workspace.index import Category
from tmclean_gui.workspace.learning import learning_work

_PAUSE_MILLISECONDS = 3000
# A bulk action is one opinion, however many units it covers.
_MOST_TAUGHT_AT_ONCE = 50
_MOST_RANKED = 3000


class Learning(QObject):
    learned = Signal()
    failed = Signal(str)

    def __init__(self, window: QWidget, desk: Desk, page: ReviewPage) -> None:
        super().__init__(window)
        self._window, self._desk, self._page = window, desk, page
        self.reset = command(window, tr("Forget what was &learned…"), self._reset)
        self.pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._job = LiveJob(self, self._keep_ranks)
        self._taught: np.typing.NDArray[np.int8] | None = None
        """Her verdicts as the model last heard of them. None until the scan has ended."""
        self._queue = np.zeros(0, np.int32)
        self._waiting: Values | None = None
        self._is_busy = False
        self.pause.timeout.connect(self._learn)
        self._job.failed.connect(self.failed)
        desk.replaced.connect(self._start_over)
        desk.scan_ended.connect(self._begin)
        desk.changed.connect(self._follow_decision)

    def _start_over(self) -> None:
        self._job.cancel()
        self.pause.stop()
        self._taught, self._waiting, self._is_busy = None, None, False

    def _begin(self) -> None:
        self._taught = self._desk.open_document.index.her_verdicts()
        if lessons.exist():
            self._learn()

    def _follow_decision(self) -> None:
        # The rows move only as she moves on, never under her pointer.
        self._rearrange()
        if self._taught is not None and not self._is_busy and not self.pause.isActive():
            self.pause.start()

    def _learn(self) -> None:
        document, earlier = self._desk.open_document, self._taught
        self._taught = now = document.index.her_verdicts()
        changed = np.flatnonzero(now != earlier)
        given = changed[now[changed] != 0]
        verdicts = {int(at): None for at in changed[now[changed] == 0]}
        verdicts |= {int(at): now[at] < 0 for at in given[:: len(given) // (_MOST_TAUGHT_AT_ONCE + 1) + 1]}
        if verdicts or document.index.ranks is None:
            flagged = [document.index.ids(Category(verdict)) for verdict in (Verdict.REVIEW, Verdict.REMOVE)]
            self._queue, self._is_busy = np.concatenate([ids[:_MOST_RANKED] for ids in flagged]), True
            work = partial(learning_work, document, verdicts, self._queue)
            self._job.request(work, NEEDS_A_MODEL)

    def _keep_ranks(self, ranks: Values | None) -> None:
        index, self._is_busy = self._desk.open_document.index, False
        if ranks is not None:
            self._waiting = log_odds(index.risks) if index.ranks is None else index.ranks.copy()
            self._waiting[self._queue] = ranks
            if not self._desk.open_document.history.done:
                self._rearrange()
        if not np.array_equal(index.her_verdicts(), np.asarray(self._taught)):
            self.pause.start()
        self.learned.emit()

    def _rearrange(self) -> None:
        if self._waiting is not None:
            index = self._desk.open_document.index
            index.ranks, self._waiting = self._waiting, None
            # Her unit comes first, so that the next one is the worst that is left.
            if current := self._page.grid.current_id:
                index.ranks[current] = index.ranks.max() + 1
            self._desk.rearranged.emit()

    def _reset(self) -> None:
        question = tr("Forget what TMClean has learned from your decisions? The decisions themselves stay.")
        if plain.ask(self._window, question, [tr("Forget")]):
            had_begun = self._taught is not None
            self._start_over()
            lessons.forget_all()
            if document := self._desk.document:
                document.index.ranks = None
                self._desk.rearranged.emit()
            if had_begun:
                self._begin()
