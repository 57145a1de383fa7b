"""Search, filter, sort, replace and the overview, as commands for the menu and the search bar."""

import sys
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QInputDialog, QMainWindow, QMenu

from tmclean_gui.errors import UserError
from tmclean_gui.text.edit import Role
from tmclean_gui.ui import plain
from tmclean_gui.ui.commands import attempt, command
from tmclean_gui.ui.desk import Desk
from tmclean_gui.ui.forms import answered
from tmclean_gui.ui.grid_model import Column, Order
from tmclean_gui.ui.review_page import ReviewPage
from tmclean_gui.ui.search.filter_dialog import FilterDialog
from tmclean_gui.ui.search.replace_dialog import ReplaceDialog
from tmclean_gui.ui.translation import tr
from tmclean_gui.ui.waiting import result_of
from tmclean_gui.workspace.jobs import Job
from tmclean_gui.workspace.search.digest import MOST_IN_A_THREAD, Digest
from tmclean_gui.workspace.search.filters import Filter
from tmclean_gui.workspace.search.query import BOTH_SIDES
from tmclean_gui.workspace.search.saved import Saved, delete_filter, save_filter, saved_filters

_NOTICE_MILLISECONDS = 8000


class SearchCommands(QObject):
    def __init__(self, window: QMainWindow, desk: Desk, page: ReviewPage) -> None:
        super().__init__(window)
        self._window, self._desk, self._page, self._finder = window, desk, page, page.finder
        make = partial(command, window)
        self.find = make(tr("&Find"), self._find, QKeySequence.StandardKey.Find)
        # A Mac hides the program on Command+H.
        replace_key = "Ctrl+Alt+F" if sys.platform == "darwin" else "Ctrl+H"
        self.replace = make(tr("Re&place…"), self._replace, replace_key, tip=tr("Shows every change first"))
        self.filter = make(
            tr("Fi&lter…"), self._filter, "Ctrl+Shift+L", tip=tr("By verdict, date, author, field and more")
        )
        self.show_all = make(tr("Clear searc&h and filter"), page.bar.show_all, tip=tr("Esc in the grid does this too"))
        self.overview = make(tr("&Overview"), page.show_overview, "Ctrl+Shift+H")
        self.start_review = make(tr("Start revie&w"), page.start_review, tip=tr("Go to the worst unit"))
        self.saved_menu, self.sort_menu = QMenu(tr("Sa&ved filters"), window), QMenu(tr("Sort &by"), window)
        self.saved_menu.aboutToShow.connect(self._list_saved)
        self.sort_menu.aboutToShow.connect(self._list_orders)
        self.saved, self.sort = self.saved_menu.menuAction(), self.sort_menu.menuAction()
        self.saved.setIconText(tr("Saved filters"))
        page.bar.add_buttons([self.filter, self.saved, self.replace])
        for signal in (desk.replaced, desk.progressed):
            signal.connect(self._enable)
        self._enable()

    def _enable(self) -> None:
        document = self._desk.document
        for action in (self.find, self.show_all, self.overview, self.start_review, self.saved, self.sort):
            action.setEnabled(document is not None)
        self.filter.setEnabled(bool(document and document.is_read))
        self.replace.setEnabled(self.filter.isEnabled() and self._desk.can_decide)

    def _find(self) -> None:
        self._page.bar.fields.text.setFocus()
        self._page.bar.fields.text.selectAll()

    def _digest(self) -> Digest:
        digest = Digest.of(self._desk.open_document)
        if not digest.is_built:
            start = Job.in_thread if digest.size <= MOST_IN_A_THREAD else Job.in_process
            result_of(start(digest.build), self._window, tr("Preparing the search"))
        return digest

    def _filter(self) -> None:
        dialog = FilterDialog(self._window, self._desk.open_document, self._finder.wanted, self._digest().authors())
        with answered(dialog):
            self._finder.ask(self._finder.query, dialog.wanted)

    def _replace(self) -> None:
        if not self._page.keep_typing():
            return
        query = self._finder.query
        # A changed source stops matching the client's text, so she has to ask for that.
        query = query._replace(sides=(Role.TARGET,) if query.sides == BOTH_SIDES else query.sides)
        dialog = ReplaceDialog(self._window, self._desk.open_document, query, lambda: self._page.view_ids)
        if self._page.is_in_category and self._finder.wanted == Filter():
            # She is there to review, and would miss the matches in the good units.
            dialog.scope.setCurrentIndex(1)
        self._finder.found.connect(dialog.preview)
        try:
            with answered(dialog):
                step = dialog.step
        finally:
            self._finder.found.disconnect(dialog.preview)
        self._desk.do(step)
        notice = tr("Done: {step}. Undo takes it back.").format(step=step.name)
        self._window.statusBar().showMessage(notice, _NOTICE_MILLISECONDS)

    def _list_saved(self) -> None:
        menu = self.saved_menu
        menu.clear()
        try:
            filters = saved_filters()
        except UserError as problem:
            self._add(menu, tr("Your filters cannot be read…"), partial(plain.warn, self._window, problem))
            return
        for name, saved in filters.items():
            self._add(menu, plain.menu_text(name), partial(self._finder.ask, *saved))
        menu.addSeparator()
        self._add(menu, tr("&Save this search and filter…"), self._save).setEnabled(self._finder.is_narrowing)
        self._add(menu, tr("&Delete a filter…"), partial(self._delete, list(filters))).setEnabled(bool(filters))

    def _save(self) -> None:
        name, is_given = QInputDialog.getText(self._window, tr("Save filter"), tr("Name:"))
        if not (is_given and (name := name.strip())):
            return
        question = tr("There is a filter named “{name}”.").format(name=name)
        if name not in saved_filters() or plain.ask(self._window, question, [tr("Replace it")]):
            save_filter(name, Saved(self._finder.query, self._finder.wanted))

    def _delete(self, names: list[str]) -> None:
        name, is_chosen = QInputDialog.getItem(self._window, tr("Delete filter"), tr("Filter:"), names, editable=False)
        if is_chosen:
            delete_filter(name)

    def _list_orders(self) -> None:
        grid, sorter, menu = self._page.grid, self._page.sorter, self.sort_menu
        order = sorter.order
        titles: dict[Column | None, str] = {None: tr("Usual order")}
        titles |= {column: grid.rows.titles[column] for column in Column if not grid.isColumnHidden(column)}
        choices = [(title, Order(column), column == order.column) for column, title in titles.items()]
        choices.append((tr("Reversed"), order._replace(is_descending=not order.is_descending), order.is_descending))
        menu.clear()
        for title, wanted, is_chosen in choices:
            action = self._add(menu, title, partial(sorter.ask, wanted))
            action.setCheckable(True)
            action.setChecked(is_chosen)
        menu.insertSeparator(menu.actions()[-1])

    def _add(self, menu: QMenu, text: str, run: Callable[[], object]) -> QAction:
        action = menu.addAction(text)
        action.triggered.connect(lambda: attempt(self._window, run))
        return action
