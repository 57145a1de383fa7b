"""The order that she has chosen by a column's title."""

import numpy as np
from PySide6.QtCore import QObject, Signal

from tmclean_gui.text.edit import Role
from tmclean_gui.ui.desk import Desk
from tmclean_gui.ui.grid_model import SIDES, Column, Order
from tmclean_gui.ui.live_job import LiveJob
from tmclean_gui.ui.search.preparation import Preparation
from tmclean_gui.workspace.bulletin import Ids
from tmclean_gui.workspace.progress import Work
from tmclean_gui.workspace.search import sorting

_MOST_IN_A_THREAD = 20_000
_BY_THE_DIGEST = (Column.LANGUAGE, *SIDES)


class Sorter(QObject):
    asked = Signal()
    sorted = Signal()
    progressed = Signal()
    failed = Signal(str)

    def __init__(self, parent: QObject, desk: Desk, preparation: Preparation) -> None:
        super().__init__(parent)
        self._desk, self._preparation = desk, preparation
        self.order = Order()
        self.is_running, self.share = False, 0.0
        self._all_in_order: Ids | None = None
        self._job = LiveJob(self, self._finish)
        self._job.progressed.connect(self._follow)
        self._job.failed.connect(self._fail)
        preparation.ended.connect(self._follow_preparation)

    def ask(self, order: Order) -> None:
        is_reversal, self.order = order.column == self.order.column, order
        self.asked.emit()
        if is_reversal and self._all_in_order is not None:
            self.sorted.emit()
        else:
            self._start()

    def stop(self) -> None:
        if self.is_running:
            self.ask(Order())

    def arranged(self, ids: Ids) -> Ids:
        document = self._desk.open_document
        if self._all_in_order is not None:
            ids = sorting.in_order(ids, self._all_in_order)
        elif self.order.column is Column.NUMBER:
            ids = np.sort(ids)
        elif self.order.column is Column.FILE:
            ids = sorting.by_keys(np.sort(ids), sorting.file_keys(document))
        elif self.order.column is Column.PROBLEM:
            ids = sorting.by_keys(ids, sorting.problem_keys(document.index))
        return ids[::-1] if self.order.is_descending and not self.is_running else ids

    def _start(self) -> None:
        self._job.cancel()
        if not (self._desk.document and self.order.column in _BY_THE_DIGEST):
            self._finish(None)
            return
        self._all_in_order, self.is_running, self.share = None, True, 0
        if self._preparation.is_ready:
            size = self._desk.open_document.index.size
            self._job.request(self._work, size if self.order.column in SIDES and size > _MOST_IN_A_THREAD else 0)
        else:
            self._preparation.want()
        self.progressed.emit()

    def _work(self) -> Work[Ids]:
        document = self._desk.open_document
        if self.order.column is Column.LANGUAGE:
            return sorting.language_order_work(document)
        return sorting.text_order_work(document, Role.SOURCE if self.order.column is Column.SOURCE else Role.TARGET)

    def _follow_preparation(self) -> None:
        if self.is_running and self._preparation.problem:
            self._fail(self._preparation.problem)
        elif self.is_running:
            self._start()

    def _follow(self, share: float) -> None:
        self.share = share
        self.progressed.emit()

    def _fail(self, problem: str) -> None:
        self.stop()
        self.failed.emit(problem)

    def _finish(self, all_in_order: Ids | None) -> None:
        self._all_in_order, self.is_running = all_in_order, False
        self.sorted.emit()
