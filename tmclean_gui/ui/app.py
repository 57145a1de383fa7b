"""Starts the window."""

import gc
import sys
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from tmclean_gui.ui import plain
from tmclean_gui.ui.main_window import MainWindow
from tmclean_gui.ui.start_page import ICON
from tmclean_gui.workspace.crash_log import unexpected


class Application(QApplication):
    def __init__(self) -> None:
        super().__init__(sys.argv[:1])
        self.setApplicationName("TMClean")
        self.setWindowIcon(QIcon(str(ICON)))
        self.window: MainWindow | None = None
        self._is_showing_error = False
        # Python's collector runs on whichever thread sets it off, and a Qt object freed there crashes the program.
        gc.disable()
        gc.freeze()
        self._collector = QTimer(self, interval=1000)
        self._collector.timeout.connect(_collect_garbage)
        self._collector.start()
        sys.excepthook = self._show_error

    def event(self, event: QEvent) -> bool:
        # On macOS, files from the Finder come this way and not as arguments.
        if isinstance(event, QFileOpenEvent) and self.window:
            self.window.open_soon([Path(event.file())])
            return True
        return super().event(event)

    def _show_error(self, _kind: type[BaseException], error: BaseException, _trace: TracebackType | None) -> None:
        message = unexpected(error)
        if not self._is_showing_error:
            self._is_showing_error = True
            plain.warn(self.window, f"{message} Your decisions so far are stored.")
            self._is_showing_error = False


def run_window(arguments: list[str]) -> int:
    application = Application()
    window = application.window = MainWindow()
    window.show()
    if arguments:
        window.open_soon([Path(argument).absolute() for argument in arguments])
    return application.exec()


def _collect_garbage() -> None:
    due = [count > threshold for count, threshold in zip(gc.get_count(), gc.get_threshold(), strict=True)]
    if due[0]:
        gc.collect(2 if due[1] and due[2] else int(due[1]))
