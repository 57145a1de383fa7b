"""What keeps a dialog from being used without a mouse, without sight, or on a small screen."""

from collections import Counter

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QGroupBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QProgressBar,
    QRadioButton,
    QSlider,
    QTabBar,
    QTextEdit,
    QToolButton,
    QWidget,
)

from tmclean_gui.ui.segment_view import SegmentLine

ROOM = 1366 - 20, 768 - 90
"""What a title bar and a task bar leave of the smallest screen."""
_COMPOSITE = QAbstractSpinBox, QComboBox, QLineEdit, QTabBar
_CONTROLS = *_COMPOSITE, QAbstractButton, QAbstractItemView, QPlainTextEdit, QProgressBar, QSlider, QTextEdit


def faults_of(dialog):
    """As it is now; a page that is not in front is not looked at."""
    shown = [one for one in dialog.findChildren(QWidget) if one.isVisible() and one.window() is dialog]
    controls = [one for one in shown if _is_control(one)]
    captions = {one.buddy(): one for one in shown if isinstance(one, QLabel) and one.buddy()}
    reached = _reached_by_tab(dialog, 2 * len(shown))
    for control in controls:
        own_text = control.text() if isinstance(control, QAbstractButton) else ""
        name = control.accessibleName() or own_text or (control in captions and captions[control].text())
        if not name and not isinstance(control, QTabBar):
            yield f"{type(control).__name__} has no accessible name"
        # The arrow keys go on from one radio button to the others.
        peers = [one for one in controls if isinstance(one, QRadioButton) and isinstance(control, QRadioButton)]
        if control.isEnabled() and not isinstance(control, QProgressBar) and reached.isdisjoint([control, *peers]):
            yield f"Tab does not reach {type(control).__name__} “{name}”"
    keys = Counter(QKeySequence.mnemonic(text).toString() for one in shown for text in _texts_with_keys(one))
    yield from (f"{key} is used {count} times" for key, count in keys.items() if key and count > 1)
    least = dialog.minimumSizeHint().toTuple()
    if any(needed > room for needed, room in zip(least, ROOM, strict=True)):
        yield f"it needs {least} pixels"


def _is_control(widget):
    is_part = isinstance(widget, QHeaderView) or isinstance(widget.parent(), _COMPOSITE)
    is_among_labels = isinstance(widget, SegmentLine)
    has_a_key = isinstance(widget, QToolButton) and any(action.shortcuts() for action in widget.actions())
    return isinstance(widget, _CONTROLS) and not (is_part or is_among_labels or has_a_key)


def _reached_by_tab(dialog, presses):
    reached = set()
    for _ in range(presses):
        QTest.keyClick(dialog.focusWidget() or dialog, Qt.Key.Key_Tab)
        reached.add(dialog.focusWidget())
    return reached


def _texts_with_keys(widget):
    if isinstance(widget, QTabBar):
        return [widget.tabText(at) for at in range(widget.count())]
    if isinstance(widget, QGroupBox):
        return [widget.title()]
    has_key = isinstance(widget, QAbstractButton) or (isinstance(widget, QLabel) and widget.buddy())
    return [widget.text()] if has_key else []
