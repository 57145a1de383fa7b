"""The page on which she reviews: categories, grid and pane, and moving among the units."""

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSplitter, QVBoxLayout, QWidget

from tmclean_gui.checks.finding import Verdict
from tmclean_gui.errors import UserError
from tmclean_gui.ui.categories import Categories
from tmclean_gui.ui.commands import attempt
from tmclean_gui.ui.desk import Desk
from tmclean_gui.ui.grid import Grid
from tmclean_gui.ui.grid_model import Column
from tmclean_gui.ui.groups.related import related_to
from tmclean_gui.ui.notices import Notices
from tmclean_gui.ui.unit_pane import UnitPane
from tmclean_gui.ui.words import language_pairs
from tmclean_gui.workspace import actions
from tmclean_gui.workspace.bulletin import Ids, ids_of
from tmclean_gui.workspace.index import ALL, DECIDED, Category

_WORST_FIRST = [Category(verdict) for verdict in (Verdict.REMOVE, Verdict.REVIEW, Verdict.FIX)]


class ReviewPage(QWidget):
    entry_shown = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._category = ALL
        self._only: Ids | None = None
        self.notices, self.categories, self.grid, self.pane = Notices(), Categories(), Grid(), UnitPane()
        units = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        units.addWidget(self.grid)
        units.addWidget(self.pane)
        units.setSizes([300, 370])
        across = QSplitter(childrenCollapsible=False)
        side = QWidget()
        self._side = QVBoxLayout(side)
        self._side.setContentsMargins(0, 0, 0, 0)
        self._side.addWidget(self.categories, 1)
        units.setObjectName("grid and pane")
        across.setObjectName("categories and units")
        across.addWidget(side)
        across.addWidget(units)
        across.setSizes([235, 1100])
        across.setStretchFactor(1, 1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.notices)
        layout.addWidget(across, 1)
        desk.replaced.connect(self._start_over)
        desk.progressed.connect(self._follow_scan)
        desk.changed.connect(self._follow_decision)
        desk.scan_ended.connect(self._lead_into_review)
        self.categories.chosen.connect(self._show_category)
        self.grid.moved.connect(self._follow_grid)

    @property
    def view_ids(self) -> Ids:
        """The pairs that are in the grid now, in its order."""
        return self.grid.rows.ids

    def show_only(self, ids: Ids, description: str) -> None:
        """A filter that lasts until she clears it or chooses a category."""
        if self.keep_typing():
            self.categories.current = ALL
            self._only = ids
            self.grid.setAccessibleDescription(description)
            self.grid.show_ids(self._desk.document, ids)

    def add_below_categories(self, widget: QWidget) -> None:
        self._side.addWidget(widget)

    def keep_typing(self) -> bool:
        """Store what she has typed, as she would expect on moving on. False where it cannot be stored."""
        return attempt(self, self._store_edit)

    def show_entry(self, afresh: bool = False) -> None:
        """Unless `afresh`, what she is typing stays."""
        document, pair_id = self._desk.document, self.grid.current_id
        entry = document.entry(pair_id) if document and pair_id else None
        if afresh or (entry != self.pane.entry and not self.pane.is_changed):
            if document and entry:
                self.pane.show_entry(entry, related_to(document, entry), document.facts[entry.record.file].working_file)
            else:
                self.pane.show_entry(None)
        self.entry_shown.emit()

    def go_to_pair(self, pair_id: int) -> None:
        if self.grid.row_of(pair_id) is None:
            self._only = None
            verdict = Verdict(int(self._desk.open_document.index.verdicts[pair_id]))
            self.categories.current = Category(verdict) if verdict > Verdict.KEEP else ALL
            self.grid.update_ids(self._ids())
        if (row := self.grid.row_of(pair_id)) is not None:
            self.grid.go_to(row)

    def go_to_open_unit(self, step: int = 1) -> None:
        """The next or previous one in this category, and after its last the worst that is left anywhere."""
        if not self.keep_typing():
            return
        index, row = self._desk.open_document.index, self.grid.currentIndex().row()
        ids = self.grid.rows.ids
        is_open = index.verdicts[ids] > 0 if self._category.verdict is None else np.isin(ids, self._ids())
        rows = np.flatnonzero(is_open)[::step]
        ahead = rows[rows * step > row * step]
        if len(rows):
            self.grid.go_to(int((ahead if len(ahead) else rows)[0]))
        elif self._category != DECIDED:
            self._go_to_worst()
        self.grid.setFocus()

    def _store_edit(self) -> None:
        pane = self.pane
        if pane.entry and pane.is_changed:
            document = self._desk.open_document
            if document.is_restoring:
                raise UserError("Your earlier decisions are not back yet. Wait until the file has been read.")
            step = actions.edit(document, document.entry(pane.entry.id), pane.source.segment(), pane.target.segment())
            self._desk.do(step)
            self.show_entry(afresh=True)

    def _ids(self) -> Ids:
        document = self._desk.document
        if self._only is not None:
            return self._only
        return document.index.ids(self._category) if document else ids_of(())

    def _start_over(self) -> None:
        self._only = None
        self.pane.show_entry(None)
        self.grid.show_ids(self._desk.document, ids_of(()))
        self.categories.current = ALL
        self._follow_scan()
        self.grid.setFocus()

    def _show_category(self) -> None:
        wanted = self.categories.current
        if wanted != self._category and not self.keep_typing():
            self.categories.current = self._category
        elif wanted != self._category:
            self._category, self._only = wanted, None
            self.grid.show_ids(self._desk.document, self._ids())
            self._show_counts()

    def _follow_grid(self) -> None:
        typed_in = self.pane.entry
        if typed_in and typed_in.id != self.grid.current_id and not self.keep_typing():
            self.go_to_pair(typed_in.id)
        self.show_entry()

    def _follow_scan(self) -> None:
        if (document := self._desk.document) is None:
            return
        self.grid.setColumnHidden(Column.FILE, len(document.session.files) < 2)
        self.grid.setColumnHidden(Column.LANGUAGE, len(language_pairs(document)) < 2)
        ids, current = self._ids(), self.grid.current_id
        # The unit that she is looking at stays, even if the scan has just moved it to another category.
        if current is not None and current not in ids:
            ids = np.insert(ids, min(self.grid.currentIndex().row(), len(ids)), current)
        self.grid.update_ids(ids)
        self._show_counts()
        self.show_entry()

    def _follow_decision(self) -> None:
        # Decided rows stay until she chooses a category again, so that she can see what she did.
        self.grid.update_ids(
            self.grid.rows.ids if len(self.grid.rows.ids) and self._category != DECIDED else self._ids()
        )
        self._show_counts()
        self.show_entry()

    def _show_counts(self) -> None:
        if document := self._desk.document:
            self.categories.show_counts(document.index.counts())
            is_waiting = self._desk.scan is not None and self._category != DECIDED
            self.grid.when_empty = "Nothing so far. The check is still running." if is_waiting else "No units here."

    def _lead_into_review(self) -> None:
        is_untouched = self._category == ALL and self.grid.currentIndex().row() <= 0
        if is_untouched and not self.grid.verticalScrollBar().value() and not self.pane.is_being_typed_in:
            self._go_to_worst()

    def _go_to_worst(self) -> None:
        counts = self._desk.open_document.index.counts()
        if worst := next((category for category in _WORST_FIRST if counts[category]), None):
            self.categories.current = worst
            self.grid.show_ids(self._desk.document, self._ids())
