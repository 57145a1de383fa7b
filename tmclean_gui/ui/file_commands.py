"""The File menu's commands."""

import shutil
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QFileDialog, QInputDialog, QWidget

from tmclean_gui.bundled import RESOURCES
from tmclean_gui.errors import UserError
from tmclean_gui.formats.sources import FILE_FILTERS, Source, find_sources
from tmclean_gui.ui import plain
from tmclean_gui.ui.commands import command
from tmclean_gui.ui.desk import Desk
from tmclean_gui.ui.forms import folder_for
from tmclean_gui.ui.opening import open_sources
from tmclean_gui.ui.recent import RecentFiles
from tmclean_gui.ui.review_page import ReviewPage
from tmclean_gui.ui.saving import ReloadWanted, save_all, save_as
from tmclean_gui.ui.settings.commands import SettingsCommands
from tmclean_gui.ui.translation import tr
from tmclean_gui.ui.waiting import result_of, settled
from tmclean_gui.workspace import actions
from tmclean_gui.workspace.decision import frame_id
from tmclean_gui.workspace.home import home
from tmclean_gui.workspace.jobs import Job
from tmclean_gui.workspace.progress import Cancelled

SAVE, LATER = tr("Save"), tr("Not now")
_Keys = QKeySequence.StandardKey
_ENCODINGS = {
    "UTF-8": "utf-8",
    "UTF-16": "utf-16",
    tr("Western European (Windows-1252)"): "cp1252",
    tr("Central European (Windows-1250)"): "cp1250",
    tr("Cyrillic (Windows-1251)"): "cp1251",
    tr("Greek (Windows-1253)"): "cp1253",
    tr("Turkish (Windows-1254)"): "cp1254",
    tr("Hebrew (Windows-1255)"): "cp1255",
    tr("Arabic (Windows-1256)"): "cp1256",
    tr("Baltic (Windows-1257)"): "cp1257",
    tr("Vietnamese (Windows-1258)"): "cp1258",
    tr("Thai (Windows-874)"): "cp874",
    tr("Japanese (Shift JIS)"): "cp932",
    tr("Simplified Chinese (GB 18030)"): "gb18030",
    tr("Traditional Chinese (Big5)"): "cp950",
    tr("Korean (Windows-949)"): "cp949",
    tr("Western European (Mac)"): "mac-roman",
}


class FileCommands(QObject):
    def __init__(self, window: QWidget, desk: Desk, page: ReviewPage, settings: SettingsCommands) -> None:
        super().__init__(window)
        self._window, self._desk, self._page, self._chosen = window, desk, page, settings
        make = partial(command, window)
        self._repairs: dict[int, QAction] = {}
        self.recent = RecentFiles(window, self.open_paths)
        tip = tr("Open one file, or several to check together")
        self.open = make(tr("&Open…"), self._choose_files, _Keys.Open, tip=tip)
        self.open_folder = make(tr("Open &folder…"), self._choose_folder, "Ctrl+Shift+O")
        self.open_sample = make(tr("Try the sa&mple memory"), self._open_sample)
        tip = tr("Read and check again, keeping your decisions")
        self.reload = make(tr("&Reload"), self.reopen, "F5", "Ctrl+Shift+R", tip=tip)
        self.choose_encoding = make(tr("Reopen in another &encoding…"), self._choose_encoding)
        self.save = make(tr("&Save"), self._save, _Keys.Save, tip=tr("Shows every change first"))
        self.save_as = make(tr("Save &as…"), partial(self._save, names=True), _Keys.SaveAs, "Ctrl+Shift+S")
        tip = tr("The open findings as a web page, Excel or CSV")
        self.report = make(tr("Export repor&t…"), self._export_report, tip=tip)
        self.close = make(tr("&Close"), self._close, "Ctrl+W", _Keys.Close)
        for signal in (page.entry_shown, desk.replaced):
            signal.connect(self._name_current_file)
        settings.outdated.connect(self.reload.trigger)
        for signal in (desk.replaced, desk.progressed):
            signal.connect(self._enable)
        self._enable()

    def open_paths(self, paths: Sequence[Path]) -> None:
        from tmclean_gui.ui.table_columns import with_columns

        sources = result_of(Job.in_thread(lambda _: find_sources(paths)), self._window, tr("Looking for files"))
        sources = with_columns(self._window, sources)
        if self.may_leave():
            open_sources(self._window, self._desk, sources, self._chosen.for_scan(is_reload=False))
            self.recent.add(paths)

    def repair_of(self, number: int) -> QAction:
        """The command that mends the damage outside the units of that file."""
        if number not in self._repairs:
            self._repairs[number] = command(self._window, tr("Repair"), partial(self._repair, number))
        return self._repairs[number]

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
        question = tr("Save your decisions on {names}?\n\nIf not, they are kept, and offered when you open it again.")
        choice = plain.ask(self._window, question.format(names=names), [SAVE, LATER])
        if choice == SAVE:
            self._save()
        return choice is not None

    def _close(self) -> None:
        if self.may_leave():
            self._desk.put(None)
            self._page.forget_place()

    def _repair(self, number: int) -> None:
        if self._desk.can_decide:
            step, frame = actions.repair_frames(self._desk.open_document), frame_id(number)
            self._desk.do(step._replace(decisions={frame: step.decisions[frame]}))

    def _export_report(self) -> None:
        from tmclean_gui.ui.report_export import export_report

        if self._page.keep_typing():
            export_report(self._window, settled(self._desk.open_document, self._window))

    @property
    def _folder(self) -> str:
        return str(folder_for(self.recent.entries[0][0] if self.recent.entries else None))

    @property
    def _current_file(self) -> int:
        return self._page.pane.entry.record.file if self._page.pane.entry else 0

    def _name_current_file(self) -> None:
        files = self._desk.document.session.files if self._desk.document else []
        text = tr("Save &as…")
        if len(files) > 1:
            text = tr("Save “{name}” &as…").format(name=plain.menu_text(files[self._current_file].path.name))
        self.save_as.setText(text)

    def _enable(self) -> None:
        document = self._desk.document
        for action in (self.reload, self.choose_encoding, self.close):
            action.setEnabled(document is not None)
        for action in (self.save, self.save_as):
            action.setEnabled(self._desk.can_decide and bool(document and document.facts))
        self.report.setEnabled(bool(document and document.is_complete))

    def _choose_files(self) -> None:
        filters = [f"{kind} ({' '.join(patterns)})" for kind, patterns in FILE_FILTERS]
        names, _ = QFileDialog.getOpenFileNames(self._window, tr("Open"), self._folder, ";;".join(filters))
        if names:
            self.open_paths(list(map(Path, names)))

    def _choose_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(self._window, tr("Open folder"), self._folder):
            self.open_paths([Path(name)])

    def _open_sample(self) -> None:
        # A copy, since the program's own folder may be read-only.
        self.open_paths([Path(shutil.copyfile(RESOURCES / "samples" / "sample.tmx", home("samples") / "Sample.tmx"))])

    def _choose_encoding(self) -> None:
        path = self._desk.open_document.session.files[self._current_file].path
        label = plain.tooltip(tr("Read {name} as:").format(name=path.name))
        name, is_chosen = QInputDialog.getItem(self._window, tr("Reopen"), label, list(_ENCODINGS), editable=False)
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
        earlier = self._paths()
        try:
            if names:
                save_as(self._window, self._desk, self._current_file)
            else:
                save_all(self._window, self._desk)
        except ReloadWanted:
            self.reopen()
            raise
        if self._paths() != earlier:
            self.recent.add(self._paths())

    def _paths(self) -> list[Path]:
        return [file.path for file in self._desk.open_document.session.files]
