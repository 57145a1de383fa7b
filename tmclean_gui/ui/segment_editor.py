"""One side of the pane: the segment with its problems highlighted, ready to be typed in."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

import orjson
from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QTextEdit

from tmclean_gui.formats.markup import FORBIDDEN_IN_XML
from tmclean_gui.text.segment import TAG, Segment, Tag, compose
from tmclean_gui.ui.colours import tone_of
from tmclean_gui.ui.runs import Highlight, Run, highlighted, utf16_length
from tmclean_gui.ui.segment_view import SegmentView
from tmclean_gui.workspace.codec import segment_from, to_json

_SEGMENT_TYPE = "application/x-tmclean-segment"
_BETWEEN_TAGS = re.compile(f"[^{TAG}]+")


class SegmentEditor(SegmentView):
    confirmed = Signal()
    abandoned = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._loaded = Segment()
        self._allowed_tags: set[Tag] = set()
        self._marks: list[Highlight] = []
        self.textChanged.connect(self._drop_highlights)

    @property
    def is_changed(self) -> bool:
        return self.document().isModified() and self.segment() != self._loaded

    def load(self, segment: Segment, marks: Iterable[Highlight], allowed_tags: Iterable[Tag], editable: bool) -> None:
        """`allowed_tags` may be pasted: a tag from another unit would mean nothing in this one."""
        self._loaded, self._allowed_tags = segment, set(allowed_tags)
        self._marks = list(marks)
        # A highlight over a chip makes it too pale to read. So it spares them, and a chip at fault takes the colour.
        on_tags = [mark for mark in self._marks if not segment.text[mark.start : mark.end].strip(TAG)]
        self.blockSignals(True)
        self.show_runs(highlighted(segment, on_tags, 0, len(segment.text)))
        self.blockSignals(False)
        self.document().setModified(False)
        self.setReadOnly(not editable)
        self.setExtraSelections(
            [
                self._selection(mark._replace(start=part.start(), end=part.end()))
                for mark in self._marks
                for part in _BETWEEN_TAGS.finditer(segment.text, mark.start, mark.end)
            ]
        )

    def go_to_first_mark(self) -> None:
        """To its end, or else to the end of the text."""
        self.moveCursor(QTextCursor.MoveOperation.End)
        if self._marks:
            cursor = self.textCursor()
            cursor.setPosition(utf16_length(self._loaded.text[: min(mark.end for mark in self._marks)]))
            self.setTextCursor(cursor)

    def insert_missing_tag(self, wanted: Sequence[Tag]) -> None:
        """Put the first of `wanted` that the text lacks at the cursor."""
        present = Counter(map(_likeness, self.segment().tags))
        for tag in (tag for tag in wanted if tag.compared):
            present[_likeness(tag)] -= 1
            if present[_likeness(tag)] < 0 and not self.isReadOnly():
                self._insert(self.textCursor(), Run(compose([tag])))
                return

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.abandoned.emit()
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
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
        return source.hasText() or source.hasFormat(_SEGMENT_TYPE)

    def insertFromMimeData(self, source: QMimeData) -> None:
        if source.hasFormat(_SEGMENT_TYPE):
            pieces = segment_from(orjson.loads(bytes(source.data(_SEGMENT_TYPE).data()))).pieces()
            pasted = compose(piece for piece in pieces if isinstance(piece, str) or piece in self._allowed_tags)
        else:
            pasted = Segment(FORBIDDEN_IN_XML.sub(" ", source.text().replace("\r\n", "\n").replace(TAG, "")))
        cursor = self.textCursor()
        cursor.beginEditBlock()
        cursor.removeSelectedText()
        self._insert(cursor, Run(pasted))
        cursor.endEditBlock()

    def _selection(self, mark: Highlight) -> QTextEdit.ExtraSelection:
        cursor = QTextCursor(self.document())
        cursor.setPosition(utf16_length(self._loaded.text[: mark.start]))
        cursor.setPosition(utf16_length(self._loaded.text[: mark.end]), QTextCursor.MoveMode.KeepAnchor)
        selection = QTextEdit.ExtraSelection()
        selection.cursor, selection.format = cursor, Run(Segment(), tone_of(mark.severity)).look()
        return selection

    def _drop_highlights(self) -> None:
        self._marks = []
        self.setExtraSelections([])


def _likeness(tag: Tag) -> tuple[str, str]:
    return tag.kind, tag.link or tag.code or tag.type
