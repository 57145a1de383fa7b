"""One side of the pane: the segment with its problems highlighted, ready to be typed in."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

import orjson
from PySide6.QtCore import QEvent, QMimeData, QPointF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QGuiApplication,
    QInputMethodEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QTextEdit

from tmclean_gui.checks.finding import Severity
from tmclean_gui.formats.markup import FORBIDDEN_IN_XML
from tmclean_gui.text.segment import TAG, Segment, Tag, compose
from tmclean_gui.ui.colours import tone, tone_of
from tmclean_gui.ui.runs import Highlight, Run, utf16_length
from tmclean_gui.ui.segment_view import SegmentView
from tmclean_gui.workspace.codec import segment_from, to_json

_SEGMENT_TYPE = "application/x-tmclean-segment"
_BETWEEN_TAGS = re.compile(f"[^{TAG}]+")
_SELECTABLE = Qt.TextInteractionFlag.TextSelectableByMouse | Qt.TextInteractionFlag.TextSelectableByKeyboard


class SegmentEditor(SegmentView):
    confirmed = Signal()
    abandoned = Signal()
    composed = Signal()
    """An input method has changed what she is composing."""
    pointed = Signal(int)
    """With the offset that the mouse or the cursor is at, or -1 once neither is on the text."""

    text_scale = 1.15

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMouseTracking(True)
        self._loaded = Segment()
        self._allowed_tags: set[Tag] = set()
        self._marks: list[QTextEdit.ExtraSelection] = []
        self._ends_of_marks: list[QTextCursor] = []
        self._faulty_chips: dict[int, Severity] = {}
        self._counterparts: list[QTextEdit.ExtraSelection] = []
        self._cuts: list[QTextCursor] = []
        self.cursorPositionChanged.connect(self._point_with_cursor)

    @property
    def is_changed(self) -> bool:
        return bool(self.composition) or (self.document().isModified() and self.segment() != self._loaded)

    @property
    def composition(self) -> str:
        """What an input method shows at the cursor, and has not made part of the text yet."""
        layout = self.textCursor().block().layout()
        return layout.preeditAreaText() if layout else ""

    @property
    def cursor_offset(self) -> int:
        return self.offset_at(self.textCursor().position())

    def load(self, segment: Segment, language: str, allowed_tags: Iterable[Tag], editable: bool, afresh: bool) -> None:
        """`allowed_tags` may be pasted: a tag from another unit would mean nothing in this one.

        Unless `afresh`, a text that is there already stays, with its cursor and with what she is composing.
        """
        self._loaded, self._allowed_tags = segment, set(allowed_tags)
        if afresh or segment != self.segment():
            self._marks, self._counterparts, self._cuts, self._faulty_chips = [], [], [], {}
            with QSignalBlocker(self):
                self.show_runs([Run(segment)], language)
        self.document().setModified(False)
        if self.isReadOnly() == editable:
            self.setReadOnly(not editable)
        if not editable:
            self.setTextInteractionFlags(_SELECTABLE)

    def show_marks(self, marks: Sequence[Highlight]) -> None:
        """They lie over the text and move with it; the cursor and the undo stay as they are."""
        text = self.segment().text
        # A highlight over a chip makes it too pale to read. So it spares them, and a chip at fault takes the colour.
        self._marks = [
            self._selection(text, *part.span(), Run(Segment(), tone_of(mark.severity)).look())
            for mark in marks
            for part in _BETWEEN_TAGS.finditer(text, mark.start, mark.end)
        ]
        self._ends_of_marks = [self._cursor_at(text, mark.end) for mark in marks]
        faulty = {
            number: mark.severity
            for mark in marks
            if not text[mark.start : mark.end].strip(TAG)
            for at in range(mark.start, min(mark.end, len(text)))
            if (number := self._chip_at(utf16_length(text[:at]))) is not None
        }
        for number in faulty.keys() | self._faulty_chips.keys():
            self._draw_chip(number, tone_of(faulty[number]) if number in faulty else None)
        self._faulty_chips = faulty
        self.setExtraSelections(self._marks + self._counterparts)
        self.viewport().update()

    def show_counterparts(self, ranges: Iterable[tuple[int, int]]) -> None:
        text, look = self.segment().text, Run(Segment(), tone("green")).look()
        self._counterparts = [self._selection(text, start, end, look) for start, end in ranges]
        self.setExtraSelections(self._marks + self._counterparts)

    def show_cuts(self, offsets: Iterable[int]) -> None:
        """Where the unit is split."""
        text = self.segment().text
        self._cuts = [self._cursor_at(text, offset) for offset in offsets]
        self.viewport().update()

    def place_cursor(self, offset: int) -> None:
        self.setTextCursor(self._cursor_at(self.segment().text, offset))

    def go_to_first_mark(self) -> None:
        """To its end, or else to the end of the text."""
        self.moveCursor(QTextCursor.MoveOperation.End)
        if self._ends_of_marks:
            self.setTextCursor(QTextCursor(min(self._ends_of_marks, key=QTextCursor.position)))

    def type_over(self, segment: Segment) -> None:
        """As if she had typed it in the text's place, so that she can go on from there, or undo it."""
        if segment != self.segment():
            cursor = self.textCursor()
            cursor.select(QTextCursor.SelectionType.Document)
            self._replace_selection(cursor, segment)
            self.setTextCursor(cursor)

    def insert_missing_tag(self, wanted: Sequence[Tag]) -> None:
        """Put the first of `wanted` that the text lacks at the cursor."""
        present = Counter(map(_likeness, self.segment().tags))
        for tag in (tag for tag in wanted if tag.compared):
            present[_likeness(tag)] -= 1
            if present[_likeness(tag)] < 0 and not self.isReadOnly():
                self._insert(self.textCursor(), Run(compose([tag])))
                return

    def end_composition(self, keeps: bool) -> None:
        if self.composition and self.hasFocus():
            method = QGuiApplication.inputMethod()
            (method.commit if keeps else method.reset)()
        # Not every input method does as it is asked.
        if left := self.composition:
            (ending := QInputMethodEvent()).setCommitString(left if keeps else "")
            self.inputMethodEvent(ending)

    def event(self, event: QEvent) -> bool:
        # While she composes, every key is the input method's.
        if event.type() == QEvent.Type.ShortcutOverride and self.composition:
            event.accept()
            return True
        return super().event(event)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        super().inputMethodEvent(event)
        self.composed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Escape, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif self.composition:
            self.end_composition(keeps=event.key() != Qt.Key.Key_Escape)
        elif event.key() == Qt.Key.Key_Escape:
            self.abandoned.emit()
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            if not self.isReadOnly():
                self._insert(self.textCursor(), Run(Segment("\n")))
        else:
            self.confirmed.emit()

    def createMimeDataFromSelection(self) -> QMimeData:
        cursor = self.textCursor()
        selected = self._segment_between(cursor.selectionStart(), cursor.selectionEnd())
        # Made by Qt, which frees it: one made in Python would crash the clipboard as the program exits.
        data = super().createMimeDataFromSelection()
        data.formats()
        data.clear()
        data.setText(selected.plain)
        data.setData(_SEGMENT_TYPE, to_json(selected))
        return data

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        # A dropped file is for the window to open.
        if any(url.isLocalFile() for url in source.urls()):
            return False
        return source.hasText() or source.hasFormat(_SEGMENT_TYPE)

    def insertFromMimeData(self, source: QMimeData) -> None:
        if source.hasFormat(_SEGMENT_TYPE):
            pieces = segment_from(orjson.loads(bytes(source.data(_SEGMENT_TYPE).data()))).pieces()
            pasted = compose(piece for piece in pieces if isinstance(piece, str) or piece in self._allowed_tags)
        else:
            pasted = Segment(FORBIDDEN_IN_XML.sub(" ", source.text().replace("\r\n", "\n").replace(TAG, "")))
        self._replace_selection(self.textCursor(), pasted)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self.viewport()) as painter:
            for cut in self._cuts:
                bar = self.cursorRect(cut)
                painter.fillRect(bar.left() - 2, bar.top(), 3, bar.height(), tone("violet").ink)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        point = event.position() + QPointF(0, self.verticalScrollBar().value())
        position = self.document().documentLayout().hitTest(point, Qt.HitTestAccuracy.ExactHit)
        self.pointed.emit(self.offset_at(position) if position >= 0 else -1)

    def leaveEvent(self, event: QEvent) -> None:
        super().leaveEvent(event)
        self.pointed.emit(self.cursor_offset if self.hasFocus() else -1)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.pointed.emit(-1)

    def _point_with_cursor(self) -> None:
        if self.hasFocus():
            self.pointed.emit(self.cursor_offset)

    def _replace_selection(self, cursor: QTextCursor, segment: Segment) -> None:
        cursor.beginEditBlock()
        cursor.removeSelectedText()
        self._insert(cursor, Run(segment))
        cursor.endEditBlock()

    def _cursor_at(self, text: str, offset: int) -> QTextCursor:
        cursor = QTextCursor(self.document())
        cursor.setPosition(utf16_length(text[:offset]))
        return cursor

    def _selection(self, text: str, start: int, end: int, look: QTextCharFormat) -> QTextEdit.ExtraSelection:
        cursor = self._cursor_at(text, start)
        cursor.setPosition(utf16_length(text[:end]), QTextCursor.MoveMode.KeepAnchor)
        selection = QTextEdit.ExtraSelection()
        selection.cursor, selection.format = cursor, look  # type: ignore[attr-defined]
        return selection


def with_tags_of(translation: Segment, own: Sequence[Tag]) -> Segment:
    """Another unit's translation, with each tag exchanged for its like among `own`, or else left out."""
    unused = list(own)
    pieces: list[str | Tag] = []
    for piece in translation.pieces():
        if isinstance(piece, str):
            pieces.append(piece)
        elif like := next((tag for tag in unused if _likeness(tag) == _likeness(piece)), None):
            unused.remove(like)
            pieces.append(like)
    return compose(pieces)


def _likeness(tag: Tag) -> tuple[str, str]:
    return tag.kind, tag.link or tag.code or tag.type
