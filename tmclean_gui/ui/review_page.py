"""The page on which she reviews: categories, search, overview, grid and pane, and moving among the units."""

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSplitter, QStackedWidget, QWidget

from tmclean_gui.checks.finding import Verdict
from tmclean_gui.errors import UserError
from tmclean_gui.ui import plain
from tmclean_gui.ui.categories import OVERVIEW, Categories
from tmclean_gui.ui.commands import attempt
from tmclean_gui.ui.desk import Desk
from tmclean_gui.ui.forms import column
from tmclean_gui.ui.grid import Grid
from tmclean_gui.ui.grid_model import Column, Order
from tmclean_gui.ui.groups.related import related_to
from tmclean_gui.ui.notices import Notices
from tmclean_gui.ui.overview.page import Overview
from tmclean_gui.ui.search.bar import SearchBar
from tmclean_gui.ui.search.place import Bookmark
from tmclean_gui.ui.search.view import Only, View
from tmclean_gui.ui.translation import tr
from tmclean_gui.ui.unit_pane import UnitPane
from tmclean_gui.ui.words import language_pairs
from tmclean_gui.workspace import actions
from tmclean_gui.workspace.bulletin import Ids, ids_of
from tmclean_gui.workspace.index import ALL, DECIDED, Category
from tmclean_gui.workspace.search.filters import PROBLEMS, Filter


class ReviewPage(QWidget):
    entry_shown = Signal()
    finished = Signal()
    """She wanted the next open unit, and none is left."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._view = view = View(self, desk)
        self.finder, self.sorter = view.finder, view.sorter
        self.notices, self.categories, self.grid, self.pane = Notices(), Categories(), Grid(), UnitPane()
        self._bookmark = Bookmark(self.grid, view)
        self.bar = SearchBar(self.finder, self.sorter, view.preparation)
        self.overview = Overview(desk, view.preparation)
        self._units = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        self._stack, self._side = QStackedWidget(), column(self.categories)
        self._lay_out()
        desk.replaced.connect(self._start_over)
        desk.progressed.connect(self._follow_scan)
        desk.rearranged.connect(self._rearrange)
        desk.changed.connect(self._follow_decision)
        desk.scan_ended.connect(self._land)
        self.categories.chosen.connect(self._show_category)
        self.categories.clicked.connect(self._release)
        for signal in (self.categories.clicked, self.categories.activated):
            signal.connect(self._take_focus)
        self.grid.moved.connect(self._follow_grid)
        self.grid.order_chosen.connect(self.sorter.ask)
        self.finder.found.connect(self._follow_search)
        self.sorter.asked.connect(lambda: self.grid.show_order(self.sorter.order))
        self.sorter.sorted.connect(self._show_afresh)
        self.sorter.failed.connect(lambda problem: plain.warn(self, problem))
        self.bar.left.connect(self._take_focus)
        self.bar.released.connect(self._release)
        self.overview.review_wanted.connect(self.start_review)
        self.overview.category_chosen.connect(self._enter)
        self.overview.filter_chosen.connect(self._enter_filter)

    @property
    def view_ids(self) -> Ids:
        """The pairs that are in the grid now, in its order. On the overview, all of them."""
        return self._desk.open_document.index.ids(ALL) if self._view.category == OVERVIEW else self.grid.rows.ids

    @property
    def is_in_category(self) -> bool:
        return self._view.category not in (ALL, OVERVIEW) and not self._view.only

    def show_only(self, ids: Ids, description: str) -> None:
        """A filter that lasts until she clears it, searches, chooses a category or has decided them all."""
        if self.keep_typing():
            self._leave_overview()
            self._view.only = Only(ids, description)
            self._show_rows(self._view.ids())

    def add_below_categories(self, widget: QWidget) -> None:
        self._side.addWidget(widget)

    def show_overview(self) -> None:
        self._enter(OVERVIEW)

    def start_review(self) -> None:
        """At the worst unit that her search and filter let through."""
        worst = (Category(verdict) for verdict in PROBLEMS if len(self._view.within(Category(verdict))))
        if self.keep_typing() and (category := next(worst, None)):
            is_there = category == self._view.category
            self._view.only, self.categories.current = None, category
            if is_there:
                self._show_afresh()
        self._take_focus()

    def forget_place(self) -> None:
        """For a document that she has closed: if she opens it again, she starts at the overview."""
        self._bookmark.place = None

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
            verdict, was_on_overview = self._desk.open_document.index.verdicts[pair_id], self.overview.isVisible()
            self._view.only, self.categories.current = None, Category(Verdict(int(verdict))) if verdict else ALL
            if pair_id not in self._view.ids():
                self.finder.clear()
            self._show_rows(self._view.ids())
            if was_on_overview:
                self.grid.setFocus()
        if (row := self.grid.row_of(pair_id)) is not None:
            self.grid.go_to(row)

    def go_to_open_unit(self, step: int = 1) -> None:
        """The next or previous one in the grid, and after its last the worst that is left anywhere."""
        if not self.keep_typing():
            return
        self.grid.is_touched = True
        rows, row = np.flatnonzero(self._view.are_open(self.grid.rows.ids)), self.grid.currentIndex().row()
        if len(rows):
            place = np.searchsorted(rows, row, "right") if step > 0 else np.searchsorted(rows, row) - 1
            self.grid.go_to(int(rows[place % len(rows)]))
        elif self._view.only:
            self._release()
            if self._view.category.verdict is None or not len(self.grid.rows.ids):
                self.go_to_open_unit(step)
        elif self._view.category != DECIDED:
            self.start_review()
            if not self._desk.scan and not self._desk.open_document.index.verdicts.any():
                self.finished.emit()
        self._take_focus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.grid.hasFocus() and (self._view.only or self.finder.is_narrowing):
            self.bar.show_all()
        else:
            super().keyPressEvent(event)

    def _lay_out(self) -> None:
        self._units.addWidget(self.grid)
        self._units.addWidget(self.pane)
        self._units.setObjectName("grid and pane")
        self._units.setSizes([320, 350])
        self._stack.addWidget(self._units)
        self._stack.addWidget(self.overview)
        across = QSplitter(childrenCollapsible=False)
        across.setObjectName("categories and units")
        for parts in (self._side, column(self.bar, self._stack)):
            across.addWidget(part := QWidget())
            part.setLayout(parts)
        self._side.setContentsMargins(6, 6, 0, 0)
        self._stack.setContentsMargins(4, 0, 6, 0)
        across.setSizes([13 * self.fontMetrics().height() + 15, 1100])
        across.setStretchFactor(1, 1)
        self.setLayout(column(self.notices, across))

    def _store_edit(self) -> None:
        pane = self.pane
        pane.finish_composing()
        if pane.entry and pane.is_changed:
            document = self._desk.open_document
            if document.is_restoring:
                raise UserError(tr("Your earlier decisions are not back yet. Wait until the file has been read."))
            step = actions.edit(document, document.entry(pane.entry.id), pane.source.segment(), pane.target.segment())
            self._desk.do(step)
            self.show_entry(afresh=True)

    def _start_over(self) -> None:
        place = self._bookmark.carry_over(self._desk.document)
        pending, self._bookmark.place, self._view.only = self._bookmark.place, None, None
        self.pane.show_entry(None)
        self.grid.show_ids(self._desk.document, ids_of(()))
        self.finder.scores = None
        self.sorter.ask(Order())
        self.finder.ask(place.query, place.wanted)
        self.categories.current = place.category
        self.sorter.ask(place.order)
        self._bookmark.place = pending
        self._follow_scan()
        self._take_focus()

    def _show_category(self) -> None:
        wanted, view = self.categories.current, self._view
        if wanted != view.category and not self.keep_typing():
            self.categories.current = view.category
        elif wanted != view.category:
            view.category, view.only = wanted, None
            if wanted == OVERVIEW and self.finder.is_narrowing:
                self.finder.clear()
            self.finder.refresh()
            self._stack.setCurrentWidget(self.overview if wanted == OVERVIEW else self._units)
            self._show_afresh()

    def _enter(self, category: Category) -> None:
        self.categories.current = category
        self._take_focus()

    def _enter_filter(self, wanted: Filter) -> None:
        self.finder.ask(self.finder.query, wanted)
        self._enter(ALL)

    def _leave_overview(self) -> None:
        if self._view.category == OVERVIEW:
            self.categories.current = ALL

    def _release(self) -> None:
        if self._view.only:
            self._view.only = None
            self._show_rows(self._view.ids())

    def _take_focus(self) -> None:
        if self._view.category == OVERVIEW:
            self.overview.take_focus()
        else:
            self.grid.setFocus()

    def _follow_grid(self) -> None:
        typed_in = self.pane.entry
        if typed_in and typed_in.id != self.grid.current_id and not self.keep_typing():
            self.go_to_pair(typed_in.id)
        self.show_entry()

    def _follow_search(self, is_first: bool) -> None:
        if self.finder.is_narrowing:
            self._leave_overview()
        if is_first:
            self._view.only = None
        self.grid.show_search(self.finder.answered, self.finder.scores)
        is_at_top = self.grid.currentIndex().row() <= 0 and not self.pane.is_being_typed_in
        if self.finder.is_narrowing and (is_first or is_at_top):
            self._show_afresh()
        else:
            self._show_rows(self._view.ids())

    def _follow_scan(self) -> None:
        if document := self._desk.document:
            self.grid.setColumnHidden(Column.FILE, len(document.session.files) < 2)
            self.grid.setColumnHidden(Column.LANGUAGE, len(language_pairs(document)) < 2)
            self._rearrange()

    def _rearrange(self) -> None:
        ids, current = self._view.ids(), self.grid.current_id
        # The unit that she is looking at stays, even if it has just moved to another category.
        if current is not None and current not in ids and not self._bookmark.place:
            ids = np.insert(ids, min(self.grid.currentIndex().row(), len(ids)), current)
        self._show_rows(ids)

    def _follow_decision(self) -> None:
        self.grid.is_touched = True
        # Decided rows stay until she chooses a category again, so that she can see what she did.
        stay = len(self.grid.rows.ids) and self._view.category != DECIDED
        self._show_rows(self.grid.rows.ids if stay else self._view.ids())

    def _show_afresh(self) -> None:
        self.grid.show_ids(self._desk.document, self._view.ids())
        self._show_state()

    def _show_rows(self, ids: Ids) -> None:
        self.grid.update_ids(ids)
        self._show_state()
        self.show_entry()

    def _show_state(self) -> None:
        if document := self._desk.document:
            rows, only = len(self.grid.rows.ids), self._view.only
            self.categories.show_counts(document.index.counts())
            self.bar.show_rows(rows, only.description if only else "", self.is_in_category)
            self.grid.when_empty = "" if rows else self._view.why_empty()
            self.grid.is_touched |= self.pane.is_being_typed_in
            self._bookmark.follow(document)

    def _land(self) -> None:
        is_asking = self.finder.is_narrowing or self.sorter.order != Order() or self.bar.fields.text.hasFocus()
        is_working = self.grid.is_touched or self._bookmark.is_reopened or self._view.only or self._view.category != ALL
        has_moved = self.grid.currentIndex().row() > 0 or self.grid.verticalScrollBar().value()
        if not (is_asking or is_working or has_moved):
            self.show_overview()
