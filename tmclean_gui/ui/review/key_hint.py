"""The status bar's reminder of the keys that work now."""

from collections.abc import Sequence

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSizePolicy, QStatusBar

from tmclean_gui.ui import plain
from tmclean_gui.ui.colours import tone
from tmclean_gui.ui.commands import shown_keys
from tmclean_gui.ui.translation import tr


class KeyHint:
    def __init__(self, bar: QStatusBar) -> None:
        self.label = plain.label(colour=tone("grey").ink)
        self.label.setIndent(6)
        self.label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        bar.addWidget(self.label, 1)

    def show_keys(self, actions: Sequence[QAction]) -> None:
        hint = tr("{command}: {keys}")
        usable = (action for action in actions if action.isEnabled() and action.shortcuts())
        hints = (hint.format(command=one.iconText().rstrip("…"), keys=shown_keys(one.shortcut())) for one in usable)
        self.label.setText("   ·   ".join(hints))
