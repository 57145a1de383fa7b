"""The File menu's commands."""

import shutil
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QFileDialog, QInputDialog, QWidget

from tmclean_gui.bundled import RESOURCES
from tmclean_gui.errors import UserError
from tmclean_gui.formats.sources import FILE_FILTERS, Source, find_sources
from tmclean_gui.ui import plain
from tmclean_gui.ui.commands import command
from tmclean_gui.ui.desk import Desk
from tmclean_gui.ui.opening import open_sources
from tmclean_gui.ui.report_export import export_report
from tmclean_gui.ui.review_page import ReviewPage
from tmclean_gui.ui.saving import ReloadWanted, save_all, save_as
from tmclean_gui.ui.settings.commands import SettingsCommands
from tmclean_gui.ui.table_columns import with_columns
from tmclean_gui.ui.waiting import result_of
from tmclean_gui.workspace import actions
from tmclean_gui.workspace.home import home
from tmclean_gui.workspace.jobs import Job
from tmclean_gui.workspace.progress import Cancelled

SAVE, LATER = "Save", "Not now"
_Keys = QKeySequence.StandardKey
_ENCODINGS = {
    "UTF-8": "utf-8",
    "UTF-16": "utf-16",
    "Western European (Windows-1252)": "cp1252",
    "Central European (Windows-1250)": "cp1250",
    "Cyrillic (Windows-1251)": "cp1251",
    "Greek (Windows-1253)": "cp1253",
    "Turkish (Windows-1254)": "cp1254",
    "Hebrew (Windows-1255)": "cp1255",
    "Arabic (Windows-1256)": "cp1256",
    "Baltic (Windows-1257)": "cp1257",
    "Vietnamese (Windows-1258)": "cp1258",
    "Thai (Windows-874)": "cp874",
    "Japanese (Shift JIS)": "cp932",
    "Simplified Chinese (GB 18030)": "gb18030",
    "Traditional Chinese (Big5)": "cp950",
    "Korean (Windows-949)": "cp949",
    "Western European (Mac)": "mac-roman",
}


class FileCommands(QObject):
    def __init__(self, window: QWidget, desk: Desk, page: ReviewPage, settings: SettingsCommands) -> None:
        super().__init__(window)
        self._window, self._desk, self._page, self._chosen = window, desk, page, settings
        self._folder = ""
        make = partial(command, window)
        self.open = make("&Open…", self._choose_files, _Keys.Open, tip="Open one file, or several to check together")
        self.open_folder = make("Open &folder…", self._choose_folder, "Ctrl+Shift+O")
        self.open_sample = make("Try the sa&mple memory", self._open_sample)
        self.reload = make(
            "&Reload", self.reopen, "F5", "Ctrl+Shift+R", tip="Read and check again, keeping your decisions"
        )
        self.choose_encoding = make("Reopen in another &encoding…", self._choose_encoding)
        self.repair = make("Re&pair", lambda: desk.do(actions.repair_frames(desk.open_document)))
        self.save = make("&Save", self._save, _Keys.Save)
        self.save_as = make("Save &as…", partial(self._save, names=True), _Keys.SaveAs, "Ctrl+Shift+S")
        self.report = make("Export repor&t…", self._export_report, tip="The open findings as a web page, Excel or CSV")
        self.close = make("&Close", self._close, "Ctrl+W")
        settings.outdated.connect(self.reload.trigger)
        for signal in (desk.replaced, desk.progressed):
            signal.connect(self._enable)
        self._enable()

    def open_paths(self, paths: Sequence[Path]) -> None:
        sources = result_of(Job.in_thread(lambda _: find_sources(paths)), self._window, "Looking for files")
        sources = with_columns(self._window, sources)
        if self.may_leave():
            self._folder = str(paths[0].parent)
            open_sources(self._window, self._desk, sources, self._chosen.for_scan(is_reload=False))

    def reopen(self, sources: Sequence[Source] = ()) -> None:
        if self._page.keep_typing():
            sources = sources or [file.on_disk.source for file in self._desk.open_document.session.files]
            open_sources(self._window, self._desk, sources, self._chosen.for_scan(is_reload=True), asks=False)

    def may_leave(self) -> bool:
        """Whether the document may be closed."""
        if not self._page.keep_typing():
            return False
        document = self._desk.document
        if document is None or document.is_restoring or not (unsaved := document.unsaved_files()):
            return True
        names = ", ".join(document.session.files[number].path.name for number in unsaved[:5])
        question = f"Save your decisions on {names}?\n\nIf not, they are kept, and offered when you open it again."
        choice = plain.ask(self._window, question, [SAVE, LATER])
        if choice == SAVE:
            self._save()
        return choice is not None

    def _close(self) -> None:
        if self.may_leave():
            self._desk.put(None)
            self._page.forget_place()

    def _export_report(self) -> None:
        if self._page.keep_typing():
            export_report(self._window, self._desk.open_document)

    @property
    def _current_file(self) -> int:
        return self._page.pane.entry.record.file if self._page.pane.entry else 0

    def _enable(self) -> None:
        document = self._desk.document
        for action in (self.reload, self.choose_encoding, self.close):
            action.setEnabled(document is not None)
        for action in (self.save, self.save_as, self.repair):
            action.setEnabled(self._desk.can_decide and bool(document and document.facts))
        self.report.setEnabled(bool(document and document.is_complete))

    def _choose_files(self) -> None:
        filters = [f"{kind} ({' '.join(patterns)})" for kind, patterns in FILE_FILTERS]
        names, _ = QFileDialog.getOpenFileNames(self._window, "Open", self._folder, ";;".join(filters))
        if names:
            self.open_paths(list(map(Path, names)))

    def _choose_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(self._window, "Open folder", self._folder):
            self.open_paths([Path(name)])

    def _open_sample(self) -> None:
        # A copy, since the program's own folder may be read-only.
        self.open_paths([Path(shutil.copyfile(RESOURCES / "samples" / "sample.tmx", home("samples") / "Sample.tmx"))])
        self._folder = ""

    def _choose_encoding(self) -> None:
        name, is_chosen = QInputDialog.getItem(
            self._window, "Reopen", "Read the file as:", list(_ENCODINGS), editable=False
        )
        if is_chosen:
            sources = [file.on_disk.source for file in self._desk.open_document.session.files]
            earlier = list(sources)
            sources[self._current_file] = sources[self._current_file]._replace(encoding=_ENCODINGS[name])
            try:
                self.reopen(sources)
            except UserError:
                self.reopen(earlier)
                raise

    def _save(self, names: bool = False) -> None:
        if not self._page.keep_typing():
            raise Cancelled
        try:
            if names:
                save_as(self._window, self._desk, self._current_file)
            else:
                save_all(self._window, self._desk)
        except ReloadWanted:
            self.reopen()
            raise
