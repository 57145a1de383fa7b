"""Starts the window."""

import sys
import threading
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from tmclean_gui.errors import UserError
from tmclean_gui.ui.error_dialog import show_problem
from tmclean_gui.ui.icons import ICON
from tmclean_gui.ui.interpreter import keep_responsive
from tmclean_gui.ui.main_window import MainWindow
from tmclean_gui.ui.translation import translate_qt
from tmclean_gui.workspace.crash_log import log_hard_crashes, unexpected
from tmclean_gui.workspace.progress import Cancelled

_DROP_MILLISECONDS = 100


class Application(QApplication):
    _failed = Signal(object)

    def __init__(self) -> None:
        super().__init__(sys.argv[:1])
        self.setApplicationName("TMClean")
        self.setDesktopFileName("tmclean")
        translate_qt(self)
        self.setWindowIcon(QIcon(str(ICON)))
        self.window: MainWindow | None = None
        self._arrived: list[Path] = []
        self._opener = QTimer(self, singleShot=True, interval=_DROP_MILLISECONDS)
        self._opener.timeout.connect(self._open_arrived)
        keep_responsive(self)
        self._is_showing_error = False
        # Queued, since the error may be in another thread, or in the middle of painting.
        self._failed.connect(self._show_error, Qt.ConnectionType.QueuedConnection)
        sys.excepthook = lambda _kind, error, _trace: self._take_error(error)
        threading.excepthook = lambda failure: self._take_error(failure.exc_value)

    def event(self, event: QEvent) -> bool:
        # On macOS, files from the Finder come this way, one by one. So do the arguments, once more.
        if isinstance(event, QFileOpenEvent):
            if event.file() not in sys.argv:
                self._arrived.append(Path(event.file()))
                self._opener.start()
            return True
        return super().event(event)

    def _open_arrived(self) -> None:
        if self.window:
            self.window.open_soon(self._arrived)
            self._arrived = []

    def _take_error(self, error: BaseException | None) -> None:
        if error is not None and not isinstance(error, Cancelled | KeyboardInterrupt | SystemExit):
            problem = error if isinstance(error, UserError) else unexpected(error)
            if not self._is_showing_error:
                self._is_showing_error = True
                self._failed.emit(problem)

    def _show_error(self, problem: UserError) -> None:
        try:
            show_problem(self.activeModalWidget() or self.window, problem)
        finally:
            self._is_showing_error = False


def run_window(arguments: list[str]) -> int:
    log_hard_crashes()
    application = Application()
    try:
        window = application.window = MainWindow()
    except Exception as error:
        # Without a console, the program would otherwise just fail to appear.
        show_problem(None, error if isinstance(error, UserError) else unexpected(error))
        return 1
    window.show()
    if arguments:
        window.open_soon([Path(argument).absolute() for argument in arguments])
    return application.exec()
