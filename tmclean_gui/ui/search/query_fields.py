"""The inputs that make up a query. The search bar and the replace dialog each lay them out."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit

from tmclean_gui.text.edit import Role
from tmclean_gui.ui.translation import tr
from tmclean_gui.workspace.search.query import BOTH_SIDES, Mode, Query

_SIDES = (BOTH_SIDES, (Role.SOURCE,), (Role.TARGET,))


class QueryFields(QObject):
    changed = Signal(bool)
    """By her; True for typing."""

    def __init__(self, parent: QObject, modes: Sequence[Mode]) -> None:
        super().__init__(parent)
        self._modes, self._is_showing = modes, False
        self.text, self.side, self.mode = QLineEdit(), QComboBox(), QComboBox()
        self.match_case, self.whole_word = QCheckBox(tr("Match case")), QCheckBox(tr("Whole word"))
        self.text.setAccessibleName(tr("Text to find"))
        self.side.setAccessibleName(tr("Where to look"))
        self.mode.setAccessibleName(tr("Kind of search"))
        self.side.addItems([tr("Both sides"), tr("Source"), tr("Target")])
        names = {
            Mode.PLAIN: tr("Plain text"),
            Mode.REGEX: tr("Regex"),
            Mode.FUZZY: tr("Fuzzy"),
            Mode.MEANING: tr("By meaning"),
        }
        self.mode.addItems([names[mode] for mode in modes])
        self.text.textChanged.connect(lambda: self._announce(is_typed=True))
        for signal in (self.side.currentIndexChanged, self.mode.currentIndexChanged):
            signal.connect(lambda: self._announce(is_typed=False))
        for box in (self.match_case, self.whole_word):
            box.toggled.connect(lambda: self._announce(is_typed=False))

    @property
    def query(self) -> Query:
        mode, sides = self._modes[self.mode.currentIndex()], _SIDES[self.side.currentIndex()]
        return Query(self.text.text(), mode, sides, self.match_case.isChecked(), self.whole_word.isChecked())

    def show_query(self, query: Query) -> None:
        self._is_showing = True
        if self.text.text() != query.text:
            self.text.setText(query.text)
        self.mode.setCurrentIndex(self._modes.index(query.mode) if query.mode in self._modes else 0)
        self.side.setCurrentIndex(_SIDES.index(query.sides) if query.sides in _SIDES else 0)
        self.match_case.setChecked(query.match_case)
        self.whole_word.setChecked(query.whole_word)
        self._is_showing = False

    def _announce(self, is_typed: bool) -> None:
        mode = self.query.mode
        self.match_case.setEnabled(mode is not Mode.MEANING)
        self.whole_word.setEnabled(mode in (Mode.PLAIN, Mode.REGEX))
        if not self._is_showing:
            self.changed.emit(is_typed)
