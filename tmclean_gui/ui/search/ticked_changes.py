"""A table of changes with a box to tick in each row."""

from collections.abc import Mapping

import numpy as np
from PySide6.QtCore import QIdentityProxyModel, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from tmclean_gui.ui.changes_table import ChangesTable, Proposed
from tmclean_gui.ui.run_delegate import use_for_runs
from tmclean_gui.ui.table_model import Index
from tmclean_gui.workspace.bulletin import Ids, ids_of
from tmclean_gui.workspace.decision import Decision
from tmclean_gui.workspace.document import Document

_REASON = 3


class _Boxes(QIdentityProxyModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.ticks = np.zeros(0, np.bool_)

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsUserCheckable if index.column() == 0 else flags

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role == Qt.ItemDataRole.CheckStateRole and index.column() == 0:
            return Qt.CheckState.Checked if self.ticks[index.row()] else Qt.CheckState.Unchecked
        return self.sourceModel().data(self.mapToSource(index), role)

    def setData(self, index: Index, value: object, role: int = Qt.ItemDataRole.EditRole) -> bool:
        if role == Qt.ItemDataRole.CheckStateRole:
            self.tick(slice(index.row(), index.row() + 1), Qt.CheckState(value) is Qt.CheckState.Checked)
        return role == Qt.ItemDataRole.CheckStateRole

    def tick(self, rows: slice, is_ticked: bool) -> None:
        if changed := range(len(self.ticks))[rows]:
            self.ticks[rows] = is_ticked
            self.dataChanged.emit(self.index(changed[0], 0), self.index(changed[-1], 0))


class TickedChanges(ChangesTable):
    ticked = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._ids = ids_of(())
        self._boxes = _Boxes(self)
        self._boxes.setSourceModel(self.changes)
        layout = self.horizontalHeader().saveState()
        self.setModel(self._boxes)
        use_for_runs(self)
        self.horizontalHeader().restoreState(layout)
        self.setColumnWidth(0, self.columnWidth(0) + 2 * self.fontMetrics().height())
        self.setColumnHidden(_REASON, True)
        for signal in (self._boxes.dataChanged, self._boxes.modelReset):
            signal.connect(self.ticked)

    def show_decisions(self, decisions: Mapping[int, Decision]) -> None:
        self._ids, self._boxes.ticks = ids_of(decisions), np.ones(len(decisions), np.bool_)
        self.changes.show_ids(list(decisions), lambda pair_id: Proposed(decisions[pair_id], ""))

    def ticked_ids(self) -> Ids:
        return self._ids[self._boxes.ticks]

    def tick_all(self, is_ticked: bool) -> None:
        self._boxes.tick(slice(None), is_ticked)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Space or (row := self.currentIndex().row()) < 0:
            super().keyPressEvent(event)
            return
        is_ticked, selection = not self._boxes.ticks[row], self.selectionModel().selection()
        parts = [slice(part.top(), part.bottom() + 1) for part in map(selection.at, range(selection.count()))]
        for rows in parts or [slice(row, row + 1)]:
            self._boxes.tick(rows, is_ticked)

    def keyboardSearch(self, search: str) -> None:
        """Off: Qt would read every row to answer one keystroke."""
