"""A preview of a step on many units: each unit as it would change, and why."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTableView

from tmclean_gui.text.segment import Segment
from tmclean_gui.ui import plain, words
from tmclean_gui.ui.colours import tone
from tmclean_gui.ui.run_delegate import RUNS, Runs, use_for_runs
from tmclean_gui.ui.runs import Run, differences
from tmclean_gui.ui.table_model import Index, TableModel
from tmclean_gui.workspace.decision import Decision
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.group_review import author_of

_TITLES = ("#", "Source", "Target", "Change", "Last changed")
_WHY = _TITLES.index("Change")
_LONGEST, _BEFORE_CHANGE, _IN_SIGHT = 400, 40, 80


class Proposed(NamedTuple):
    decision: Decision
    why: str


class ChangesModel(TableModel):
    titles = _TITLES

    def __init__(self, document: Document, parent: QTableView) -> None:
        super().__init__(parent)
        self._entry = lru_cache(maxsize=500)(document.entry)
        self._rows: list[tuple[int, Proposed]] = []

    def show_changes(self, changes: Mapping[int, Proposed]) -> None:
        self.beginResetModel()
        self._rows = list(changes.items())
        self.endResetModel()

    def count_rows(self) -> int:
        return len(self._rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole, RUNS) or not index.isValid():
            return None
        pair_id, (decision, why) = self._rows[index.row()]
        entry, column = self._entry(pair_id), index.column()
        after = decision.applied_to(entry.record.pair)
        if role != RUNS:
            stamp = words.when_and_who(after.details.changed or after.details.created, author_of(after.details))
            text = (entry.number, after.source.plain, after.target.plain, why, stamp)[column]
            if role == Qt.ItemDataRole.DisplayRole:
                return text[:_LONGEST]
            return plain.tooltip(decision.change.rejection or text if column == _WHY else text)
        if column not in (1, 2):
            return None
        old, new = entry.pair[column - 1], after[column - 1]
        assert isinstance(old, Segment) and isinstance(new, Segment)
        if decision.change.rejection:
            return Runs([Run(old.slice(0, _LONGEST), tone("red"), is_struck=True)])
        return Runs(changed_part(old, new))


class ChangesTable(QTableView):
    def __init__(self, document: Document, dated: bool = False) -> None:
        super().__init__()
        self.changes = ChangesModel(document, self)
        self.setModel(self.changes)
        self.setAccessibleName("Changes")
        use_for_runs(self)
        header, digit = self.horizontalHeader(), self.fontMetrics().horizontalAdvance("0")
        header.resizeSection(0, 9 * digit)
        header.resizeSection(_WHY, 24 * digit)
        header.resizeSection(_WHY + 1, 16 * digit)
        self.setColumnHidden(_WHY + 1, not dated)
        for column in (1, 2):
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)


def changed_part(old: Segment, new: Segment) -> Iterator[Run]:
    """As much of a diff as a table cell can show."""
    return from_first_mark(differences(old, new))


def from_first_mark(all_runs: Iterable[Run]) -> Iterator[Run]:
    runs = list(all_runs)
    if len(runs) > 1 and not runs[0].tone and len(runs[0].segment.text) > _IN_SIGHT:
        lead = runs.pop(0).segment
        yield Run(Segment("… "))
        yield Run(lead.slice(len(lead.text) - _BEFORE_CHANGE))
    yield from (run._replace(segment=run.segment.slice(0, _LONGEST)) for run in runs[:_LONGEST])
