"""The window. It only puts the parts together."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QMimeData, QSize, Qt, QTimer
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtWidgets import QMainWindow, QStackedWidget

from tmclean_gui.ui import plain, status
from tmclean_gui.ui.accepted import show_accepted
from tmclean_gui.ui.commands import attempt, command
from tmclean_gui.ui.coverage_notices import CoverageNotices
from tmclean_gui.ui.deep_model import DeepModelCommands
from tmclean_gui.ui.desk import Desk
from tmclean_gui.ui.exports.commands import ExportCommands
from tmclean_gui.ui.file_commands import FileCommands
from tmclean_gui.ui.forms import caption
from tmclean_gui.ui.help import HelpCommands
from tmclean_gui.ui.learning import Learning
from tmclean_gui.ui.maintenance.commands import MaintenanceCommands
from tmclean_gui.ui.review_commands import ReviewCommands
from tmclean_gui.ui.review_page import ReviewPage
from tmclean_gui.ui.search.commands import SearchCommands
from tmclean_gui.ui.sensitivity import Sensitivity
from tmclean_gui.ui.settings.commands import SettingsCommands
from tmclean_gui.ui.shifts.commands import ShiftCommands
from tmclean_gui.ui.start_page import StartPage


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.desk = Desk(self)
        self.page = ReviewPage(self.desk)
        self.settings, self.coverage = SettingsCommands(self, self.desk), CoverageNotices(self, self.desk)
        self.files = FileCommands(self, self.desk, self.page, self.settings)
        self.shifts = ShiftCommands(self, self.desk, self.page)
        self.review = ReviewCommands(self, self.desk, self.page)
        self.review.offer(self.shifts.re_pair)
        self.search = SearchCommands(self, self.desk, self.page)
        self.maintenance = MaintenanceCommands(self, self.desk, self.page)
        self.maintenance.result_wanted.connect(self.open_soon)
        self.exports = ExportCommands(self, self.desk, self.page)
        self.sensitivity, self.learning = Sensitivity(self.desk), Learning(self, self.desk, self.page)
        self.page.add_below_categories(self.sensitivity)
        self.learning.failed.connect(self.statusBar().showMessage)
        self.deep, self.help = DeepModelCommands(self), HelpCommands(self)
        for signal in (self.deep.installed, self.deep.removed):
            signal.connect(self.settings.bring_up_to_date)
        self.accepted = command(self, "Accepted fin&dings…", lambda: show_accepted(self, self.desk))
        self.start_page = StartPage(self.files.open, self.files.open_sample)
        self.progress = status.ScanProgress(self.desk)
        self.summary = plain.label()
        self._pages = QStackedWidget()
        self._pages.addWidget(self.start_page)
        self._pages.addWidget(self.page)
        self.setCentralWidget(self._pages)
        self.statusBar().addPermanentWidget(self.summary)
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.resize(self.screen().availableSize().boundedTo(QSize(1360, 860)) - QSize(10, 40))
        self._add_menus()
        self._add_toolbars()
        # The last two follow when the document is replaced.
        for signal in (self.desk.progressed, self.desk.changed, self.settings.shown, self.coverage.changed):
            signal.connect(self._describe)
        self.settings.show_state()

    def open_soon(self, paths: Sequence[Path]) -> None:
        """Not from inside the event that brought them: a drop would freeze the program that it came from."""
        QTimer.singleShot(0, self, lambda: attempt(self, lambda: self.files.open_paths(paths)))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _paths_in(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self.open_soon(_paths_in(event.mimeData()))

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(attempt(self, self.files.may_leave))
        if event.isAccepted():
            self.desk.put(None)

    def _add_menus(self) -> None:
        files, review, search = self.files, self.review, self.search
        leave = command(self, "&Quit", lambda: self.close() or None, QKeySequence.StandardKey.Quit)
        leave.setMenuRole(QAction.MenuRole.QuitRole)
        menus: dict[str, list[list[QAction]]] = {
            "&File": [
                [files.open, files.open_folder, files.open_sample],
                [files.reload, files.choose_encoding],
                [files.save, files.save_as, self.exports.export, files.report, review.report_changes],
                [files.close, leave],
            ],
            "&Edit": [
                [review.undo, review.redo],
                [search.find, search.replace],
                [review.edit, review.insert_tag],
                [review.segments.split, review.segments.join, review.segments.split_all],
                [self.settings.edit],
            ],
            "&View": [
                [search.overview],
                [search.filter, search.saved, search.sort, search.show_all],
                [review.pane.invisibles, review.pane.turn_context],
            ],
            "&Review": [
                [review.fixes[0], review.confirm, review.accept_first, review.reject, review.restore, review.add_word],
                [*review.group_actions, self.shifts.re_pair],
                [search.start_review, review.next, review.previous],
                [review.clean_up, self.accepted, self.learning.reset],
            ],
            "&Maintain": self.maintenance.sections,
            "&Tools": [
                [self.exports.terms, self.exports.audit],
                [self.deep.download, self.deep.from_folder, self.deep.remove],
            ],
            "&Help": [[self.help.manual], [self.help.error_log, self.help.data_folder], [self.help.about]],
        }
        for title, sections in menus.items():
            menu = self.menuBar().addMenu(title)
            menu.aboutToShow.connect(self.deep.refresh)
            for section in sections:
                menu.addActions(section)
                menu.addSeparator()

    def _add_toolbars(self) -> None:
        files, review, settings = self.files, self.review, self.settings
        tools = self.addToolBar("Tools")
        tools.setMovable(False)
        for section in ([files.open, files.save], [review.undo, review.redo], [review.clean_up]):
            tools.addActions(section)
            tools.addSeparator()
        tools.addWidget(caption(" &Profile: ", settings.chooser))
        tools.addWidget(settings.chooser)
        tools.addAction(settings.edit)
        tools.addWidget(self.progress)
        self.addToolBarBreak()
        self.addToolBar(settings.in_force)

    def _describe(self) -> None:
        document = self.desk.document
        self._pages.setCurrentWidget(self.page if document else self.start_page)
        self.setWindowTitle(f"{status.title_of(document)}[*] – TMClean" if document else "[*]TMClean")
        self.setWindowModified(bool(document and document.unsaved_files()))
        self.summary.setText(status.summary_of(document) if document else "")
        self.accepted.setEnabled(document is None or self.desk.can_decide)
        notices = status.notices_of(self.desk, self.files.reload, self.files.repair) if document else []
        self.page.notices.show_notices([*notices, *self.settings.notices(), *self.coverage.notices()])


def _paths_in(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
