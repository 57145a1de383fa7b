"""Menu commands."""

import re
import sys
from collections.abc import Callable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from tmclean_gui.errors import UserError
from tmclean_gui.ui.error_dialog import show_problem
from tmclean_gui.workspace.progress import Cancelled

_KEYS = "keys"
_KEYS_OF_FEW_KEYBOARDS = re.compile(r"\b(F1[3-9]|F2\d|Ins|Open|Save|Close|Exit|Undo|Redo|Find|Help|Zoom \w+|Settings)$")
_KEYS_BEHIND_FN = re.compile(r"\b(F\d+|Del)$")


def command(
    owner: QWidget, text: str, run: Callable[[], object], *keys: str | QKeySequence.StandardKey, tip: str = ""
) -> QAction:
    """A problem that `run` raises is shown to her, and a cancelled job just ends it."""
    action = QAction(text, owner)
    bindings = (
        QKeySequence.keyBindings(key) if isinstance(key, QKeySequence.StandardKey) else [QKeySequence(key)]
        for key in keys
    )
    names = list(dict.fromkeys(sequence.toString() for listed in bindings for sequence in listed))
    names = [name for name in names if not _KEYS_OF_FEW_KEYBOARDS.search(name)]
    if sys.platform == "darwin":
        # A menu shows the first.
        names.sort(key=lambda name: bool(_KEYS_BEHIND_FN.search(name)))
    action.setProperty(_KEYS, "\n".join(names))
    action.setShortcuts(keys_of(action))
    # Or macOS would move it to the application's menu by the look of its text.
    action.setMenuRole(QAction.MenuRole.NoRole)
    action.setStatusTip(tip)
    action.setAutoRepeat(False)
    action.triggered.connect(lambda: attempt(owner, run))
    owner.addAction(action)
    return action


def keys_of(action: QAction) -> list[QKeySequence]:
    """Those that it was given, even while they are switched off."""
    return [QKeySequence(name) for name in (action.property(_KEYS) or "").splitlines()]


def shown_keys(*keys: QKeySequence) -> str:
    """As her system writes them. The keypad's Enter is not told from the other."""
    names = (key.toString(QKeySequence.SequenceFormat.NativeText).replace("Return", "Enter") for key in keys)
    return ",  ".join(dict.fromkeys(names))


def attempt(parent: QWidget, run: Callable[[], object]) -> bool:
    """False where `run` failed, was cancelled or itself returned False."""
    try:
        return run() is not False
    except UserError as problem:
        show_problem(parent, problem)
    except Cancelled:
        pass
    return False
