"""Every key that does something, taken from the menus so that the sheet cannot go stale."""

from collections.abc import Iterator

from PySide6.QtCore import QSize
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHeaderView,
    QLineEdit,
    QMainWindow,
    QMenu,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
)

from tmclean_gui.ui.commands import keys_of, shown_keys
from tmclean_gui.ui.forms import fit
from tmclean_gui.ui.translation import tr

_Line = tuple[str, str, str]
"""A command, its keys and what it does."""


class ShortcutSheet(QDialog):
    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self.setWindowTitle(tr("Keyboard shortcuts"))
        line = self.fontMetrics().height()
        fit(self, 900, 680)
        self.search = QLineEdit(placeholderText=tr("Find a command or a key"), clearButtonEnabled=True)
        self.search.setAccessibleName(self.search.placeholderText())
        self.table = QTreeWidget()
        self.table.setRootIsDecorated(False)
        self.table.setItemsExpandable(False)
        self.table.setAlternatingRowColors(True)
        self.table.setAccessibleName(self.windowTitle())
        self.table.setHeaderLabels([tr("Command"), tr("Keys"), tr("What it does")])
        self.table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        bold = self.font()
        bold.setBold(True)
        self._sections: dict[QTreeWidgetItem, list[QTreeWidgetItem]] = {}
        for title, lines in _sections(window):
            section = QTreeWidgetItem(self.table, [title])
            section.setFont(0, bold)
            section.setSizeHint(0, QSize(self.fontMetrics().horizontalAdvance(title), round(1.7 * line)))
            self._sections[section] = [QTreeWidgetItem(section, list(texts)) for texts in lines]
        self.table.expandAll()
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        for part in (self.search, self.table, buttons):
            layout.addWidget(part)
        self.search.textChanged.connect(self._narrow)
        self._narrow("")

    def _narrow(self, text: str) -> None:
        for section, items in self._sections.items():
            for item in items:
                item.setHidden(text.casefold().strip() not in " ".join(map(item.text, range(3))).casefold())
            section.setHidden(all(item.isHidden() for item in items))


def _sections(window: QMainWindow) -> Iterator[tuple[str, list[_Line]]]:
    for menu in window.menuBar().findChildren(QMenu):
        listed = [(one.iconText(), shown_keys(*keys_of(one)), one.statusTip()) for one in menu.actions()]
        yield menu.menuAction().iconText(), [line for line in listed if line[1]]

    def keys(*names: str) -> str:
        return shown_keys(*map(QKeySequence, names))

    numbers = tr("{first} to {last}").format(first=keys("Ctrl+2"), last=keys("Ctrl+9"))
    in_the_grid = [
        (tr("Take another suggestion"), numbers, tr("A second fix, or a similar unit's translation")),
        (tr("Select several units"), keys("Shift+Down", "Shift+Up"), tr("A decision then covers them all")),
        (tr("Clear search and filter"), keys("Esc"), ""),
    ]
    yield tr("In the grid"), in_the_grid
    while_typing = [
        (tr("Keep the edit"), keys("Return"), ""),
        (tr("Cancel edit"), keys("Esc"), ""),
        (tr("Break the line"), keys("Shift+Return"), ""),
        (tr("Go to the source"), keys("Shift+Tab"), ""),
    ]
    yield tr("While you type"), while_typing
