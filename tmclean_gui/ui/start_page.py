"""What the window shows while nothing is open."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QIcon
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from tmclean_gui.bundled import RESOURCES
from tmclean_gui.ui import plain
from tmclean_gui.ui.colours import tone

ICON = RESOURCES / "icons" / "tmclean.svg"


class StartPage(QWidget):
    def __init__(self, open_files: QAction, open_sample: QAction) -> None:
        super().__init__()
        picture = plain.label()
        picture.setPixmap(QIcon(str(ICON)).pixmap(96, 96))
        heading = plain.label("Drop a translation memory or bilingual files here", bold=True)
        font = heading.font()
        font.setPointSizeF(font.pointSizeF() * 1.6)
        heading.setFont(font)
        formats = plain.label("TMX, XLIFF, and the files of Trados, memoQ, OmegaT, Phrase and Wordfast")
        promise = plain.label(
            "Nothing leaves this computer, and no file changes until you save.", colour=tone("grey").ink
        )
        self.open_button, self.sample_button = QPushButton("Open…"), QPushButton("Try the sample memory")
        buttons = QHBoxLayout()
        buttons.addStretch()
        for button, action in ((self.open_button, open_files), (self.sample_button, open_sample)):
            button.setMinimumSize(180, 36)
            button.clicked.connect(action.trigger)
            buttons.addWidget(button)
        buttons.addStretch()
        layout = QVBoxLayout(self)
        layout.setSpacing(14)
        layout.addStretch(2)
        for part in (picture, heading, formats):
            layout.addWidget(part, alignment=Qt.AlignmentFlag.AlignHCenter)
        layout.addLayout(buttons)
        layout.addWidget(promise, alignment=Qt.AlignmentFlag.AlignHCenter)
        layout.addStretch(3)
