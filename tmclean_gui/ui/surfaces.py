"""Parts that give a page its shape, and follow the theme and the text size."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QGuiApplication, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLabel, QSizePolicy, QVBoxLayout, QWidget

from tmclean_gui.ui.colours import tone
from tmclean_gui.ui.icons import drawn, icon_size


class Card(QFrame):
    def __init__(self, *parts: QWidget, margin: int = 4) -> None:
        super().__init__()
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(margin, margin, margin, margin)
        self.column.setSpacing(2)
        for part in parts:
            self.column.addWidget(part)


class Heading(QLabel):
    def __init__(self, text: str, scale: float) -> None:
        super().__init__(wordWrap=True)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self._scale = scale
        self.follow_text_size()

    def follow_text_size(self) -> None:
        font = QGuiApplication.font()
        font.setPointSizeF(font.pointSizeF() * self._scale)
        font.setBold(True)
        self.setFont(font)


class Sign(QWidget):
    """An icon beside a text that says the same. `scale` is in lines of text."""

    def __init__(self, name: str, tone_name: str, scale: float = 1) -> None:
        super().__init__()
        self._name, self._tone_name, self._scale = name, tone_name, scale
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return icon_size() * self._scale

    def paintEvent(self, event: QPaintEvent) -> None:
        picture = drawn(self._name, tone(self._tone_name).ink, round(self.width() * self.devicePixelRatioF()))
        with QPainter(self) as painter:
            painter.drawPixmap(self.rect(), picture)


def set_state(widget: QWidget, name: str, is_on: bool) -> None:
    """A state that the style sheet draws."""
    if bool(widget.property(name)) != is_on:
        widget.setProperty(name, is_on)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        widget.update()
