"""A read-only table whose every cell is made of runs."""

from collections.abc import Iterable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTableView

from tmclean_gui.text.segment import compose
from tmclean_gui.ui import plain
from tmclean_gui.ui.colours import tone
from tmclean_gui.ui.run_delegate import RUNS, Runs, use_for_runs
from tmclean_gui.ui.runs import Run
from tmclean_gui.ui.table_model import Index, TableModel

_LONGEST = 1500
_DIGITS_ACROSS_THE_SCREEN = 150


class RunsModel(TableModel):
    def __init__(self, widths: Mapping[str, int]) -> None:
        """Each column's title, with its width in digits. Those with 0 share what is left."""
        super().__init__()
        self.widths, self.titles = widths, list(widths)
        self.size = 0

    def cell(self, row: int, title: str) -> Iterable[Run]:
        raise NotImplementedError

    def language(self, row: int, title: str) -> str:
        """Where it is known, it settles the direction and the font."""
        return ""

    def text(self, row: int, title: str) -> str:
        return "".join(run.segment.plain for run in self.cell(row, title) if not run.is_struck)

    def count_rows(self) -> int:
        return self.size

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role not in (Qt.ItemDataRole.AccessibleTextRole, Qt.ItemDataRole.ToolTipRole, RUNS) or not index.isValid():
            return None
        place = index.row(), self.titles[index.column()]
        if role == RUNS:
            return Runs(self.cell(*place), self.language(*place))
        return plain.tooltip(self.text(*place)) if role == Qt.ItemDataRole.ToolTipRole else self.text(*place)


class RunsTable(QTableView):
    def __init__(self, name: str, rows: RunsModel) -> None:
        super().__init__()
        rows.setParent(self)
        self.setModel(rows)
        self.setAccessibleName(name)
        use_for_runs(self)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        header, digit = self.horizontalHeader(), self.fontMetrics().horizontalAdvance("0")
        # With a large font, the other columns must not crowd the segments out.
        digit = min(digit, self.screen().availableSize().width() // _DIGITS_ACROSS_THE_SCREEN)
        for column, digits in enumerate(rows.widths.values()):
            if digits:
                header.resizeSection(column, digits * digit)
            else:
                header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)

    def keyboardSearch(self, search: str) -> None:
        """Off: Qt would read every row to answer one keystroke."""


def text_run(text: str) -> Run:
    return Run(compose([text[:_LONGEST]]))


def badge(text: str, colour: str) -> Run:
    return text_run(f" {text} ")._replace(tone=tone(colour), is_badge=True)
