"""The grid of one category's units."""

import numpy as np
from PySide6.QtCore import QItemSelection, QItemSelectionModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from tmclean_gui.ui.grid_model import Column, GridModel, Order
from tmclean_gui.ui.run_delegate import use_for_runs
from tmclean_gui.ui.translation import tr
from tmclean_gui.workspace.bulletin import Ids, distinct
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.search.query import Query
from tmclean_gui.workspace.search.scoring import Scores

_MOST_RESELECTED = 200


class Grid(QTableView):
    moved = Signal()
    """Another unit has become the current one."""
    order_chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.rows = GridModel()
        self.rows.setParent(self)
        self.when_empty = ""
        self.is_touched = False
        """She has begun to work in this document."""
        self._is_rearranging = False
        self.setModel(self.rows)
        self.setAccessibleName(tr("Units"))
        use_for_runs(self)
        header, digit = self.horizontalHeader(), self.fontMetrics().horizontalAdvance("0")
        for column, digits in {Column.NUMBER: 9, Column.FILE: 18, Column.LANGUAGE: 16, Column.PROBLEM: 28}.items():
            header.resizeSection(column, digits * digit)
        for column in (Column.SOURCE, Column.TARGET):
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
        header.resizeSection(Column.MATCH, 9 * digit)
        header.moveSection(Column.MATCH, Column.NUMBER + 1)
        header.hideSection(Column.MATCH)
        header.setSortIndicatorShown(True)
        header.setSortIndicatorClearable(True)
        self.show_order(Order())
        header.sectionClicked.connect(self._choose_order)

    @property
    def current_id(self) -> int | None:
        row = self.currentIndex().row()
        return int(self.rows.ids[row]) if 0 <= row < len(self.rows.ids) else None

    def selected_ids(self) -> Ids:
        # By ranges: a list of indexes would take seconds after Select All in a large memory.
        selection = self.selectionModel().selection()
        parts = [self.rows.ids[part.top() : part.bottom() + 1] for part in map(selection.at, range(selection.count()))]
        return distinct(np.concatenate([self.rows.ids[:0], *parts]))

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

    def show_order(self, order: Order) -> None:
        direction = Qt.SortOrder.DescendingOrder if order.is_descending else Qt.SortOrder.AscendingOrder
        self.horizontalHeader().setSortIndicator(-1 if order.column is None else order.column, direction)

    def show_search(self, query: Query, scores: Scores | None) -> None:
        self.rows.query, self.rows.scores = query, scores
        self.setColumnHidden(Column.MATCH, not query.is_ranked)

    def show_ids(self, document: Document | None, ids: Ids) -> None:
        self.is_touched &= document is self.rows.document
        self.rows.reset(document, ids)
        if len(ids):
            self.go_to(0)
        else:
            self.moved.emit()

    def update_ids(self, ids: Ids) -> None:
        """The rows may have been added to or reordered; her selection stays on the same units."""
        if ids is self.rows.ids:
            self.rows.update(ids)
            return
        before, current, selected = self.rows.ids, self.current_id, self.selected_ids()
        self._is_rearranging = True
        self.rows.update(ids)
        if len(ids) and not np.array_equal(before, ids[: len(before)]):
            self.go_to(self.row_of(current) or 0)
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

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.is_touched = True
        super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.is_touched = True
        super().mousePressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.is_touched = True
        super().wheelEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """Off: Qt would read every row of the memory to answer one keystroke."""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not len(self.rows.ids):
            with QPainter(self.viewport()) as painter:
                painter.setPen(self.palette().placeholderText().color())
                painter.drawText(self.viewport().rect(), Qt.AlignmentFlag.AlignCenter, self.when_empty)

    def _choose_order(self) -> None:
        header = self.horizontalHeader()
        column, is_descending = (
            header.sortIndicatorSection(),
            header.sortIndicatorOrder() is Qt.SortOrder.DescendingOrder,
        )
        self.order_chosen.emit(Order(Column(column), is_descending) if column >= 0 else Order())
