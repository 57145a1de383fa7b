"""A scrolling list of headed rows, as the lower half of the pane has them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QPalette, QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QPushButton, QScrollArea, QWidget

from tmclean_gui.ui import plain
from tmclean_gui.ui.colours import tone
from tmclean_gui.ui.commands import shown_keys
from tmclean_gui.ui.review.typesetting import with_quotes_isolated

_SHORT_HEADING, _NARROWEST_TEXT = 7, 14
"""In heights of a line."""
_AT_THE_START = Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter


class _Row(NamedTuple):
    heading: QWidget | None
    content: QWidget
    aside: QWidget | None


class Rows(QScrollArea):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        # So that the arrow keys can scroll it, while a click leaves the focus where the keys decide.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setBackgroundRole(QPalette.ColorRole.Base)
        self._grid = QGridLayout()
        self._rows: list[_Row] = []
        self._is_stacked: bool | None = None

    @contextmanager
    def refilled(self, margin: int = 4) -> Iterator[None]:
        page = QWidget()
        self._grid, self._rows, self._is_stacked = QGridLayout(page), [], None
        self._grid.setContentsMargins(margin, 3, 4, 2)
        self._grid.setVerticalSpacing(3)
        yield
        # The click on one of the old page's buttons may still be under way.
        if old := self.takeWidget():
            old.deleteLater()
        self._arrange()
        self.setWidget(page)

    def add(self, heading: QWidget | str, content: QWidget, aside: QWidget | None = None) -> None:
        if isinstance(heading, str) and heading:
            heading = plain.label(heading, colour=tone("grey").ink)
        self._rows.append(_Row(heading if isinstance(heading, QWidget) else None, content, aside))

    def add_gap(self) -> None:
        self.add("", gap := QWidget())
        gap.setFixedHeight(3)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def _arrange(self) -> None:
        """Where the headings and the buttons would leave the text too little room, it goes below them."""
        grid, ends = self._grid, ([row.heading for row in self._rows], [row.aside for row in self._rows])
        taken = sum(max((part.sizeHint().width() for part in parts if part), default=0) for parts in ends)
        line = self.fontMetrics().height()
        is_stacked = taken > _SHORT_HEADING * line and self.width() - taken < _NARROWEST_TEXT * line
        if is_stacked == self._is_stacked:
            return
        self._is_stacked, at = is_stacked, 0
        while grid.takeAt(0):
            pass
        for heading, content, aside in self._rows:
            if heading:
                grid.addWidget(heading, at, 0, 1, 2 if is_stacked and not aside else 1, _AT_THE_START)
            if aside:
                grid.addWidget(aside, at, 2, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight)
            if is_stacked:
                at += bool(heading or aside)
                grid.addWidget(content, at, 0, 1, 3)
            else:
                grid.addWidget(content, at, 1, 1, 1 if aside else 2)
            at += 1
        grid.setColumnStretch(1, 1)
        grid.setRowStretch(2 * len(self._rows), 1)


def message(text: str) -> QWidget:
    made = plain.label(with_quotes_isolated(text), wrap=True)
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
    return shown_keys(QKeySequence(f"Ctrl+{number}"))
