"""Menu commands."""

from collections.abc import Callable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from tmclean_gui.errors import UserError
from tmclean_gui.ui.error_dialog import show_problem
from tmclean_gui.workspace.progress import Cancelled


def command(
    owner: QWidget, text: str, run: Callable[[], object], *keys: str | QKeySequence.StandardKey, tip: str = ""
) -> QAction:
    """A problem that `run` raises is shown to her, and a cancelled job just ends it."""
    action = QAction(text, owner)
    bindings = (
        QKeySequence.keyBindings(key) if isinstance(key, QKeySequence.StandardKey) else [QKeySequence(key)]
        for key in keys
    )
    action.setShortcuts(list({sequence.toString(): sequence for listed in bindings for sequence in listed}.values()))
    action.setStatusTip(tip)
    action.setAutoRepeat(False)
    action.triggered.connect(lambda: attempt(owner, run))
    owner.addAction(action)
    return action


def attempt(parent: QWidget, run: Callable[[], object]) -> bool:
    """False where `run` failed, was cancelled or itself returned False."""
    try:
        return run() is not False
    except UserError as problem:
        show_problem(parent, problem)
    except Cancelled:
        pass
    return False
