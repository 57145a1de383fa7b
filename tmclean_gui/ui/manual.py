"""The manual's window: its contents, the page, and a search through all pages."""

import re
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QKeySequence, QTextCursor
from PySide6.QtWidgets import QLineEdit, QListWidget, QMainWindow, QSplitter, QWidget

from tmclean_gui.bundled import MANUAL, README
from tmclean_gui.ui import plain
from tmclean_gui.ui.commands import command
from tmclean_gui.ui.forms import caption, fit
from tmclean_gui.ui.manual_page import ManualPage, page_text
from tmclean_gui.ui.translation import tr

_Keys = QKeySequence.StandardKey


def manual_pages() -> list[Path]:
    """In the order of the README's table of them."""
    rows = (line for line in README.read_text(encoding="utf-8").splitlines() if line.startswith("|"))
    listed = re.findall(r"\]\(docs/([\w-]+\.md)", "".join(rows))
    return sorted(MANUAL.glob("*.md"), key=lambda page: ([*listed, page.name].index(page.name), page.name))


class ManualWindow(QMainWindow):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("TMClean manual"))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self._pages = manual_pages()
        self.contents, self.page, self.wanted, self.outcome = QListWidget(), ManualPage(), QLineEdit(), plain.label()
        self.contents.setAccessibleName(tr("Contents"))
        self.contents.setSpacing(2)
        self.contents.setWordWrap(True)
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.contents.addItems([_title_of(page) for page in self._pages])
        self.wanted.setAccessibleName(tr("Find in the manual"))
        self.wanted.setMaximumWidth(320)
        self.back = command(self, tr("&Back"), self.page.backward, _Keys.Back)
        self.back.setEnabled(False)
        self.find_next = command(self, tr("Find &next"), self._find_next, "F3")
        command(self, tr("Find"), self._start_finding, _Keys.Find)
        command(self, tr("Close"), self.close, "Esc", "Ctrl+W")
        tools = self.addToolBar(tr("Tools"))
        tools.setMovable(False)
        tools.addAction(self.back)
        tools.addSeparator()
        tools.addWidget(caption(" " + tr("&Find:") + " ", self.wanted))
        tools.addWidget(self.wanted)
        tools.addAction(self.find_next)
        tools.addWidget(self.outcome)
        sides = QSplitter(childrenCollapsible=False)
        sides.addWidget(self.contents)
        sides.addWidget(self.page)
        sides.setStretchFactor(1, 1)
        sides.setSizes([230, 850])
        self.setCentralWidget(sides)
        fit(self, 1080, 800)
        self.contents.currentRowChanged.connect(lambda row: self._turn_to(self._pages[row]) if row >= 0 else None)
        self.page.sourceChanged.connect(self._follow_page)
        self.page.backwardAvailable.connect(self.back.setEnabled)
        self.wanted.returnPressed.connect(self.find_next.trigger)
        self.wanted.textChanged.connect(self.outcome.clear)

    def present(self, link: str = "") -> None:
        self.showNormal() if self.isMinimized() else self.show()
        self.raise_()
        self.activateWindow()
        if link or self.page.source().isEmpty():
            self.page.setSource(QUrl.fromLocalFile(str(self._pages[0])).resolved(QUrl(link)))
        self.page.setFocus()

    def _turn_to(self, path: Path) -> None:
        if path != self.page.path:
            self.page.setSource(QUrl.fromLocalFile(str(path)))

    def _follow_page(self) -> None:
        self.contents.setCurrentRow(self._pages.index(self.page.path) if self.page.path in self._pages else -1)

    def _start_finding(self) -> None:
        self.wanted.setFocus()
        self.wanted.selectAll()

    def _find_next(self) -> None:
        """After a page's last match comes the first of the next page that has one."""
        wanted, after = self.wanted.text().strip(), self.contents.currentRow() + 1
        if not wanted or self.page.find(wanted):
            return
        for path in (*self._pages[after:], *self._pages[:after]):
            if wanted.lower() in page_text(path).lower():
                self._turn_to(path)
                self.page.moveCursor(QTextCursor.MoveOperation.Start)
                if self.page.find(wanted):
                    return
        self.outcome.setText(tr("The manual does not have that."))


def _title_of(page: Path) -> str:
    heading = re.search(r"^# (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return heading[1] if heading else page.stem
