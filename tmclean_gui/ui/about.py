"""About TMClean: its version, and the licences of all that it is made of."""

from bisect import bisect

from PySide6.QtCore import Qt, QTimer, qVersion
from PySide6.QtGui import QIcon, QTextDocument
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QGridLayout, QListWidget, QTextEdit, QWidget

from tmclean_gui import __version__
from tmclean_gui.ui import plain
from tmclean_gui.ui.forms import caption, fit
from tmclean_gui.ui.icons import ICON
from tmclean_gui.ui.licences import Part, parts
from tmclean_gui.ui.translation import tr
from tmclean_gui.workspace.crash_log import system_description


class AboutDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("About TMClean"))
        picture = plain.label()
        picture.setPixmap(QIcon(str(ICON)).pixmap(80, 80))
        lines = (
            tr("Cleans translation memories and runs translation QA, offline."),
            tr("Free software under the GNU General Public License, version 3 or later, with no warranty."),
            f"{system_description()}, Qt {qVersion()}",
        )
        description = plain.label("\n".join(lines), wrap=True)
        description.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.names, self.licence = QListWidget(), QTextEdit(readOnly=True, tabChangesFocus=True)
        self.names.setAccessibleName(tr("Parts of TMClean"))
        self.licence.setAccessibleName(tr("Licence"))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        layout = QGridLayout(self)
        layout.addWidget(picture, 0, 0, 2, 1, Qt.AlignmentFlag.AlignCenter)
        layout.addWidget(plain.label(f"TMClean {__version__}", bold=True), 0, 1)
        layout.addWidget(description, 1, 1)
        layout.addWidget(caption(tr("&Licences:"), self.names), 2, 0)
        layout.addWidget(self.names, 3, 0)
        layout.addWidget(self.licence, 3, 1)
        layout.addWidget(buttons, 4, 0, 1, 2)
        layout.setColumnStretch(1, 1)
        fit(self, 960, 600)
        self._listed: list[Part] = []
        self._unlisted = parts()
        self.names.currentRowChanged.connect(self._show_licence)
        self._lister = QTimer(self)
        self._lister.timeout.connect(self._list_next)
        self._lister.start(0)
        self.finished.connect(self.deleteLater)

    def _list_next(self) -> None:
        if (part := next(self._unlisted, None)) is None:
            self._lister.stop()
            return
        row = bisect(self._listed, _place_of(part), key=_place_of)
        self._listed.insert(row, part)
        self.names.insertItem(row, part.name)
        if self.names.currentRow() < 0:
            self.names.setCurrentRow(0)

    def _show_licence(self, row: int) -> None:
        self.licence.setDocument(document := QTextDocument(self.licence))
        if row >= 0:
            part = self._listed[row]
            (document.setMarkdown if part.is_markdown else document.setPlainText)(part.licence())


def _place_of(part: Part) -> str:
    return part.name.lower() if part.is_library else ""
