"""A preview that is worked out again whenever she changes what it depends on."""

import time
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from tmclean_gui.errors import UserError
from tmclean_gui.workspace.jobs import Job
from tmclean_gui.workspace.progress import Work

_POLL_MILLISECONDS, _PAUSE_MILLISECONDS = 10, 250
_SECONDS_BETWEEN_NEWS = 0.1
# Up to this many pairs, the work is over before a process could start.
_MOST_IN_A_THREAD = 2000
NEEDS_A_MODEL = _MOST_IN_A_THREAD + 1
"""In place of a number of pairs. Loading a model on a thread would freeze the window."""


class LiveJob(QObject):
    """Only the answer to the latest request is ever announced."""

    progressed = Signal(float)
    failed = Signal(str)

    def __init__(self, parent: QObject, show: Callable[[Any], None]) -> None:
        super().__init__(parent)
        self._show = show
        self._request: tuple[Callable[[], Work[Any]], int] | None = None
        self._job: Job[Any] | None = None
        self._told_at = 0.0
        self._pause, self._watch = QTimer(self, singleShot=True), QTimer(self, interval=_POLL_MILLISECONDS)
        self._pause.timeout.connect(self._start)
        self._watch.timeout.connect(self._poll)

    @property
    def is_busy(self) -> bool:
        return self._request is not None

    def request(self, prepare: Callable[[], Work[Any]], pairs: int, is_typed: bool = False) -> None:
        """`pairs` is about how many the work reads."""
        self.cancel()
        self._request = prepare, pairs
        self._pause.start(_PAUSE_MILLISECONDS if is_typed or pairs > _MOST_IN_A_THREAD else 0)

    def cancel(self) -> None:
        self._pause.stop()
        self._watch.stop()
        if self._job:
            self._job.cancel()
        self._job = self._request = None

    def _start(self) -> None:
        assert self._request is not None
        prepare, pairs = self._request
        try:
            work = prepare()
        except UserError as problem:
            self.failed.emit(str(problem))
            return
        self._job = Job.in_process(work) if pairs > _MOST_IN_A_THREAD else Job.in_thread(work)
        self._watch.start()

    def _poll(self) -> None:
        job = self._job
        assert job is not None
        if not job.is_done:
            if time.monotonic() > self._told_at + _SECONDS_BETWEEN_NEWS:
                self._told_at = time.monotonic()
                self.progressed.emit(job.share)
            return
        self.cancel()
        try:
            result = job.result()
        except UserError as problem:
            self.failed.emit(str(problem))
        else:
            self._show(result)
