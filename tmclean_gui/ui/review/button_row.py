"""The pane's buttons, on as many lines as the width demands."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from tmclean_gui.ui import plain
from tmclean_gui.ui.colours import tone
from tmclean_gui.ui.commands import keys_of, shown_keys
from tmclean_gui.ui.icons import wear

_GAP = 6


class ButtonRow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.buttons: dict[QAction, QPushButton] = {}
        self.remark = plain.label(colour=tone("grey").ink)
        self.remark.setParent(self)
        self._shown: list[QPushButton] = []
        self._remark, self._height = "", 0
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def give_icon(self, action: QAction, name: str, colour: str) -> None:
        wear(self._button(action), name, colour)

    def show_buttons(self, shown: Sequence[QAction]) -> None:
        """In that order."""
        self._shown = list(map(self._button, shown))
        for action, button in self.buttons.items():
            button.setVisible(action in shown)
        for action, button in zip(shown, self._shown, strict=True):
            keys = shown_keys(*keys_of(action)[:1])
            button.setText(action.iconText())
            button.setToolTip(plain.tooltip(f"{action.statusTip()} ({keys})" if keys else action.statusTip()))
            button.setEnabled(action.isEnabled())
        self.arrange()

    def show_remark(self, text: str) -> None:
        """It takes the room that the buttons leave."""
        self._remark = text
        self.arrange()

    def arrange(self) -> None:
        line = max((button.sizeHint().height() for button in self._shown), default=0)
        left = top = 0
        for button in self._shown:
            width = button.sizeHint().width()
            if left and left + width > self.width():
                left, top = 0, top + line + _GAP
            button.setGeometry(left, top, width, line)
            left += width + _GAP
        room = max(0, self.width() - left - _GAP)
        self.remark.setGeometry(left + _GAP, top, room, line)
        self.remark.setText(self.fontMetrics().elidedText(self._remark, Qt.TextElideMode.ElideRight, room))
        if self._height != top + line:
            self._height = top + line
            self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(0, self._height)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def _button(self, action: QAction) -> QPushButton:
        if action not in self.buttons:
            self.buttons[action] = button = QPushButton(self)
            # Focus stays in the grid or the editor, where the keys work.
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.clicked.connect(action.trigger)
        return self.buttons[action]
