"""The current unit: source and target side by side, the reasons, and what she can do about them."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QKeySequence, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QPushButton, QTextEdit, QWidget

from tmclean_gui.checks.checker import is_analysed
from tmclean_gui.text.edit import Role
from tmclean_gui.text.segment import Segment
from tmclean_gui.ui import plain, words
from tmclean_gui.ui.colours import tone
from tmclean_gui.ui.findings_list import FindingsList
from tmclean_gui.ui.groups.related import Related
from tmclean_gui.ui.runs import highlights
from tmclean_gui.ui.segment_editor import SegmentEditor
from tmclean_gui.workspace.entry import Entry

_MOST_FACTS, _LONGEST_FACT, _SHOWN_OF_OVERLONG = 40, 300, 5000


class UnitPane(QWidget):
    typed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.entry: Entry | None = None
        self.source, self.target = SegmentEditor("Source"), SegmentEditor("Target")
        self.findings = FindingsList()
        self.buttons: dict[QAction, QPushButton] = {}
        self._titles = plain.label(colour=tone("grey").ink), plain.label(colour=tone("grey").ink)
        self._facts = QTextEdit(readOnly=True)
        self._facts.setAccessibleName("Details")
        self._facts.setFrameShape(QFrame.Shape.NoFrame)
        self._facts.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._facts.viewport().setAutoFillBackground(False)
        self._button_row = QHBoxLayout()
        layout = QGridLayout(self)
        layout.setContentsMargins(8, 6, 8, 6)
        for column, (title, editor) in enumerate(zip(self._titles, (self.source, self.target), strict=True)):
            font = editor.font()
            font.setPointSizeF(font.pointSizeF() * 1.15)
            editor.setFont(font)
            editor.textChanged.connect(self.typed)
            layout.addWidget(title, 0, column)
            layout.addWidget(editor, 1, column)
            layout.setColumnStretch(column, 5)
        layout.addWidget(self.findings, 2, 0, 1, 2)
        layout.addLayout(self._button_row, 3, 0, 1, 3)
        layout.addWidget(self._facts, 0, 2, 3, 1)
        layout.setColumnStretch(2, 2)
        layout.setRowStretch(1, 3)
        layout.setRowStretch(2, 5)

    @property
    def is_changed(self) -> bool:
        return self.source.is_changed or self.target.is_changed

    @property
    def is_being_typed_in(self) -> bool:
        return self.is_changed or any(e.hasFocus() and not e.isReadOnly() for e in (self.source, self.target))

    def add_buttons(self, actions: Iterable[QAction]) -> None:
        for action in actions:
            button = self.buttons[action] = QPushButton()
            # Focus stays in the grid or the editor, where the keys work.
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.clicked.connect(action.trigger)
            self._button_row.addWidget(button)
        self._button_row.addStretch()

    def show_buttons(self, shown: Sequence[QAction]) -> None:
        for action, button in self.buttons.items():
            keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            button.setText(action.iconText())
            button.setToolTip(plain.tooltip(f"{action.statusTip()}{f' ({keys})' if keys else ''}"))
            button.setEnabled(action.isEnabled())
            button.setVisible(action in shown)

    def show_entry(self, entry: Entry | None, related: Sequence[Related] = (), working_file: bool = False) -> None:
        self.entry = entry
        self.findings.show_entry(entry, related)
        self._show_facts(words.facts_of(entry.pair.details) if entry else [])
        if entry is None:
            for title, editor in zip(self._titles, (self.source, self.target), strict=True):
                title.clear()
                editor.load(Segment(), (), (), editable=False)
            return
        pair, original = entry.pair, entry.record.pair
        tags = original.source.tags + original.target.tags + pair.source.tags + pair.target.tags
        is_editable = is_analysed(pair) and not pair.details.locked
        sides = (
            (Role.SOURCE, self.source, pair.source, pair.source_lang, is_editable and not working_file),
            (Role.TARGET, self.target, pair.target, pair.target_lang, is_editable),
        )
        for title, (side, editor, segment, language, editable) in zip(self._titles, sides, strict=True):
            title.setText(" · ".join(filter(None, [side.capitalize(), language, "" if editable else "read-only"])))
            shown = segment if is_analysed(pair) else segment.slice(0, _SHOWN_OF_OVERLONG)
            editor.load(shown, highlights(shown, side, entry.findings), tags, editable)

    def start_editing(self) -> None:
        """With the cursor at the first problem."""
        self.target.go_to_first_mark()
        self.target.setFocus()

    def _show_facts(self, facts: Sequence[tuple[str, str]]) -> None:
        self._facts.clear()
        cursor, quiet = self._facts.textCursor(), QTextCharFormat()
        quiet.setForeground(tone("grey").ink)
        for name, value in facts[:_MOST_FACTS]:
            cursor.insertText(f"{name}\n", quiet)
            cursor.insertText(f"{value[:_LONGEST_FACT]}\n", QTextCharFormat())
        self._facts.moveCursor(QTextCursor.MoveOperation.Start)
