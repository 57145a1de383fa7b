"""The files that an operation reads."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QListWidgetItem, QVBoxLayout, QWidget

from tmclean_gui.formats.sources import FILE_FILTERS, find_sources
from tmclean_gui.maintenance.operations.inputs import Input
from tmclean_gui.ui import plain
from tmclean_gui.ui.commands import attempt
from tmclean_gui.ui.forms import button, caption, files_to_read, paths_in, row
from tmclean_gui.ui.hinted_list import HintedList
from tmclean_gui.ui.table_columns import with_columns
from tmclean_gui.ui.translation import tr
from tmclean_gui.ui.waiting import result_of
from tmclean_gui.workspace.jobs import Job


class InputList(QWidget):
    changed = Signal()

    def __init__(self, title: str, inputs: Sequence[Input], takes_one: bool = False) -> None:
        super().__init__()
        self.inputs, self._takes_one = list(inputs), takes_one
        self.files = HintedList(
            tr("Drop a file here, or choose one.") if takes_one else tr("Drop files here, or add them.")
        )
        self.files.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.files.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.files.setFixedHeight((3 if takes_one else 8) * self.fontMetrics().height() + 4)
        self.add = button(self, tr("C&hoose…") if takes_one else tr("&Add files…"), self._add)
        self.remove, self.up = button(self, tr("Remo&ve"), self._remove), button(self, tr("Move &up"), self._move_up)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(caption(title, self.files))
        layout.addWidget(self.files)
        layout.addLayout(row(self.add) if takes_one else row(self.add, self.remove, self.up))
        self.files.currentRowChanged.connect(self._enable)
        self.setAcceptDrops(True)
        self._show(0)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if paths_in(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        # Not from inside the drop, which would freeze the program that it came from.
        QTimer.singleShot(0, self, partial(attempt, self, partial(self.take, paths_in(event.mimeData()))))

    def _add(self) -> None:
        name_filter = tr("All supported files") + f" ({' '.join(FILE_FILTERS[0][1])})"
        near = self.inputs[-1].path if self.inputs else None
        if paths := files_to_read(self, tr("Choose files"), name_filter, near):
            self.take(paths)

    def take(self, paths: Sequence[Path]) -> None:
        sources = result_of(Job.in_thread(lambda _: find_sources(paths)), self, tr("Looking for files"))
        if self._takes_one:
            self.inputs, sources = [], sources[:1]
        listed = {given.path.resolve() for given in self.inputs}
        self.inputs += map(Input, with_columns(self, [one for one in sources if one.path.resolve() not in listed]))
        self._show(len(self.inputs) - 1)

    def _remove(self) -> None:
        del self.inputs[at := self.files.currentRow()]
        self._show(min(at, len(self.inputs) - 1))

    def _move_up(self) -> None:
        at = self.files.currentRow()
        self.inputs.insert(at - 1, self.inputs.pop(at))
        self._show(at - 1)

    def _show(self, current: int) -> None:
        self.files.clear()
        for given in self.inputs:
            name = given.path.name
            item = QListWidgetItem(f"{name}\n" + tr("(open, with your decisions)") if given.decided else name)
            item.setToolTip(plain.tooltip(str(given.path)))
            self.files.addItem(item)
        self.files.setCurrentRow(current)
        self._enable()
        self.changed.emit()

    def _enable(self) -> None:
        self.remove.setEnabled(self.files.currentRow() >= 0)
        self.up.setEnabled(self.files.currentRow() > 0)
