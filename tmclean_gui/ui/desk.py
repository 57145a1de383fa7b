"""The open document and its scan. Widgets watch this, and pass their steps through it."""

from PySide6.QtCore import QObject, QTimer, Signal

from tmclean_gui.errors import UserError
from tmclean_gui.workspace.decision import Step
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.jobs import Job
from tmclean_gui.workspace.progress import Cancelled

_POLL_MILLISECONDS = 150
_SLICE_SECONDS = 0.03


class Desk(QObject):
    replaced = Signal()
    """Another document is open, or none."""
    progressed = Signal()
    """The scan has found more, or has ended."""
    changed = Signal()
    """She has decided, undone or saved something."""
    scan_ended = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.document: Document | None = None
        self.scan: Job[None] | None = None
        self.scan_problem = ""
        """Why the scan stopped before its end."""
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
        earlier, earlier_scan = self.document, self.scan
        self.document, self.scan, self.scan_problem = document, scan, ""
        self._timer.stop()
        self.replaced.emit()
        if earlier_scan:
            earlier_scan.cancel()
            earlier_scan.wait()
        if earlier:
            earlier.close()
        if document:
            self._timer.start(0)

    def cancel_scan(self) -> None:
        if self.scan:
            self.scan.cancel()

    def do(self, step: Step) -> None:
        self.open_document.do(step)
        self.announce()

    def undo(self) -> Step:
        step = self.open_document.undo()
        self.announce()
        return step

    def redo(self) -> Step:
        step = self.open_document.redo()
        self.announce()
        return step

    def announce(self) -> None:
        if self.open_document.is_rechecking:
            self._timer.start(0)
        self.changed.emit()

    def _poll(self) -> None:
        document, was_complete = self.open_document, self.open_document.is_complete
        # Asked first, so that all which a finished scan wrote is taken in below.
        has_stopped = self.scan is not None and self.scan.is_done
        has_news = document.catch_up(_SLICE_SECONDS)
        ended = False
        if self.scan and has_stopped and not has_news:
            self._take_outcome(self.scan)
            self.scan, ended = None, True
        ended = ended or (document.is_complete and not was_complete and self.scan is None)
        if self.scan or has_news or document.is_rechecking:
            self._timer.start(_POLL_MILLISECONDS if self.scan and not has_stopped else 0)
        else:
            self._timer.stop()
        self.progressed.emit()
        if ended:
            # Or her first edit would freeze the window while it loads models and dictionaries.
            Job.in_thread(document.warming_work())
            self.scan_ended.emit()

    def _take_outcome(self, scan: Job[None]) -> None:
        try:
            scan.result()
        except Cancelled:
            self.scan_problem = "" if self.open_document.is_complete else "You cancelled the check."
        except UserError as problem:
            self.scan_problem = str(problem)
