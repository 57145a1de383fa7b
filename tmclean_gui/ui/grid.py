"""The grid of one category's units."""

import numpy as np
from PySide6.QtCore import QItemSelection, QItemSelectionModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from tmclean_gui.ui.grid_model import Column, GridModel
from tmclean_gui.ui.run_delegate import use_for_runs
from tmclean_gui.workspace.bulletin import Ids
from tmclean_gui.workspace.document import Document

_MOST_RESELECTED = 200


class Grid(QTableView):
    moved = Signal()
    """Another unit has become the current one."""

    def __init__(self) -> None:
        super().__init__()
        self.rows = GridModel()
        self.rows.setParent(self)
        self.when_empty = ""
        self._is_rearranging = False
        self.setModel(self.rows)
        self.setAccessibleName("Units")
        use_for_runs(self)
        header, digit = self.horizontalHeader(), self.fontMetrics().horizontalAdvance("0")
        for column, digits in {Column.NUMBER: 9, Column.FILE: 18, Column.LANGUAGE: 16, Column.PROBLEM: 28}.items():
            header.resizeSection(column, digits * digit)
        for column in (Column.SOURCE, Column.TARGET):
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)

    @property
    def current_id(self) -> int | None:
        row = self.currentIndex().row()
        return int(self.rows.ids[row]) if 0 <= row < len(self.rows.ids) else None

    def selected_ids(self) -> Ids:
        # By ranges: a list of indexes would take seconds after Select All in a large memory.
        selection = self.selectionModel().selection()
        parts = [self.rows.ids[part.top() : part.bottom() + 1] for part in map(selection.at, range(selection.count()))]
        return np.unique(np.concatenate(parts)) if parts else self.rows.ids[:0]

    def row_of(self, pair_id: int | None) -> int | None:
        rows = np.flatnonzero(self.rows.ids == pair_id)
        return int(rows[0]) if len(rows) else None

    def go_to(self, row: int) -> None:
        flags = QItemSelectionModel.SelectionFlag.ClearAndSelect | QItemSelectionModel.SelectionFlag.Rows
        self.selectionModel().setCurrentIndex(self.rows.index(row, Column.TARGET), flags)

    def select_ids(self, ids: Ids) -> None:
        """Those that are in the grid. Qt is slow with thousands of scattered rows: show only those first."""
        rows = np.flatnonzero(np.isin(self.rows.ids, ids))
        if not len(rows):
            return
        if self.currentIndex().row() not in rows:
            self.go_to(int(rows[0]))
        selection = QItemSelection()
        for run in np.split(rows, np.flatnonzero(np.diff(rows) > 1) + 1):
            selection.select(self.rows.index(int(run[0]), 0), self.rows.index(int(run[-1]), len(Column) - 1))
        self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)

    def show_ids(self, document: Document | None, ids: Ids) -> None:
        self.rows.reset(document, ids)
        if len(ids):
            self.go_to(0)
        else:
            self.moved.emit()

    def update_ids(self, ids: Ids) -> None:
        """The rows may have been added to or reordered; her selection stays on the same units."""
        before, current, selected = self.rows.ids, self.current_id, self.selected_ids()
        self._is_rearranging = True
        self.rows.update(ids)
        if not np.array_equal(before, ids[: len(before)]) and (row := self.row_of(current)) is not None:
            self.go_to(row)
            if 1 < len(selected) <= _MOST_RESELECTED:
                self.select_ids(selected)
        if self.current_id is None and len(ids):
            self.go_to(0)
        self._is_rearranging = False
        if self.current_id != current:
            self.moved.emit()

    def currentChanged(
        self, current: QModelIndex | QPersistentModelIndex, previous: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().currentChanged(current, previous)
        if current.row() != previous.row() and not self._is_rearranging:
            self.moved.emit()

    def keyboardSearch(self, search: str) -> None:
        """Off: Qt would read every row of the memory to answer one keystroke."""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not len(self.rows.ids):
            with QPainter(self.viewport()) as painter:
                painter.setPen(self.palette().placeholderText().color())
                painter.drawText(self.viewport().rect(), Qt.AlignmentFlag.AlignCenter, self.when_empty)
