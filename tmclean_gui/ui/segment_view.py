"""Shows a segment with its tags as chips."""

import re
from collections.abc import Iterable
from math import ceil

from PySide6.QtCore import QEvent, QPoint, QPointF, QSize, Qt, QUrl
from PySide6.QtGui import (
    QFont,
    QHelpEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextImageFormat,
)
from PySide6.QtWidgets import QFrame, QSizePolicy, QTextEdit, QToolTip, QWidget

from tmclean_gui.text.segment import TAG, Segment, Tag, compose
from tmclean_gui.ui import plain
from tmclean_gui.ui.colours import Tone, tone
from tmclean_gui.ui.review import invisibles
from tmclean_gui.ui.review.chips import chip_image
from tmclean_gui.ui.review.typesetting import font_for, option_for
from tmclean_gui.ui.runs import Run, utf16_length

_CHIP = QTextFormat.Property.UserProperty
_LINE_MARGIN = 2
# Qt would turn these into line breaks, so they too are chips, and come back as they were.
_CHARACTER_CHIPS = {"\r": "CR", "\u2029": "¶", "\ufdd0": "FDD0", "\ufdd1": "FDD1"}
_AROUND_CHARACTER_CHIPS = re.compile(f"([{''.join(_CHARACTER_CHIPS)}])")


class SegmentView(QTextEdit):
    """A chip is one character to Qt, so no keystroke can land inside it."""

    text_scale = 1.0
    _language = ""
    _typeset_as: object = None

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAcceptRichText(False)
        self.setTabChangesFocus(True)
        self.setReadOnly(True)
        self._chips: list[Tag | str] = []

    def show_runs(self, runs: Iterable[Run], language: str = "") -> None:
        runs = list(runs)
        self.clear()
        self._chips.clear()
        self._language = language
        self.typeset("".join(run.segment.text for run in runs))
        cursor = self.textCursor()
        cursor.beginEditBlock()
        for run in runs:
            self._insert(cursor, run)
        cursor.endEditBlock()
        self.document().clearUndoRedoStacks()
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def typeset(self, text: str | None = None) -> None:
        """Follows the text's direction, the font and whether invisible characters are shown. It is no edit."""
        text, font = self.toPlainText() if text is None else text, QFont(self.font())
        font.setPointSizeF(font.pointSizeF() * self.text_scale)
        font = font_for(font, text, self._language)
        option = option_for(text, self._language, invisibles.are_shown(self))
        if font != self.document().defaultFont():
            self.document().setDefaultFont(font)
        if (wanted := (option.textDirection(), option.flags())) != self._typeset_as:
            self._typeset_as = wanted
            self.document().setDefaultTextOption(option)

    def redraw_chips(self) -> None:
        """In the present theme and text size. It is no edit, and their places in the text keep no size of their own."""
        self.typeset()
        for number in range(len(self._chips)):
            self._draw_chip(number, None)
        self.document().markContentsDirty(0, self.document().characterCount())

    def segment(self) -> Segment:
        return self._segment_between(0, self.document().characterCount() - 1)

    def offset_at(self, position: int) -> int:
        """In code points, for a position of Qt's."""
        return len(self._segment_between(0, position).text)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self.typeset()

    def showEvent(self, event: QShowEvent) -> None:
        # It may not have been in its window when it was filled.
        self.typeset()
        super().showEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not invisibles.are_shown(self):
            return
        with QPainter(self.viewport()) as painter:
            painter.setFont(self.document().defaultFont())
            block = self.cursorForPosition(QPoint(0, 0)).block()
            while block.isValid() and (layout := block.layout()).lineCount():
                origin = layout.position() - QPointF(0, self.verticalScrollBar().value())
                if origin.y() > self.viewport().height():
                    break
                invisibles.draw_signs(painter, layout, origin, block.text())
                if (block := block.next()).isValid():
                    invisibles.draw_line_break(painter, layout, origin)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), plain.tooltip(self._tip_at(event.pos())), self)
            return True
        return super().viewportEvent(event)

    def _tip_at(self, point: QPoint) -> str:
        look = self.document().documentLayout().formatAt(point + QPoint(0, self.verticalScrollBar().value()))
        if look.isImageFormat():
            chip = self._chips[look.intProperty(_CHIP)]
            return chip.code or chip.markup if isinstance(chip, Tag) else ""
        cursor = self.cursorForPosition(point)
        # Characters without width come with the letter before them, so the place between two letters may hold several.
        cursor.movePosition(QTextCursor.MoveOperation.PreviousCharacter)
        cursor.movePosition(QTextCursor.MoveOperation.NextCharacter, QTextCursor.MoveMode.KeepAnchor, 2)
        return invisibles.names_in(cursor.selectedText())

    def _segment_between(self, start: int, end: int) -> Segment:
        cursor = QTextCursor(self.document())
        cursor.setPosition(start)
        cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
        # Not toPlainText, which turns no-break spaces into plain ones.
        first, *rest = cursor.selectedText().replace("\u2029", "\n").split(TAG)
        pieces: list[str | Tag] = [first]
        at = start + utf16_length(first)
        for text in rest:
            number = self._chip_at(at)
            pieces += "" if number is None else self._chips[number], text
            at += 1 + utf16_length(text)
        return compose(pieces)

    def _chip_at(self, position: int) -> int | None:
        cursor = QTextCursor(self.document())
        cursor.setPosition(position + 1)
        look = cursor.charFormat()
        return look.intProperty(_CHIP) if look.isImageFormat() else None

    def _insert(self, cursor: QTextCursor, run: Run) -> None:
        for piece in run.segment.pieces():
            for part in [piece] if isinstance(piece, Tag) else _AROUND_CHARACTER_CHIPS.split(piece):
                if isinstance(part, Tag) or part in _CHARACTER_CHIPS:
                    cursor.insertImage(self._new_chip(part, run))
                else:
                    cursor.insertText(part, run.look())

    def _new_chip(self, chip: Tag | str, run: Run) -> QTextImageFormat:
        number = len(self._chips)
        self._chips.append(chip)
        self._draw_chip(number, run.tone, run.is_struck)
        look = QTextImageFormat()
        look.setName(f"chip:{number}")
        look.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignMiddle)
        look.setProperty(_CHIP, number)
        return look

    def _draw_chip(self, number: int, colours: Tone | None, is_struck: bool = False) -> None:
        """Only the picture changes, so the text's undo knows nothing of it."""
        chip = self._chips[number]
        text = chip.label if isinstance(chip, Tag) else _CHARACTER_CHIPS[chip]
        colours = colours or tone("violet" if isinstance(chip, Tag) and chip.compared else "grey")
        image = chip_image(text, self.document().defaultFont(), colours, is_struck, self.devicePixelRatioF())
        self.document().addResource(QTextDocument.ResourceType.ImageResource, QUrl(f"chip:{number}"), image)


class SegmentLine(SegmentView):
    """A read-only segment that is as tall as its text, for use among labels."""

    def __init__(self, runs: Iterable[Run], language: str = "") -> None:
        super().__init__()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.document().setDocumentMargin(_LINE_MARGIN)
        self.show_runs(runs, language)

    def sizeHint(self) -> QSize:
        # Until it has been given a width, the document has no height.
        return QSize(100, max(ceil(self.document().size().height()), self.fontMetrics().height() + 2 * _LINE_MARGIN))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.updateGeometry()
