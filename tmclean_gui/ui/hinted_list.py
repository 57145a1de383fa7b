"""A list that says what belongs in it while it is empty."""

from PySide6.QtCore import QMargins, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QListWidget

_AROUND_THE_HINT = QMargins(16, 0, 16, 0)


class HintedList(QListWidget):
    def __init__(self, hint: str) -> None:
        super().__init__()
        self.setAccessibleDescription(hint)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.count() and self.isEnabled():
            with QPainter(self.viewport()) as painter:
                painter.setPen(self.palette().placeholderText().color())
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.viewport().rect() - _AROUND_THE_HINT, flags, self.accessibleDescription())
