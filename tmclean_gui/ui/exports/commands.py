"""The commands that take units out of a document: export, term extraction and audit."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from tmclean_gui.ui.commands import command
from tmclean_gui.ui.desk import Desk
from tmclean_gui.ui.review_page import ReviewPage
from tmclean_gui.ui.translation import tr


class ExportCommands(QObject):
    """Each imports its dialog when it runs, to keep that out of start-up."""

    def __init__(self, window: QWidget, desk: Desk, page: ReviewPage) -> None:
        super().__init__(window)
        self._window, self._desk, self._page = window, desk, page
        self.export = command(
            window, tr("E&xport…"), self._export, tip=tr("Some or all units as TMX, XLIFF, Excel or text")
        )
        self.terms = command(
            window, tr("Extract &terms…"), self._terms, tip=tr("Make a glossary from the terms of the good units")
        )
        self.audit = command(
            window, tr("&Audit a sample…"), self._audit, tip=tr("Label random units to learn the memory's error rate")
        )
        for signal in (desk.replaced, desk.progressed):
            signal.connect(self._enable)
        self._enable()

    def _enable(self) -> None:
        document = self._desk.document if self._desk.can_decide else None
        for action in (self.export, self.audit):
            action.setEnabled(bool(document and document.is_read))
        self.terms.setEnabled(bool(document and document.is_checked))

    def _export(self) -> None:
        from tmclean_gui.ui.exports.dialog import offer_export

        if self._page.keep_typing():
            view, selection = self._page.view_ids, self._page.grid.selected_ids()
            offer_export(self._window, self._desk.open_document, view, selection)

    def _terms(self) -> None:
        from tmclean_gui.ui.terms.dialog import offer_terms

        if self._page.keep_typing():
            offer_terms(self._window, self._desk.open_document)

    def _audit(self) -> None:
        from tmclean_gui.ui.audit.start import offer_audit

        if self._page.keep_typing():
            offer_audit(self._window, self._desk.open_document, self._page.view_ids)
