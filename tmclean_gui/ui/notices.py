"""Lines above the grid for what she must know about the whole document."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QHBoxLayout, QToolButton, QVBoxLayout, QWidget

from tmclean_gui.ui import plain
from tmclean_gui.ui.surfaces import Sign


class Notice(NamedTuple):
    text: str
    remedy: QAction | None = None
    setting: QAction | None = None
    """Leads to where its cause can be removed."""


class Notices(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.shown: Sequence[Notice] = []
        self._lines: list[QWidget] = []
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(1)

    def show_notices(self, notices: Sequence[Notice]) -> None:
        if notices == self.shown:
            return
        for line in self._lines:
            line.hide()
            line.deleteLater()
        self.shown, self._lines = notices, [NoticeLine(notice) for notice in notices]
        for line in self._lines:
            self._layout.addWidget(line)


class NoticeLine(QFrame):
    def __init__(self, notice: Notice) -> None:
        super().__init__()
        layout = QHBoxLayout(self)
        layout.setContentsMargins(10, 2, 6, 2)
        layout.addWidget(Sign("note", "amber"))
        layout.addWidget(plain.label(notice.text, wrap=True), 1)
        for action in filter(None, (notice.setting, notice.remedy)):
            button = QToolButton()
            button.setText(action.iconText())
            button.setAccessibleDescription(notice.text)
            button.clicked.connect(action.trigger)
            layout.addWidget(button)
