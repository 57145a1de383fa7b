"""The open document and its scan. Widgets watch this, and pass their steps through it."""

from functools import partial
from weakref import WeakSet

from PySide6.QtCore import QCoreApplication, QEventLoop, QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from tmclean_gui.errors import UserError
from tmclean_gui.ui.error_dialog import show_problem
from tmclean_gui.ui.interpreter import collect_frozen_garbage
from tmclean_gui.ui.translation import tr
from tmclean_gui.ui.waiting import occupied, result_of
from tmclean_gui.workspace.crash_log import UnexpectedError
from tmclean_gui.workspace.decision import Step
from tmclean_gui.workspace.document import Document, Effect
from tmclean_gui.workspace.history import is_large
from tmclean_gui.workspace.jobs import Job
from tmclean_gui.workspace.progress import Cancelled, Report, Work

_POLL_MILLISECONDS, _BREATH_MILLISECONDS = 150, 5
_SLICE_SECONDS = 0.02


class Desk(QObject):
    replaced = Signal()
    """Another document is open, or none."""
    progressed = Signal()
    """The scan has found more, or has ended."""
    changed = Signal()
    """She has decided, undone or saved something."""
    rearranged = Signal()
    """The sensitivity or the order of the queue has changed."""
    scan_ended = Signal()
    """There is nothing more to wait for, though the deep model may still be at work."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._window = parent
        self._has_ended = False
        self.document: Document | None = None
        self.scan: Job[None] | None = None
        self.scan_problem = ""
        """Why the scan stopped before its end."""
        self._stopping: list[Job[None]] = []
        self._closed: WeakSet[Document] = WeakSet()
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._poll)

    @property
    def open_document(self) -> Document:
        assert self.document is not None
        return self.document

    @property
    def can_decide(self) -> bool:
        return self.document is not None and not self.document.is_restoring

    def put(self, document: Document | None, scan: Job[None] | None = None) -> None:
        """Closes the document that was open."""
        earlier = self.document
        if self.scan:
            self.stop_before_closing(self.scan)
        self.document, self.scan, self.scan_problem = document, scan, ""
        self._has_ended = False
        self._timer.stop()
        self.replaced.emit()
        stopping, self._stopping = self._stopping, []
        try:
            self._paint()
            if self.document:
                # At once, so that a file which was checked before is at its overview before she can act.
                self._poll()
        finally:
            if earlier:
                result_of(Job.in_thread(partial(_close, earlier, stopping)), self._window, tr("Closing"))
                if self._closed:
                    collect_frozen_garbage()
                self._closed.add(earlier)

    def clear_for_good(self) -> None:
        """The program is ending, so memory is not worth collecting."""
        self._closed.clear()
        self.put(None)

    def stop_before_closing(self, job: Job[None]) -> None:
        """For a job that writes into the cache of the document that is being replaced."""
        job.cancel()
        self._stopping.append(job)

    def cancel_scan(self) -> None:
        if self.scan:
            self.scan.cancel()

    def do(self, step: Step) -> None:
        self._take(step, lambda report: self.open_document.record(step, report))

    def undo(self) -> Step:
        return self._take(self.open_document.history.done[-1].step, lambda _: self.open_document.record_undo())

    def redo(self) -> Step:
        return self._take(self.open_document.history.undone[-1].step, lambda _: self.open_document.record_redo())

    def set_sensitivity(self, sensitivity: int) -> None:
        self.open_document.index.set_sensitivity(sensitivity)
        self.rearranged.emit()

    def announce(self) -> None:
        if self.open_document.is_rechecking:
            self._timer.start(0)
        self.changed.emit()

    def _take(self, step: Step, record: Work[Effect]) -> Step:
        document = self.open_document
        if not is_large(step):
            step = document.show(record(lambda *_: None))
        else:
            self._timer.stop()
            try:
                step = document.show(result_of(Job.in_thread(record), self._window, tr("Storing your decisions")))
                document.index.refresh(pause=self._paint)
                self._paint()
            finally:
                self._timer.start(0)
        self.announce()
        return step

    def _paint(self) -> None:
        with occupied(self._window):
            QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)

    def _poll(self) -> None:
        document = self.open_document
        # Asked first, so that all which a finished scan wrote is taken in below.
        has_stopped = self.scan is not None and self.scan.is_done
        has_news = document.catch_up(_SLICE_SECONDS)
        if document.index.is_stale:
            # Whoever heard of it now would bring the whole index up to date in one go.
            self._timer.start(_BREATH_MILLISECONDS)
            return
        is_over = document.is_checked and (self.scan is None or bool(document.settings.deep))
        is_settling = document.is_rechecking or document.is_replaying
        if is_settling and self._has_ended and not (has_news or self.scan):
            self._timer.start(_POLL_MILLISECONDS)
            return
        if self.scan and has_stopped and not (has_news or document.is_replaying):
            self._take_outcome(self.scan)
            self.scan, is_over = None, True
        if self.scan or has_news or is_settling:
            is_behind = has_news and (has_stopped or not self.scan)
            self._timer.start(_BREATH_MILLISECONDS if is_behind else _POLL_MILLISECONDS)
        else:
            self._timer.stop()
        self.progressed.emit()
        if is_over and not self._has_ended:
            self._has_ended = True
            # Or her first edit would freeze the window while it loads models and dictionaries.
            Job.in_thread(document.warming_work())
            self.scan_ended.emit()

    def _take_outcome(self, scan: Job[None]) -> None:
        try:
            scan.result()
        except Cancelled:
            self.scan_problem = "" if self.open_document.is_complete else tr("You cancelled the check.")
        except UserError as problem:
            self.scan_problem = str(problem)
            if isinstance(problem, UnexpectedError):
                QTimer.singleShot(0, self, partial(show_problem, self._window, problem))


def _close(document: Document, stopping: list[Job[None]], _: Report) -> None:
    for job in stopping:
        job.wait()
    document.close()
    for file in document.session.files:
        file.saved = {}
    document.history.release()
