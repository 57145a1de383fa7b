"""What she sees of an unexpected error: what it means for her, and the log to send."""

from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices, QFontDatabase, QGuiApplication, QTextCursor
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QPlainTextEdit, QVBoxLayout, QWidget

from tmclean_gui.errors import UserError, naming
from tmclean_gui.ui import plain
from tmclean_gui.ui.translation import tr
from tmclean_gui.workspace import crash_log
from tmclean_gui.workspace.home import home


class LogDialog(QDialog):
    """Shows the whole of what she would send, so that she can see that none of her text is in it."""

    def __init__(self, parent: QWidget | None, heading: str) -> None:
        super().__init__(parent)
        self.setWindowTitle("TMClean")
        self.log = QPlainTextEdit(crash_log.logged(), readOnly=True, tabChangesFocus=True)
        self.log.setAccessibleName(tr("Error log"))
        self.log.setPlaceholderText(tr("The log is empty."))
        self.log.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.log.moveCursor(QTextCursor.MoveOperation.End)
        advice = tr("To report a fault, send this log and say what you were doing. It holds no text from your files.")
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        role = QDialogButtonBox.ButtonRole.ActionRole
        self.copy, self.save = buttons.addButton(tr("C&opy the log"), role), buttons.addButton(tr("&Save as…"), role)
        for button, run in ((self.copy, self._copy), (self.save, self._save)):
            button.clicked.connect(run)
            button.setEnabled(bool(self.log.toPlainText()))
        layout = QVBoxLayout(self)
        for part in (plain.label(heading, wrap=True, bold=True), plain.label(advice, wrap=True), self.log, buttons):
            layout.addWidget(part)
        close = buttons.button(QDialogButtonBox.StandardButton.Close)
        close.setDefault(True)
        close.setFocus()
        self.resize(680, 400)
        self.finished.connect(self.deleteLater)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.log.toPlainText())

    def _save(self) -> None:
        name, _ = QFileDialog.getSaveFileName(self, tr("Save the log"), str(Path.home() / "TMClean errors.txt"))
        if name:
            try:
                with naming(path := Path(name)):
                    path.write_text(self.log.toPlainText(), encoding="utf-8")
            except UserError as problem:
                plain.warn(self, problem)


def show_problem(parent: QWidget | None, problem: UserError) -> None:
    """One that she can mend gets its own message, and one of TMClean's own gets the log."""
    if isinstance(problem, crash_log.UnexpectedError):
        heading = tr("TMClean met an unexpected error, and could not finish that. Your decisions so far are stored.")
        LogDialog(parent, heading).exec()
    else:
        plain.warn(parent, problem)


def show_data_folder() -> None:
    if not QDesktopServices.openUrl(QUrl.fromLocalFile(str(home()))):
        raise UserError(tr("No program would show the folder. It is {folder}.").format(folder=home()))
