"""Keeps the pane's context up to date. Only the tab in sight is filled, and similar units wait until she pauses."""

from PySide6.QtCore import QObject, QTimer, Signal

from tmclean_gui.ui.desk import Desk
from tmclean_gui.ui.live_job import LiveJob
from tmclean_gui.ui.review.suggestions import suggestions
from tmclean_gui.ui.translation import tr
from tmclean_gui.ui.unit_pane import UnitPane
from tmclean_gui.workspace.search.digest import Digest
from tmclean_gui.workspace.search.similar import Similar, similar

_MOST_SIMILAR, _RETRY_MILLISECONDS = 4, 1500


class Surroundings(QObject):
    found = Signal()

    def __init__(self, desk: Desk, pane: UnitPane) -> None:
        super().__init__(pane)
        self._desk, self._pane = desk, pane
        self.similar: list[Similar] = []
        self._note = ""
        self._drawn: object = None
        self._job = LiveJob(self, self._take)
        self._job.failed.connect(self._fail)
        self._filling = QTimer(self, singleShot=True, interval=0)
        self._filling.timeout.connect(self._fill)
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MILLISECONDS)
        self._retry.timeout.connect(self._look)
        self._looked_for = 0
        pane.loaded.connect(self._follow_unit)
        pane.rechecked.connect(self._show_similar)
        pane.context.currentChanged.connect(self._fill)
        pane.restyled.connect(self._redraw)
        desk.scan_ended.connect(self._look)

    def _follow_unit(self) -> None:
        self._filling.start()
        if (entry := self._pane.entry) is None or entry.id != self._looked_for:
            self.similar, self._note = [], ""
        self._look()

    def _look(self) -> None:
        self._job.cancel()
        self._looked_for = entry.id if (entry := self._pane.entry) else 0
        if entry:
            self._job.request(lambda: similar(self._desk.open_document, entry, _MOST_SIMILAR), pairs=1, is_typed=True)

    def _take(self, found: list[Similar]) -> None:
        document = self._desk.open_document
        # A large memory is prepared for searching only after its scan.
        if is_unprepared := document.is_read and not Digest.of(document).is_built:
            self._retry.start()
        is_early = is_unprepared or not document.is_checked
        self.similar = found
        self._note = tr("None so far.") if is_early else tr("No good unit has a similar source.")
        self._show_similar()
        self.found.emit()

    def _redraw(self) -> None:
        self._drawn = None
        self._show_similar()
        self._fill()

    def _fail(self, problem: str) -> None:
        self._note = problem
        self._show_similar()

    def _show_similar(self) -> None:
        entry = self._pane.shown
        listed = suggestions(entry, self.similar) if entry and self.similar else {}
        numbered = {number: one for number, one in listed.items() if isinstance(one, Similar)}
        wanted = entry.pair if entry and numbered else None, numbered, not self._pane.target.isReadOnly(), self._note
        if wanted != self._drawn:
            self._drawn = wanted
            self._pane.context.show_similar(*wanted)

    def _fill(self) -> None:
        context, entry, document = self._pane.context, self._pane.entry, self._desk.document
        if context.currentWidget() is context.neighbours:
            beside = document.store.beside(entry.record) if entry and document else []
            context.show_neighbours(entry, [document.entry(record.id) for record in beside] if document else [])
        elif context.currentWidget() is context.details:
            context.show_details(entry)
