"""The Help menu's commands."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow

from tmclean_gui.ui.commands import command
from tmclean_gui.ui.error_dialog import LogDialog, show_data_folder
from tmclean_gui.ui.translation import tr

if TYPE_CHECKING:
    from tmclean_gui.ui.manual import ManualWindow


class HelpCommands(QObject):
    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        self.manual_window: ManualWindow | None = None
        make = partial(command, window)
        self.manual = make(tr("&Manual"), self.show_manual, QKeySequence.StandardKey.HelpContents, "F1")
        self.shortcuts = make(tr("&Keyboard shortcuts"), self._show_shortcuts, "Ctrl+/")
        self.error_log = make(tr("&Error log…"), lambda: LogDialog(window, tr("Errors so far")).exec())
        self.data_folder = make(
            tr("Show the &data folder"), show_data_folder, tip=tr("It has your decisions, your settings and the log")
        )
        self.about = make(tr("&About TMClean"), self._show_about)
        self.about.setMenuRole(QAction.MenuRole.AboutRole)

    def show_manual(self, page: str = "") -> None:
        """`page` is as in a link, such as `checks.md#number`."""
        from tmclean_gui.ui.manual import ManualWindow

        self.manual_window = self.manual_window or ManualWindow(self._window)
        self.manual_window.present(page)

    def _show_shortcuts(self) -> None:
        from tmclean_gui.ui.shortcut_sheet import ShortcutSheet

        sheet = ShortcutSheet(self._window)
        sheet.exec()
        sheet.deleteLater()

    def _show_about(self) -> None:
        from tmclean_gui.ui.about import AboutDialog

        AboutDialog(self._window).exec()
