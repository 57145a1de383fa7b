"""Builds the open document's digest: after the scan, or sooner if she searches."""

from PySide6.QtCore import QObject, QTimer, Signal

from tmclean_gui.errors import UserError
from tmclean_gui.ui.desk import Desk
from tmclean_gui.ui.translation import tr
from tmclean_gui.workspace.jobs import Job
from tmclean_gui.workspace.search.digest import MOST_IN_A_THREAD, Digest

_POLL_MILLISECONDS = 25


class Preparation(QObject):
    progressed = Signal()
    ended = Signal()
    """It is ready, or has a problem."""

    def __init__(self, parent: QObject, desk: Desk) -> None:
        super().__init__(parent)
        self._desk = desk
        self.is_ready = self._is_wanted = False
        self.problem = ""
        self._job: Job[None] | None = None
        self._watch = QTimer(self, interval=_POLL_MILLISECONDS)
        self._watch.timeout.connect(self._poll)
        desk.replaced.connect(self._start_over)
        desk.progressed.connect(self._start)
        desk.scan_ended.connect(self.want)

    @property
    def share(self) -> float:
        return self._job.share if self._job else 0

    def want(self) -> None:
        self._is_wanted, self.problem = True, ""
        self._start()

    def _start_over(self) -> None:
        self._watch.stop()
        if self._job:
            self._desk.stop_before_closing(self._job)
        self._job, self.is_ready, self._is_wanted, self.problem = None, False, False, ""

    def _start(self) -> None:
        document = self._desk.document
        if not (document and self._is_wanted) or self._job or self.is_ready:
            return
        if not document.is_read:
            if self._desk.scan_problem:
                self._end(tr("The file was not read to its end. Reload it first."))
        elif (digest := Digest.of(document)).is_built:
            self._end()
        else:
            self._job = (Job.in_thread if digest.size <= MOST_IN_A_THREAD else Job.in_process)(digest.build)
            self._watch.start()

    def _poll(self) -> None:
        assert self._job is not None
        if not self._job.is_done:
            self.progressed.emit()
            return
        job, self._job = self._job, None
        self._watch.stop()
        try:
            job.result()
        except UserError as problem:
            self._end(str(problem))
        else:
            self._end()

    def _end(self, problem: str = "") -> None:
        self.is_ready, self._is_wanted, self.problem = not problem, False, problem
        self.ended.emit()
