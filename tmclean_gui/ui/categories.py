"""The list of categories, with their counts."""

from collections.abc import Mapping

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from tmclean_gui.checks.catalog import CHECKS
from tmclean_gui.checks.finding import Verdict
from tmclean_gui.ui import plain
from tmclean_gui.ui.icons import icon, icon_size, sign_of
from tmclean_gui.ui.search.conditions import verdict_names
from tmclean_gui.ui.translation import tr
from tmclean_gui.ui.words import help_of
from tmclean_gui.workspace.index import ALL, DECIDED, Category

OVERVIEW = Category(check="overview")
"""It stands in the list like a category, but has no rows."""


class Categories(QTreeWidget):
    chosen = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Categories"))
        self.setColumnCount(2)
        self.setHeaderHidden(True)
        self.setItemsExpandable(False)
        self.setRootIsDecorated(False)
        self.setAllColumnsShowFocus(True)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self._items: dict[Category, QTreeWidgetItem] = {}
        self._add(OVERVIEW, tr("Overview"))
        self._add(ALL, tr("All units"))
        for verdict, name in (verdict_names() | {Verdict.KEEP: tr("Notes")}).items():
            if verdict is Verdict.KEEP:
                # Above the notes, which are many and can wait.
                self._add(DECIDED, tr("Decided"))
            self._add(Category(verdict), name)
            for check in sorted(CHECKS.values(), key=lambda check: check.title):
                item = self._add(Category(verdict, check.id), check.title)
                item.setToolTip(0, plain.tooltip(help_of(check)[0]))
        self.expandAll()
        self.restyle()
        self.current = ALL
        self.currentItemChanged.connect(self.chosen)

    @property
    def current(self) -> Category:
        return next((category for category, item in self._items.items() if item is self.currentItem()), ALL)

    @current.setter
    def current(self, category: Category) -> None:
        self.setCurrentItem(self._items[category])

    def restyle(self) -> None:
        signs = {OVERVIEW: ("overview", ""), ALL: ("units", ""), DECIDED: ("accept", "green")}
        signs |= {Category(verdict): sign_of(verdict) for verdict in Verdict}
        bold, line = self.font(), self.fontMetrics().height()
        bold.setBold(True)
        self.setIconSize(icon_size())
        self.setIndentation(icon_size().width() + 5)
        for category, item in self._items.items():
            item.setSizeHint(0, QSize(0, round(line * (1.7 if category in signs else 1.2))))
            if category in signs:
                item.setIcon(0, icon(*signs[category]))
                item.setFont(0, bold)
                item.setFont(1, bold)

    def count_shown(self, category: Category) -> str:
        return self._items[category].text(1)

    def show_counts(self, counts: Mapping[Category, int]) -> None:
        current = self.current
        for category, item in self._items.items():
            count = counts.get(category, 0)
            item.setText(1, "" if category == OVERVIEW else f"{count:,}")
            # The one that she is working in stays, even once she has emptied it.
            if item.isHidden() != (is_hidden := _is_check(category) and not count and category != current):
                item.setHidden(is_hidden)

    def _add(self, category: Category, name: str) -> QTreeWidgetItem:
        parent = self._items[Category(category.verdict)] if _is_check(category) else self.invisibleRootItem()
        item = self._items[category] = QTreeWidgetItem(parent, [name, "0"])
        item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        item.setHidden(_is_check(category))
        return item


def _is_check(category: Category) -> bool:
    return bool(category.check) and category != OVERVIEW
