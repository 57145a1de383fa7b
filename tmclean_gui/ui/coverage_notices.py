"""Notices of what the scan passed over. They are only information, so she can dismiss them."""

from copy import copy
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QPlainTextEdit, QVBoxLayout, QWidget

from tmclean_gui.errors import UserError
from tmclean_gui.maintenance.checklists import checklist_omissions
from tmclean_gui.ui.desk import Desk
from tmclean_gui.ui.forms import fit
from tmclean_gui.ui.notices import Notice
from tmclean_gui.ui.translation import tr, trn
from tmclean_gui.workspace.coverage import dictionary_notices, glossary_notices
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.jobs import Job
from tmclean_gui.workspace.progress import Report
from tmclean_gui.workspace.store import Store

_MOST_LINES = 3


class CoverageNotices(QObject):
    changed = Signal()

    def __init__(self, window: QWidget, desk: Desk, spelling: QAction) -> None:
        super().__init__(window)
        self._window, self._desk, self._spelling = window, desk, spelling
        self._texts: list[str] = []
        self._about_spelling: list[str] = []
        self._dismissed: set[str] = set()
        self._files: list[object] = []
        self._job: Job[tuple[list[str], list[str]]] | None = None
        self._timer = QTimer(self, interval=30)
        self._timer.timeout.connect(self._take_result)
        self._dismissals = [QAction(tr("Dismiss"), self) for _ in range(_MOST_LINES)]
        for number, action in enumerate(self._dismissals):
            action.triggered.connect(lambda _=False, number=number: self._dismiss([self._texts[number]]))
        self._show_all = QAction(tr("Show all"), self)
        self._show_all.triggered.connect(self._list_all)
        desk.scan_ended.connect(self._start)
        desk.replaced.connect(self._forget)

    def notices(self) -> list[Notice]:
        settings = (self._spelling if text in self._about_spelling else None for text in self._texts)
        notices = list(map(Notice, self._texts, self._dismissals, settings))
        if len(self._texts) > _MOST_LINES:
            more = len(self._texts) - _MOST_LINES + 1
            notices[-1] = Notice(trn("{n:,} more notice.", "{n:,} more notices.", more).format(n=more), self._show_all)
        return notices

    def _start(self) -> None:
        if self._job is None and (document := self._desk.open_document).is_complete:
            self._job = Job.in_thread(partial(_gather, copy(document)))
            self._timer.start()

    def _take_result(self) -> None:
        if self._job and self._job.is_done:
            self._timer.stop()
            try:
                self._texts, self._about_spelling = self._job.result()
            except UserError as problem:
                self._texts = [str(problem)]
            self._dismiss([])

    def _forget(self) -> None:
        self._timer.stop()
        if self._job:
            # Its document is about to be closed.
            self._job.cancel()
            self._job.wait()
        self._job, self._texts = None, []
        # What she has dismissed stays so when the same files are checked again.
        if (document := self._desk.document) and (files := [f.path for f in document.session.files]) != self._files:
            self._files, self._dismissed = list(files), set()
        self.changed.emit()

    def _dismiss(self, texts: list[str]) -> None:
        self._dismissed.update(texts)
        self._texts = [text for text in self._texts if text not in self._dismissed]
        self.changed.emit()

    def _list_all(self) -> None:
        dialog, text = QDialog(self._window), QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        dialog.setWindowTitle(tr("Notices"))
        fit(dialog, 760, 460)
        text.setAccessibleName(dialog.windowTitle())
        text.setPlainText("\n\n".join(self._texts))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.addButton(tr("&Dismiss all"), QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(dialog.accept)
        buttons.rejected.connect(dialog.reject)
        layout = QVBoxLayout(dialog)
        layout.addWidget(text)
        layout.addWidget(buttons)
        if dialog.exec():
            self._dismiss(self._texts)
        dialog.deleteLater()


def _gather(document: Document, report: Report) -> tuple[list[str], list[str]]:
    """All notices, and those about spelling.

    `document` is a shallow copy, which gets a connection of its own: threads must not share the window's.
    """
    files = zip(document.session.files, document.facts, strict=True)
    texts = [f"{file.path.name}: {remark}" for file, facts in files for remark in facts.snapshot.remarks]
    with Store(document.cache.path) as document.store:
        report("Looking for gaps", 0)
        texts += glossary_notices(document)
        report("Looking for gaps", 0)
        texts += (spelling := dictionary_notices(document))
    return list(dict.fromkeys([*texts, *map(str, checklist_omissions(document.settings))])), spelling
