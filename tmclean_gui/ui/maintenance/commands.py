"""The Maintain menu's commands."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from tmclean_gui.ui.commands import command
from tmclean_gui.ui.desk import Desk
from tmclean_gui.ui.review_page import ReviewPage
from tmclean_gui.ui.translation import tr
from tmclean_gui.workspace.progress import Cancelled


class MaintenanceCommands(QObject):
    result_wanted = Signal(list)
    """She wants to open these files, which an operation has written."""

    def __init__(self, window: QWidget, desk: Desk, page: ReviewPage) -> None:
        super().__init__(window)
        self._window, self._desk, self._page = window, desk, page
        self.merge = self._command(tr("&Merge memories…"), "merge")
        self.split = self._command(tr("&Split a memory…"), "split")
        self.reverse = self._command(tr("Re&verse the direction…"), "reverse")
        self.rename_language = self._command(tr("&Rename a language…"), "rename_language")
        self.drop_languages = self._command(tr("&Drop languages…"), "drop_languages")
        self.extract = self._command(tr("E&xtract a language pair…"), "extract")
        self.bridge = self._command(tr("&Pair two memories…"), "bridge")
        self.strip_tags = self._command(tr("Strip &tags…"), "strip_tags")
        self.fields = self._command(tr("&Edit fields…"), "fields")
        self.anonymize = self._command(tr("&Anonymize…"), "anonymize")
        self.fill = self._command(tr("&Fill empty targets…"), "fill")
        self.sections: list[list[QAction]] = [
            [self.merge, self.split],
            [self.reverse, self.rename_language, self.drop_languages, self.extract, self.bridge],
            [self.strip_tags, self.fields, self.anonymize],
            [self.fill],
        ]

    def _command(self, text: str, form: str) -> QAction:
        return command(self._window, text, partial(self._run, form))

    def _run(self, form: str) -> None:
        # Imported here to keep the operations out of start-up.
        from tmclean_gui.ui.maintenance.offering import offer_operation

        if not self._page.keep_typing():
            raise Cancelled
        self.result_wanted.emit(offer_operation(self._window, self._desk.document, form))
