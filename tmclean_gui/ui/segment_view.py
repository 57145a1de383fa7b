"""Shows a segment with its tags as chips."""

import re
from collections.abc import Iterable
from math import ceil

from PySide6.QtCore import QEvent, QPoint, QRectF, QSize, Qt, QUrl
from PySide6.QtGui import (
    QFont,
    QFontMetricsF,
    QHelpEvent,
    QImage,
    QPainter,
    QResizeEvent,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextImageFormat,
)
from PySide6.QtWidgets import QFrame, QSizePolicy, QTextEdit, QToolTip, QWidget

from tmclean_gui.text.segment import TAG, Segment, Tag, compose
from tmclean_gui.ui import plain
from tmclean_gui.ui.colours import tone
from tmclean_gui.ui.runs import Run, utf16_length

_CHIP = QTextFormat.Property.UserProperty
# Qt would turn these into line breaks, so they too are chips, and come back as they were.
_CHARACTER_CHIPS = {"\r": "CR", "\u2029": "¶", "\ufdd0": "FDD0", "\ufdd1": "FDD1"}
_AROUND_CHARACTER_CHIPS = re.compile(f"([{''.join(_CHARACTER_CHIPS)}])")


class SegmentView(QTextEdit):
    """A chip is one character to Qt, so no keystroke can land inside it."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAcceptRichText(False)
        self.setTabChangesFocus(True)
        self.setReadOnly(True)
        self._chips: list[Tag | str] = []

    def show_runs(self, runs: Iterable[Run]) -> None:
        self.clear()
        self._chips.clear()
        cursor = self.textCursor()
        cursor.beginEditBlock()
        for run in runs:
            self._insert(cursor, run)
        cursor.endEditBlock()
        self.document().clearUndoRedoStacks()
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def segment(self) -> Segment:
        return self._segment_between(0, self.document().characterCount() - 1)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            point = event.pos() + QPoint(0, self.verticalScrollBar().value())
            look = self.document().documentLayout().formatAt(point)
            chip = self._chips[look.intProperty(_CHIP)] if look.isImageFormat() else ""
            QToolTip.showText(
                event.globalPos(), plain.tooltip(chip.code or chip.markup if isinstance(chip, Tag) else ""), self
            )
            return True
        return super().viewportEvent(event)

    def _segment_between(self, start: int, end: int) -> Segment:
        cursor = QTextCursor(self.document())
        cursor.setPosition(start)
        cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
        # Not toPlainText, which turns no-break spaces into plain ones.
        first, *rest = cursor.selectedText().replace("\u2029", "\n").split(TAG)
        pieces: list[str | Tag] = [first]
        at = start + utf16_length(first)
        for text in rest:
            cursor.setPosition(at + 1)
            look = cursor.charFormat()
            pieces += self._chips[look.intProperty(_CHIP)] if look.isImageFormat() else "", text
            at += 1 + utf16_length(text)
        return compose(pieces)

    def _insert(self, cursor: QTextCursor, run: Run) -> None:
        for piece in run.segment.pieces():
            for part in [piece] if isinstance(piece, Tag) else _AROUND_CHARACTER_CHIPS.split(piece):
                if isinstance(part, Tag) or part in _CHARACTER_CHIPS:
                    cursor.insertImage(self._chip(part, run))
                else:
                    cursor.insertText(part, run.look())

    def _chip(self, chip: Tag | str, run: Run) -> QTextImageFormat:
        font = QFont(self.font())
        font.setPointSizeF(max(6.0, font.pointSizeF() * 0.85))
        font.setStrikeOut(run.is_struck)
        text = chip.label if isinstance(chip, Tag) else _CHARACTER_CHIPS[chip]
        metrics, scale = QFontMetricsF(font), self.devicePixelRatioF()
        box = QRectF(1, 0, ceil(metrics.horizontalAdvance(text)) + 10, ceil(metrics.height()))
        image = QImage(
            ceil((box.width() + 2) * scale), ceil(box.height() * scale), QImage.Format.Format_ARGB32_Premultiplied
        )
        image.setDevicePixelRatio(scale)
        image.fill(Qt.GlobalColor.transparent)
        colours = run.tone or tone("violet" if isinstance(chip, Tag) and chip.compared else "grey")
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(colours.ink)
            painter.setBrush(colours.wash)
            painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
            painter.setFont(font)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
        name = f"chip:{len(self._chips)}"
        self.document().addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), image)
        look = QTextImageFormat()
        look.setName(name)
        look.setWidth(box.width() + 2)
        look.setHeight(box.height())
        look.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignMiddle)
        look.setProperty(_CHIP, len(self._chips))
        self._chips.append(chip)
        return look


class SegmentLine(SegmentView):
    """A read-only segment that is as tall as its text, for use among labels."""

    def __init__(self, runs: Iterable[Run]) -> None:
        super().__init__()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.show_runs(runs)

    def sizeHint(self) -> QSize:
        return QSize(200, ceil(self.document().size().height()))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.updateGeometry()
