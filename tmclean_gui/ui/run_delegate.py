"""Draws a table cell from runs: up to two lines, with tags, highlights and diffs."""

from collections.abc import Iterable

from PySide6.QtCore import QItemSelectionModel, QPointF, QRect, Qt
from PySide6.QtGui import QPainter, QPalette, QTextLayout
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from tmclean_gui.text.segment import Tag, compose
from tmclean_gui.ui.colours import tone
from tmclean_gui.ui.review import invisibles
from tmclean_gui.ui.review.typesetting import are_joined, font_for, option_for
from tmclean_gui.ui.runs import Run, utf16_length
from tmclean_gui.ui.table_model import Index

RUNS = Qt.ItemDataRole.UserRole
LINES = 2
_PADDING = 3
_JOINER = "\N{ZERO WIDTH JOINER}"
_ON_ONE_LINE = str.maketrans(dict.fromkeys("\n\r\u2028\u2029", "↵") | {"\t": "→"})


class Runs:
    """Keeps Qt from turning the list into a variant list, which would lose its types."""

    def __init__(self, runs: Iterable[Run], language: str = "") -> None:
        self.runs, self.language = list(runs), language


class RunDelegate(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if (cell := index.data(RUNS)) is None:
            super().paint(painter, option, index)
            return
        self.initStyleOption(option, index)
        option.text = ""
        option.widget.style().drawControl(QStyle.ControlElement.CE_ItemViewItem, option, painter, option.widget)
        box = option.rect.adjusted(_PADDING + 2, _PADDING, -3 * _PADDING, -_PADDING)
        is_label = any(run.is_badge for run in cell.runs)
        shows_invisibles = not is_label and invisibles.are_shown(option.widget)
        layout, text = _laid_out(cell, option, box.width(), shows_invisibles)
        height = min(LINES, layout.lineCount()) * option.fontMetrics.height()
        is_selected = option.state & QStyle.StateFlag.State_Selected
        painter.save()
        painter.setPen(
            option.palette.color(QPalette.ColorRole.HighlightedText if is_selected else QPalette.ColorRole.Text)
        )
        if (last := layout.lineAt(layout.lineCount() - 1)).textStart() + last.textLength() < utf16_length(text):
            _draw_ellipsis(painter, layout, box)
        painter.setClipRect(box)
        layout.draw(painter, origin := QPointF(box.left(), box.top() + max(0, (box.height() - height) / 2)))
        if shows_invisibles:
            invisibles.draw_signs(painter, layout, origin, text)
        painter.restore()


def _draw_ellipsis(painter: QPainter, layout: QTextLayout, box: QRect) -> None:
    """After the last line, where the text goes on."""
    last, metrics = layout.lineAt(layout.lineCount() - 1), painter.fontMetrics()
    text, is_mirrored = last.naturalTextRect(), layout.textOption().textDirection() == Qt.LayoutDirection.RightToLeft
    left = text.left() - metrics.horizontalAdvance("…") if is_mirrored else text.right()
    painter.drawText(QPointF(box.left() + left, box.bottom() - metrics.descent()), "…")


def use_for_runs(table: QTableView) -> None:
    """The look that every table of segments has. It must have its model."""
    table.setItemDelegate(RunDelegate(table))
    table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
    table.setShowGrid(False)
    table.setAlternatingRowColors(True)
    table.setTabKeyNavigation(False)
    table.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    table.horizontalHeader().setHighlightSections(False)
    table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
    # To paint itself, a header asks of every selected row whether it can be selected: seconds, after Select All.
    table.horizontalHeader().setSelectionModel(QItemSelectionModel(table.model(), table))
    rows = table.verticalHeader()
    rows.hide()
    rows.setSectionResizeMode(rows.ResizeMode.Fixed)
    fit_rows(table)


def fit_rows(table: QTableView) -> None:
    table.verticalHeader().setDefaultSectionSize(LINES * table.fontMetrics().height() + 2 * _PADDING + 2)


def kept_joined(runs: Iterable[Run]) -> list[Run]:
    """Qt shapes each run alone, so a highlight would take an Arabic word apart, and make it look misspelt."""
    joined: list[Run] = []
    for run in runs:
        last = joined[-1] if joined else None
        if last and last.is_struck == run.is_struck and are_joined(last.segment.text, run.segment.text):
            joined[-1] = last._replace(segment=compose([*last.segment.pieces(), _JOINER]))
            joined.append(run._replace(segment=compose([_JOINER, *run.segment.pieces()])))
        else:
            joined.append(run)
    return joined


def _laid_out(cell: Runs, option: QStyleOptionViewItem, width: int, shows_spaces: bool) -> tuple[QTextLayout, str]:
    """With the text, in which each character of the window's own making stands as a letter."""
    texts, own, looks, at = [], [], [], 0
    # Where invisible characters are shown, the joiners would pass for hers.
    for run in cell.runs if shows_spaces else kept_joined(cell.runs):
        for piece in run.segment.pieces():
            if isinstance(piece, Tag):
                # Isolated, so that a Latin label does not upset the order of Arabic text.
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
            own.append("x" * stretch.length if isinstance(piece, Tag) else text)
            looks.append(stretch)
    words = "".join(run.segment.text for run in cell.runs)
    layout = QTextLayout("".join(texts), font_for(option.font, words, cell.language))
    layout.setTextOption(option_for(words, cell.language, shows_spaces))
    layout.setFormats(looks)
    metrics, lines = option.fontMetrics, 0
    layout.beginLayout()
    while lines < LINES and (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        # Fallback fonts for other scripts are taller; the baselines stay where the row has room for them.
        line.setPosition(QPointF(0, lines * metrics.height() + metrics.ascent() - line.ascent()))
        lines += 1
    layout.endLayout()
    return layout, "".join(own)
