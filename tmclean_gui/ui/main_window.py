"""The window. It only puts the parts together."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDragLeaveEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget

from tmclean_gui.ui import plain, status
from tmclean_gui.ui.appearance import Appearance
from tmclean_gui.ui.commands import attempt, command
from tmclean_gui.ui.coverage_notices import CoverageNotices
from tmclean_gui.ui.deep_model import DeepModelCommands
from tmclean_gui.ui.desk import Desk
from tmclean_gui.ui.exports.commands import ExportCommands
from tmclean_gui.ui.file_commands import FileCommands
from tmclean_gui.ui.forms import paths_in
from tmclean_gui.ui.help import HelpCommands
from tmclean_gui.ui.layout_memory import LayoutMemory
from tmclean_gui.ui.learning import Learning
from tmclean_gui.ui.maintenance.commands import MaintenanceCommands
from tmclean_gui.ui.menus import add_menus, add_toolbars, fit_toolbars
from tmclean_gui.ui.review_commands import ReviewCommands
from tmclean_gui.ui.review_page import ReviewPage
from tmclean_gui.ui.run_delegate import fit_rows
from tmclean_gui.ui.search.commands import SearchCommands
from tmclean_gui.ui.sensitivity import Sensitivity
from tmclean_gui.ui.settings.commands import SettingsCommands
from tmclean_gui.ui.shifts.commands import ShiftCommands
from tmclean_gui.ui.start_page import StartPage
from tmclean_gui.ui.translation import tr
from tmclean_gui.ui.waiting import when_free
from tmclean_gui.workspace.window_state import load_state


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        state = load_state()
        self.appearance = Appearance(self, state)
        self.desk = Desk(self)
        self.page = ReviewPage(self.desk)
        self._add_commands()
        self.page.add_below_categories(self.sensitivity)
        self.page.overview.offer(self.settings.edit_terms, self.files.report)
        files, helping = self.files, [self.help.manual, self.help.shortcuts]
        self.start_page = StartPage([files.open, files.open_folder, files.open_sample], files.recent, helping)
        self.progress = status.ScanProgress(self.desk)
        self.summary = plain.label()
        self._pages = QStackedWidget()
        self._pages.addWidget(self.start_page)
        self._pages.addWidget(self.page)
        self.setCentralWidget(self._pages)
        self.statusBar().addPermanentWidget(self.summary)
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        add_menus(self)
        add_toolbars(self)
        self._layout = LayoutMemory(self, self.page.grid.horizontalHeader(), self.appearance.percent)
        self._layout.restore(state)
        self.review.pane.invisibles.setChecked(state.shows_invisibles)
        self.appearance.changed.connect(self._restyle)
        self.appearance.resized.connect(self._layout.scale)
        # The last two follow when the document is replaced.
        for signal in (self.desk.progressed, self.desk.changed, self.settings.shown, self.coverage.changed):
            signal.connect(self._describe)
        self.settings.show_state()

    def open_soon(self, paths: Sequence[Path]) -> None:
        """Not from inside the event that brought them: a drop would freeze the program that it came from."""
        when_free(self, lambda: attempt(self, lambda: self.files.open_paths(paths)))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if paths_in(event.mimeData()):
            event.acceptProposedAction()
            self.start_page.show_drag(True)

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self.start_page.show_drag(False)

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self.start_page.show_drag(False)
        self.open_soon(paths_in(event.mimeData()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        fit_toolbars(self)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(attempt(self, self.files.may_leave))
        if event.isAccepted():
            self._layout.store()
            self.desk.clear_for_good()

    def _add_commands(self) -> None:
        desk, page = self.desk, self.page
        self.settings = SettingsCommands(self, desk)
        self.coverage = CoverageNotices(self, desk, self.settings.edit_spelling)
        self.files = FileCommands(self, desk, page, self.settings)
        self.shifts = ShiftCommands(self, desk, page)
        self.review = ReviewCommands(self, desk, page)
        self.review.offer(self.shifts.re_pair)
        self.search = SearchCommands(self, desk, page)
        self.maintenance = MaintenanceCommands(self, desk, page)
        self.maintenance.result_wanted.connect(self.open_soon)
        self.exports = ExportCommands(self, desk, page)
        self.sensitivity, self.learning = Sensitivity(desk), Learning(self, desk, page)
        self.learning.failed.connect(self.statusBar().showMessage)
        self.deep, self.help = DeepModelCommands(self), HelpCommands(self)
        for signal in (self.deep.installed, self.deep.removed):
            signal.connect(self.settings.bring_up_to_date)
        self.accepted = command(self, tr("Accepted fin&dings…"), self._show_accepted)
        self.reset_layout = command(self, tr("&Reset the layout"), lambda: self._layout.reset(self.appearance.percent))

    def _show_accepted(self) -> None:
        from tmclean_gui.ui.accepted import show_accepted

        show_accepted(self, self.desk)

    def _restyle(self) -> None:
        fit_toolbars(self)
        fit_rows(self.page.grid)
        for part in (self.page.categories, self.page.pane, self.page.overview, self.start_page):
            part.restyle()

    def _describe(self) -> None:
        document = self.desk.document
        self._pages.setCurrentWidget(self.page if document else self.start_page)
        self.setWindowTitle(status.title_of(document))
        self.setWindowModified(bool(document and document.unsaved_files()))
        self.summary.setText(status.summary_of(document) if document else "")
        self.accepted.setEnabled(document is None or self.desk.can_decide)
        notices = status.notices_of(self.desk, self.files.reload, self.files.repair_of) if document else []
        self.page.notices.show_notices([*notices, *self.settings.notices(), *self.coverage.notices()])
