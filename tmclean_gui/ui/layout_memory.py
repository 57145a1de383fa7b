"""Brings back the window's size, its splitters and the grid's columns."""

from PySide6.QtCore import QByteArray, QSize
from PySide6.QtWidgets import QHeaderView, QSplitter, QWidget

from tmclean_gui.ui.grid_model import Column
from tmclean_gui.workspace.window_state import WindowState, load_state, remember

_USUAL_SIZE, _FRAME = QSize(1360, 860), QSize(10, 40)
_NARROWEST = 20
_ACROSS = "categories and units"  # Not translated: a splitter's name.


class LayoutMemory:
    def __init__(self, window: QWidget, header: QHeaderView, percent: int) -> None:
        """It takes the layout that the window has now, at that text size, for the usual one."""
        self._window, self._header = window, header
        self._splitters = {one.objectName(): one for one in window.findChildren(QSplitter) if one.objectName()}
        self._usual, self._usual_percent = (
            WindowState(splitters=self._splitter_states(), columns=self._widths()),
            percent,
        )

    def restore(self, state: WindowState) -> None:
        # Qt moves a window back into sight whose screen is gone.
        if not self._window.restoreGeometry(_decoded(state.geometry)):
            self._window.resize(self._window.screen().availableSize().boundedTo(_USUAL_SIZE) - _FRAME)
        self._arrange(state)

    def store(self) -> None:
        geometry, columns = _encoded(self._window.saveGeometry()), {**load_state().columns, **self._widths()}
        remember(geometry=geometry, splitters=self._splitter_states(), columns=columns)

    def reset(self, percent: int) -> None:
        self._arrange(self._usual)
        self.scale(percent / self._usual_percent)
        remember(splitters={}, columns={})

    def scale(self, factor: float) -> None:
        """Keeps the columns and the categories as wide as their text needs."""
        if (across := self._splitters[_ACROSS]).isVisible():
            side, rest = across.sizes()
            across.setSizes([round(side * factor), rest + side - round(side * factor)])
        self._arrange(WindowState(columns={name: round(width * factor) for name, width in self._widths().items()}))

    def _arrange(self, state: WindowState) -> None:
        for name, splitter in self._splitters.items():
            splitter.restoreState(_decoded(state.splitters.get(name, "")))
        widest = self._window.screen().availableSize().width() // 2
        for column in Column:
            if _NARROWEST <= (width := state.columns.get(column.name.lower(), 0)) <= widest:
                self._header.resizeSection(column, width)

    def _splitter_states(self) -> dict[str, str]:
        return {name: _encoded(splitter.saveState()) for name, splitter in self._splitters.items()}

    def _widths(self) -> dict[str, int]:
        """Of the columns that she can drag. A hidden one has none."""
        header = self._header
        return {
            column.name.lower(): header.sectionSize(column)
            for column in Column
            if header.sectionResizeMode(column) is QHeaderView.ResizeMode.Interactive and header.sectionSize(column)
        }


def _encoded(state: QByteArray) -> str:
    return bytes(state.toBase64().data()).decode()


def _decoded(text: str) -> QByteArray:
    return QByteArray.fromBase64(text.encode("ascii", "ignore"))
