"""Where to split a unit, with its parts as they would be saved."""

from collections.abc import Sequence

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QGridLayout, QRadioButton, QVBoxLayout, QWidget

from tmclean_gui.checks.completeness.sentences import sentence_cuts
from tmclean_gui.text.cuts import Cut, parts_of, sound_cuts
from tmclean_gui.ui import plain
from tmclean_gui.ui.forms import caption, fit, row
from tmclean_gui.ui.review.rows import Rows, message, side_by_side
from tmclean_gui.ui.runs import Run
from tmclean_gui.ui.segment_editor import SegmentEditor
from tmclean_gui.ui.segment_view import SegmentLine
from tmclean_gui.ui.translation import tr, trn
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.entry import Entry
from tmclean_gui.workspace.resegmenting import cuts_of, split

_MOST_PARTS_SHOWN = 100


class SplitDialog(QDialog):
    def __init__(self, parent: QWidget, document: Document, entry: Entry, cursors: Cut) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Split unit {number}").format(number=entry.number))
        fit(self, 1000, 520)
        self._document, self._entry, pair = document, entry, entry.pair
        self._proposed = sentence_cuts(pair)
        self.by_sentences, self.at_cursors = QRadioButton(tr("By se&ntences")), QRadioButton(tr("At the &cursors"))
        self.by_sentences.setEnabled(bool(self._proposed))
        if not self._proposed:
            self.by_sentences.setText(tr("By sentences (the two sides do not have the same number, or only one)"))
        self.source, self.target = SegmentEditor(tr("Source")), SegmentEditor(tr("Target"))
        self.parts, self.note = Rows(tr("Parts")), plain.label(wrap=True)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.apply = buttons.addButton("", QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self._lay_out(buttons)
        sides = (self.source, pair.source, pair.source_lang), (self.target, pair.target, pair.target_lang)
        for (editor, segment, language), offset in zip(sides, cursors, strict=True):
            editor.load(segment, language, (), editable=False, afresh=True)
            editor.place_cursor(offset)
        for editor in (self.source, self.target):
            editor.cursorPositionChanged.connect(self._follow_cursor)
            editor.confirmed.connect(self.apply.click)
            editor.abandoned.connect(self.reject)
        is_proposed = self._proposed and not sound_cuts(pair, [cursors])
        (self.by_sentences if is_proposed else self.at_cursors).setChecked(True)
        self.at_cursors.toggled.connect(self._show)
        self._show()
        self.apply.setDefault(True)
        self.source.setFocus()

    @property
    def cuts(self) -> Sequence[Cut]:
        """A cut at the cursors is added to those that the unit has."""
        if self.by_sentences.isChecked():
            return self._proposed
        return sound_cuts(self._entry.pair, [*cuts_of(self._entry), self._cursors])

    @property
    def _cursors(self) -> Cut:
        return Cut(self.source.cursor_offset, self.target.cursor_offset)

    def _follow_cursor(self) -> None:
        self.at_cursors.setChecked(True)
        self._show()

    def _show(self) -> None:
        cuts = self.cuts
        for side, editor in enumerate((self.source, self.target)):
            editor.show_cuts(cut[side] for cut in (cuts if self.by_sentences.isChecked() else [*cuts, self._cursors]))
        parts = parts_of(self._entry.pair, cuts) if cuts else []
        with self.parts.refilled():
            for number, part in enumerate(parts[:_MOST_PARTS_SHOWN], start=1):
                source = SegmentLine([Run(part.source)], part.source_lang)
                target = SegmentLine([Run(part.target)], part.target_lang)
                self.parts.add(tr("Part {number}").format(number=number), side_by_side(source, target))
            if not parts:
                advice = tr("Put the cursor where the next part starts, in the source and in the target.")
                self.parts.add("", message(advice))
        text = trn("Split into {n:,} unit", "Split into {n:,} units", len(parts)).format(n=len(parts))
        self.apply.setText(text if parts else tr("Split"))
        self.apply.setEnabled(bool(cuts) and cuts != cuts_of(self._entry))
        self.note.setText(" ".join([tr("Each part keeps the unit's dates and fields."), *self._on_languages(cuts)]))

    def _on_languages(self, cuts: Sequence[Cut]) -> list[str]:
        document, entry = self._document, self._entry
        if not (cuts and entry.pair.details.others):
            return []
        along = [at for at in split(document, entry, cuts).decisions if at != entry.id]
        languages = ", ".join(other.pair.target_lang for other in document.entries(along))
        lines = [tr("Split along with it, by sentences: {languages}.").format(languages=languages)] if along else []
        return [*lines, tr("Any other language stays in the whole unit.")]

    def _lay_out(self, buttons: QDialogButtonBox) -> None:
        sides = QGridLayout()
        for column, (name, editor) in enumerate([(tr("&Source"), self.source), (tr("&Target"), self.target)]):
            sides.addWidget(caption(name, editor), 0, column)
            sides.addWidget(editor, 1, column)
        layout = QVBoxLayout(self)
        layout.addLayout(row(self.at_cursors, self.by_sentences))
        layout.addLayout(sides, 2)
        layout.addWidget(self.parts, 3)
        layout.addWidget(self.note)
        layout.addWidget(buttons)
