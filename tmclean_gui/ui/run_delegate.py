"""Draws a table cell from runs: up to two lines, with tags, highlights and diffs."""

import re
from collections.abc import Iterable
from unicodedata import bidirectional

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPalette, QTextLayout, QTextOption
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from tmclean_gui.text.segment import Tag
from tmclean_gui.ui.colours import tone
from tmclean_gui.ui.runs import Run, utf16_length
from tmclean_gui.ui.table_model import Index

RUNS = Qt.ItemDataRole.UserRole
LINES = 2
_PADDING = 3
_FIRST_LETTER, _TAG_LABEL = re.compile(r"[^\W\d_]"), re.compile("\u2066.*?\u2069")
_ON_ONE_LINE = str.maketrans(dict.fromkeys("\n\r\u2028\u2029", "↵") | {"\t": "→"})


class Runs:
    """Keeps Qt from turning the list into a variant list, which would lose its types."""

    def __init__(self, runs: Iterable[Run]) -> None:
        self.runs = list(runs)


class RunDelegate(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if (cell := index.data(RUNS)) is None:
            super().paint(painter, option, index)
            return
        self.initStyleOption(option, index)
        option.text = ""
        option.widget.style().drawControl(QStyle.ControlElement.CE_ItemViewItem, option, painter, option.widget)
        box = option.rect.adjusted(_PADDING + 2, _PADDING, -3 * _PADDING, -_PADDING)
        layout, height = _laid_out(cell.runs, option, box.width())
        is_selected = option.state & QStyle.StateFlag.State_Selected
        painter.save()
        painter.setClipRect(box)
        painter.setPen(
            option.palette.color(QPalette.ColorRole.HighlightedText if is_selected else QPalette.ColorRole.Text)
        )
        layout.draw(painter, QPointF(box.left(), box.top() + max(0, (box.height() - height) / 2)))
        painter.restore()


def use_for_runs(table: QTableView) -> None:
    """The look that every table of segments has."""
    table.setItemDelegate(RunDelegate(table))
    table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
    table.setShowGrid(False)
    table.setAlternatingRowColors(True)
    table.setTabKeyNavigation(False)
    table.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    table.horizontalHeader().setHighlightSections(False)
    table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
    rows = table.verticalHeader()
    rows.hide()
    rows.setSectionResizeMode(rows.ResizeMode.Fixed)
    rows.setDefaultSectionSize(LINES * table.fontMetrics().height() + 2 * _PADDING + 2)


def _laid_out(runs: Iterable[Run], option: QStyleOptionViewItem, width: int) -> tuple[QTextLayout, float]:
    texts, looks, at = [], [], 0
    for run in runs:
        for piece in run.segment.pieces():
            if isinstance(piece, Tag):
                # Isolated, so that a Latin label does not decide the direction of Arabic text.
                # The word joiner keeps an end tag from breaking after its slash.
                label = piece.label.replace("/", "/\u2060")
                text, look = (
                    f"\u2066‹{label}›\u2069",
                    (run if run.tone else run._replace(tone=tone("violet"), is_badge=True)).look(),
                )
            else:
                text, look = piece.translate(_ON_ONE_LINE), run.look()
            stretch = QTextLayout.FormatRange()
            stretch.start, stretch.length, stretch.format = at, utf16_length(text), look
            at += stretch.length
            texts.append(text)
            looks.append(stretch)
    layout = QTextLayout(shown := "".join(texts), option.font)
    is_right_to_left = (first := _FIRST_LETTER.search(_TAG_LABEL.sub("", shown))) and bidirectional(first[0]) in (
        "R",
        "AL",
    )
    wrapping = QTextOption(
        (Qt.AlignmentFlag.AlignRight if is_right_to_left else Qt.AlignmentFlag.AlignLeft)
        | Qt.AlignmentFlag.AlignAbsolute
    )
    wrapping.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(wrapping)
    layout.setFormats(looks)
    metrics, lines = option.fontMetrics, 0
    layout.beginLayout()
    while lines < LINES and (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        # Fallback fonts for other scripts are taller; the baselines stay where the row has room for them.
        line.setPosition(QPointF(0, lines * metrics.height() + metrics.ascent() - line.ascent()))
        lines += 1
    layout.endLayout()
    return layout, lines * metrics.height()
