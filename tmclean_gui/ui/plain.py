"""Widgets that show text as text. Qt would otherwise take a segment or a file name for HTML."""

import html
from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QLabel, QMessageBox, QWidget

from tmclean_gui.text.direction import is_right_to_left

_LONGEST_TOOLTIP = 1500


def label(text: str = "", *, wrap: bool = False, bold: bool = False, colour: QColor | None = None) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setWordWrap(wrap)
    if bold:
        font = made.font()
        font.setBold(True)
        made.setFont(font)
    if colour is not None:
        palette = made.palette()
        palette.setColor(QPalette.ColorRole.WindowText, colour)
        made.setPalette(palette)
        # Or on a list's background it would take the list's ink.
        made.setForegroundRole(QPalette.ColorRole.WindowText)
    return made


def tooltip(text: str) -> str:
    """Tooltips cannot be told to be plain, so this is the text as escaped HTML."""
    shortened = text if len(text) <= _LONGEST_TOOLTIP else f"{text[:_LONGEST_TOOLTIP]}…"
    return f'<p style="white-space: pre-wrap">{html.escape(shortened)}</p>' if text else ""


def in_its_direction(text: str) -> str:
    """For a table's cell, which would otherwise put an Arabic sentence's full stop at its beginning."""
    return f"\N{RIGHT-TO-LEFT ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}" if is_right_to_left(text) else text


def menu_text(text: str) -> str:
    return text.replace("&", "&&").replace("\t", " ")


def tell(parent: QWidget | None, text: str, icon: QMessageBox.Icon = QMessageBox.Icon.Information) -> None:
    _box(parent, text, icon).exec()


def warn(parent: QWidget | None, problem: object) -> None:
    tell(parent, str(problem), QMessageBox.Icon.Warning)


def ask(parent: QWidget, text: str, choices: Sequence[str]) -> str | None:
    """The choice that she clicked, or None for Cancel. The first is the default."""
    box = _box(parent, text, QMessageBox.Icon.Question)
    buttons = [box.addButton(choice, QMessageBox.ButtonRole.AcceptRole) for choice in choices]
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.setDefaultButton(buttons[0])
    box.exec()
    return next(
        (choice for choice, button in zip(choices, buttons, strict=True) if button is box.clickedButton()), None
    )


def offer(parent: QWidget, text: str, choice: str) -> bool:
    """Tells of something done, and whether she wants to go on with it. A Cancel would seem to take it back."""
    box = _box(parent, text, QMessageBox.Icon.Information)
    box.addButton(QMessageBox.StandardButton.Close)
    box.setDefaultButton(chosen := box.addButton(choice, QMessageBox.ButtonRole.AcceptRole))
    box.exec()
    return box.clickedButton() is chosen


def _box(parent: QWidget | None, text: str, icon: QMessageBox.Icon) -> QMessageBox:
    box = QMessageBox(parent)
    box.setWindowTitle("TMClean")
    box.setIcon(icon)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    box.finished.connect(box.deleteLater)
    return box
