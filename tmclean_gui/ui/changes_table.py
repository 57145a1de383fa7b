"""A preview of a step on many units: each unit as it would change, and why."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTableView

from tmclean_gui.text.cuts import in_a_row, parts_of
from tmclean_gui.text.pair import Pair
from tmclean_gui.text.segment import Segment
from tmclean_gui.ui import plain, words
from tmclean_gui.ui.colours import tone
from tmclean_gui.ui.run_delegate import RUNS, Runs, use_for_runs
from tmclean_gui.ui.runs import Run, differences, excerpt_start
from tmclean_gui.ui.table_model import Index, TableModel
from tmclean_gui.ui.translation import tr
from tmclean_gui.workspace.decision import Decision
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.group_review import author_of

_SOURCE, _TARGET, _WHY = 1, 2, 3
_LONGEST = 400


class Proposed(NamedTuple):
    decision: Decision
    why: str
    instead_of: Decision | None = None
    """What to compare with, where that is not the pair as it stands now."""


class ChangesModel(TableModel):
    def __init__(self, document: Document, parent: QTableView) -> None:
        super().__init__(parent)
        self.titles = ("#", tr("Source"), tr("Target"), tr("Change"), tr("Last changed"))
        self._entry = lru_cache(maxsize=500)(document.entry)
        self._ids: Sequence[int] = ()
        self._proposed: Callable[[int], Proposed] = dict[int, Proposed]().__getitem__

    def show_changes(self, changes: Mapping[int, Proposed]) -> None:
        self.show_ids(list(changes), changes.__getitem__)

    def show_ids(self, ids: Sequence[int], proposed: Callable[[int], Proposed]) -> None:
        """`proposed` is asked only about the rows in sight."""
        self.beginResetModel()
        self._ids, self._proposed = ids, proposed
        self.endResetModel()

    def count_rows(self) -> int:
        return len(self._ids)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole, RUNS) or not index.isValid():
            return None
        entry, column = self._entry(self._ids[index.row()]), index.column()
        decision, why, instead_of = self._proposed(entry.id)
        after = decision.applied_to(entry.record.pair)
        if role != RUNS:
            stamp = words.when_and_who(after.details.changed or after.details.created, author_of(after.details))
            text = (entry.number, after.source.plain, after.target.plain, why, stamp)[column]
            if role == Qt.ItemDataRole.DisplayRole:
                return text[:_LONGEST]
            return plain.tooltip(decision.change.rejection or text if column == _WHY else text)
        if column not in (_SOURCE, _TARGET):
            return None
        old, new = (
            _sides(entry.record.pair, one)[column == _TARGET] for one in (instead_of or entry.decision, decision)
        )
        language = after.target_lang if column == _TARGET else after.source_lang
        if decision.change.rejection:
            return Runs([Run(old.slice(0, _LONGEST), tone("red"), is_struck=True)], language)
        return Runs(changed_part(old, new), language)


class ChangesTable(QTableView):
    def __init__(self, document: Document, dated: bool = False) -> None:
        super().__init__()
        self.changes = ChangesModel(document, self)
        self.setModel(self.changes)
        self.setAccessibleName(tr("Changes"))
        use_for_runs(self)
        header, digit = self.horizontalHeader(), self.fontMetrics().horizontalAdvance("0")
        header.resizeSection(0, 9 * digit)
        header.resizeSection(_WHY, 24 * digit)
        header.resizeSection(_WHY + 1, 16 * digit)
        self.setColumnHidden(_WHY + 1, not dated)
        for column in (_SOURCE, _TARGET):
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)


def changed_part(old: Segment, new: Segment) -> Iterator[Run]:
    """As much of a diff as a table cell can show."""
    return from_first_mark(differences(old, new))


def from_first_mark(all_runs: Iterable[Run]) -> Iterator[Run]:
    runs = list(all_runs)
    if len(runs) > 1 and not runs[0].tone:
        lead = runs[0].segment
        if start := excerpt_start("".join(run.segment.text for run in runs), len(lead.text)):
            runs[:1] = Run(Segment("… ")), Run(lead.slice(start))
    yield from (run._replace(segment=run.segment.slice(0, _LONGEST)) for run in runs[:_LONGEST])


def _sides(pair: Pair, decision: Decision | None) -> tuple[Segment, Segment]:
    return in_a_row(parts_of(decision.applied_to(pair), decision.change.cuts) if decision else [pair])
