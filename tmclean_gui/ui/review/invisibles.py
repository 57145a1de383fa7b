"""Draws signs for invisible characters over a text. The text itself stays as it is, so it can be typed in."""

import re
import unicodedata
from typing import cast

from PySide6.QtCore import QObject, QPointF, Qt
from PySide6.QtGui import QPainter, QPen, QTextLayout, QTextLine
from PySide6.QtWidgets import QWidget

from tmclean_gui.ui.colours import tone
from tmclean_gui.ui.runs import utf16_length

_SHOWN = "showsInvisibleCharacters"
# Qt itself marks the space, the no-break space and the tab.
_SPACES = "\u1680\u2000-\u200a\u202f\u205f\u3000"
_WITHOUT_WIDTH = "\u00ad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2064\u2066-\u2069\ufeff"
_DRAWN = re.compile(f"([{_SPACES}])|[{_WITHOUT_WIDTH}]")
_POINTING = dict.fromkeys("\u200e\u202a\u202d\u2066", 1) | dict.fromkeys("\u061c\u200f\u202b\u202e\u2067", -1)
_NAMED = re.compile(f"[\t\u00a0\u2028{_SPACES}{_WITHOUT_WIDTH}]")


def show_invisibles(window: QWidget, is_shown: bool) -> None:
    """In the window and its dialogs."""
    window.setProperty(_SHOWN, is_shown)


def are_shown(widget: QObject | None) -> bool:
    while widget is not None and widget.property(_SHOWN) is None:
        widget = widget.parent()
    return widget is not None and bool(widget.property(_SHOWN))


def names_in(text: str) -> str:
    return "\n".join(f"U+{ord(one):04X} {unicodedata.name(one, 'TAB').lower()}" for one in _NAMED.findall(text))


def draw_signs(painter: QPainter, layout: QTextLayout, origin: QPointF, text: str) -> None:
    """A bracket under an unusual space, and a bar for a character without width. A direction mark's has a flag."""
    painter.setPen(QPen(tone("red").ink, 1))
    at = done = 0
    for found in _DRAWN.finditer(text):
        at, done = at + utf16_length(text[done : found.start()]), found.start()
        line = layout.lineForTextPosition(at)
        if not line.isValid() or at >= line.textStart() + line.textLength():
            return
        left, right = sorted(origin.x() + _edge(line, at, edge) for edge in QTextLine.Edge)
        base = origin.y() + line.y() + line.ascent()
        top = base - painter.fontMetrics().ascent() + 2
        if found[1]:
            corners = [(left, base - 2), (left, base + 1), (right - 1, base + 1), (right - 1, base - 2)]
        else:
            x, way = origin.x() + _edge(line, at, QTextLine.Edge.Leading), _POINTING.get(found[0], 0)
            head = [(x + 4 * way, top + 2), (x, top + 4)] if way else [(x - 2, top), (x + 2, top)]
            corners = [(x, base + 2), (x, top), *head]
        painter.drawPolyline([QPointF(*corner) for corner in corners])


def draw_line_break(painter: QPainter, layout: QTextLayout, origin: QPointF) -> None:
    """At the end of the paragraph's last line."""
    line = layout.lineAt(layout.lineCount() - 1)
    box, is_mirrored = line.naturalTextRect(), layout.textOption().textDirection() == Qt.LayoutDirection.RightToLeft
    x = box.left() - painter.fontMetrics().horizontalAdvance("↵") - 2 if is_mirrored else box.right() + 2
    painter.setPen(tone("red").ink)
    painter.drawText(origin + QPointF(x, line.y() + line.ascent()), "↵")


def _edge(line: QTextLine, at: int, edge: QTextLine.Edge) -> float:
    return cast("tuple[float, int]", line.cursorToX(at, edge))[0]
