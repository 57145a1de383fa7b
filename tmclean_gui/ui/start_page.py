"""What the window shows while nothing is open."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QIcon, QShowEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QScrollArea, QVBoxLayout, QWidget

from tmclean_gui.ui import plain
from tmclean_gui.ui.colours import tone
from tmclean_gui.ui.forms import button_for
from tmclean_gui.ui.icons import ICON, ON_ACCENT, wear
from tmclean_gui.ui.recent import RecentFiles
from tmclean_gui.ui.recent_list import RecentList
from tmclean_gui.ui.surfaces import Card, Heading, Sign, set_state
from tmclean_gui.ui.translation import tr

_WIDEST, _TALLEST = 56, 30
"""In lines of text."""


class DropArea(QFrame):
    def __init__(self, buttons: Sequence[QPushButton], sample: QPushButton) -> None:
        super().__init__()
        heading = Heading(tr("Drop a translation memory or bilingual files here"), 1.25)
        formats = tr("TMX, XLIFF, and the files of Trados, memoQ, OmegaT, Phrase and Wordfast")
        layout = QVBoxLayout(self)
        layout.setContentsMargins(24, 16, 24, 16)
        layout.setSpacing(10)
        layout.addStretch()
        layout.addWidget(Sign("drop", "blue", 3), alignment=Qt.AlignmentFlag.AlignHCenter)
        for label in (heading, plain.label(formats, wrap=True, colour=tone("grey").ink)):
            label.setAlignment(Qt.AlignmentFlag.AlignHCenter)
            layout.addWidget(label)
        layout.addSpacing(6)
        for parts in (buttons, [sample]):
            layout.addLayout(line := QHBoxLayout())
            line.addStretch()
            for part in parts:
                line.addWidget(part)
            line.addStretch()
        layout.addStretch()


class StartPage(QScrollArea):
    def __init__(self, opening: Sequence[QAction], recent: RecentFiles, helping: Sequence[QAction]) -> None:
        """`opening` opens files, a folder and the sample. `helping` shows the manual and the shortcuts."""
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._recent = recent
        self.open_button, folder_button, self.sample_button = map(button_for, opening)
        self.clear_button, links = button_for(recent.clear), list(map(button_for, helping))
        for link in (self.sample_button, self.clear_button, *links):
            link.setFlat(True)
        for button in (self.open_button, folder_button):
            button.setMinimumSize(140, 34)
        wear(self.open_button, "open", ON_ACCENT)
        set_state(self.open_button, "primary", True)
        self.drop_area = DropArea([self.open_button, folder_button], self.sample_button)
        self.recent_list, self._content = RecentList(recent), QWidget()
        self._lay_out(links)
        self.restyle()
        recent.changed.connect(self._offer_clearing)
        self._offer_clearing()

    def show_drag(self, is_over: bool) -> None:
        set_state(self.drop_area, "armed", is_over)

    def restyle(self) -> None:
        line = self.fontMetrics().height()
        self._content.setMaximumSize(_WIDEST * line, _TALLEST * line)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._recent.look_again()
        (self.recent_list if self._recent.entries else self.open_button).setFocus()

    def _offer_clearing(self) -> None:
        self.clear_button.setVisible(bool(self._recent.entries))

    def _lay_out(self, links: Sequence[QPushButton]) -> None:
        logo, words, top = plain.label(), QVBoxLayout(), QHBoxLayout()
        logo.setPixmap(QIcon(str(ICON)).pixmap(64, 64))
        words.setSpacing(0)
        words.addWidget(Heading("TMClean", 2))
        purpose = tr("Clean a translation memory, or check a translation before you deliver it.")
        words.addWidget(plain.label(purpose, wrap=True, colour=tone("grey").ink))
        top.addWidget(logo)
        top.addLayout(words, 1)
        card, title = Card(margin=8), QHBoxLayout()
        title.setContentsMargins(8, 2, 0, 2)
        title.addWidget(plain.label(tr("Recent files"), bold=True), 1)
        title.addWidget(self.clear_button)
        card.column.addLayout(title)
        card.column.addWidget(self.recent_list, 1)
        middle, bottom = QHBoxLayout(), QHBoxLayout()
        middle.addWidget(self.drop_area, 6)
        middle.addWidget(card, 5)
        promise = tr("Nothing leaves this computer, and no file changes until you save.")
        bottom.setSpacing(6)
        bottom.addWidget(Sign("lock", "grey"))
        bottom.addWidget(plain.label(promise, wrap=True, colour=tone("grey").ink), 1)
        for link in links:
            bottom.addWidget(link)
        layout = QVBoxLayout(self._content)
        layout.setSpacing(16)
        layout.addLayout(top)
        layout.addLayout(middle, 1)
        layout.addLayout(bottom)
        self.setWidget(page := QWidget())
        QHBoxLayout(page).addWidget(self._content)
