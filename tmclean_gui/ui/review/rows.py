"""A scrolling list of headed rows, as the lower half of the pane has them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QPushButton, QScrollArea, QWidget

from tmclean_gui.ui import plain
from tmclean_gui.ui.colours import tone


class Rows(QScrollArea):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        # So that the arrow keys can scroll it, while a click leaves the focus where the keys decide.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._rows = QGridLayout()

    @contextmanager
    def refilled(self, margin: int = 0) -> Iterator[None]:
        page = QWidget()
        self._rows = QGridLayout(page)
        self._rows.setContentsMargins(margin, 3, 4, 2)
        self._rows.setVerticalSpacing(3)
        self._rows.setColumnStretch(1, 1)
        yield
        self._rows.setRowStretch(self._rows.rowCount(), 1)
        # The click on one of the old page's buttons may still be under way.
        if old := self.takeWidget():
            old.deleteLater()
        self.setWidget(page)

    def add(self, heading: QWidget | str, content: QWidget, aside: QWidget | None = None) -> None:
        row = self._rows.rowCount()
        if isinstance(heading, str):
            heading = plain.label(heading, colour=tone("grey").ink)
        self._rows.addWidget(heading, row, 0)
        self._rows.addWidget(content, row, 1, 1, 1 if aside else 2)
        if aside:
            self._rows.addWidget(aside, row, 2, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight)

    def add_gap(self) -> None:
        self._rows.setRowMinimumHeight(self._rows.rowCount(), 6)


def message(text: str) -> QWidget:
    made = plain.label(text, wrap=True)
    made.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    # Or one long word would widen the list beyond the pane.
    made.setMinimumWidth(60)
    return made


def small_button(text: str, run: Callable[[], object], tip: str = "") -> QPushButton:
    button = QPushButton(text)
    button.setToolTip(plain.tooltip(tip))
    button.clicked.connect(lambda: run())
    return button


def side_by_side(*parts: QWidget) -> QWidget:
    layout = QHBoxLayout(row := QWidget())
    layout.setContentsMargins(0, 0, 0, 0)
    for part in parts:
        layout.addWidget(part)
    return row


def keys_for(number: int) -> str:
    return QKeySequence(f"Ctrl+{number}").toString(QKeySequence.SequenceFormat.NativeText)
