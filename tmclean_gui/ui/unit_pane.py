"""The current unit: source and target side by side, the reasons, its context, and what she can do about them."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QSplitter, QWidget

from tmclean_gui.checks.checker import is_analysed
from tmclean_gui.formats.format import Joined
from tmclean_gui.text.edit import Role
from tmclean_gui.text.pair import Pair
from tmclean_gui.text.segment import Segment
from tmclean_gui.ui import plain, words
from tmclean_gui.ui.colours import tone
from tmclean_gui.ui.findings_list import FindingsList
from tmclean_gui.ui.groups.related import Related
from tmclean_gui.ui.review.button_row import ButtonRow
from tmclean_gui.ui.review.context import Context
from tmclean_gui.ui.runs import highlights
from tmclean_gui.ui.segment_editor import SegmentEditor
from tmclean_gui.ui.surfaces import Card
from tmclean_gui.ui.translation import tr
from tmclean_gui.workspace.actions import joined_as
from tmclean_gui.workspace.entry import Entry
from tmclean_gui.workspace.resegmenting import cuts_of

_SHOWN_OF_OVERLONG, _FACTS_IN_BRIEF, _LONGEST_IN_BRIEF = 5000, 3, 40


class UnitPane(QWidget):
    typed = Signal()
    loaded = Signal()
    """It has been given an entry, or None."""
    rechecked = Signal()
    restyled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.entry: Entry | None = None
        self.trial: Entry | None = None
        """What she is typing, as it was last checked."""
        self._related: Sequence[Related] = ()
        self.is_in_working_file = False
        self.source, self.target = SegmentEditor(tr("Source")), SegmentEditor(tr("Target"))
        self.findings, self.context = FindingsList(), Context()
        self.button_row = ButtonRow()
        self.buttons = self.button_row.buttons
        self._titles = [plain.label(colour=tone("grey").ink) for _ in self.editors]
        self._lay_out()
        for editor in self.editors:
            editor.textChanged.connect(self.typed)
            editor.composed.connect(self.typed)
            editor.document().documentLayout().documentSizeChanged.connect(self._share_room)

    @property
    def editors(self) -> tuple[SegmentEditor, SegmentEditor]:
        return self.source, self.target

    @property
    def is_changed(self) -> bool:
        return self.source.is_changed or self.target.is_changed

    @property
    def is_being_typed_in(self) -> bool:
        return self.is_changed or any(editor.hasFocus() and not editor.isReadOnly() for editor in self.editors)

    @property
    def shown(self) -> Entry | None:
        """The entry whose findings are listed."""
        return self.trial or self.entry

    @property
    def typed_pair(self) -> Pair:
        assert self.entry is not None
        return self.entry.pair._replace(source=self.source.segment(), target=self.target.segment())

    def show_entry(self, entry: Entry | None, related: Sequence[Related] = (), working_file: bool = False) -> None:
        self._related, self.is_in_working_file = related, working_file
        self._load(entry, afresh=not (entry and self.entry and entry.id == self.entry.id))

    def show_trial(self, trial: Entry | None) -> None:
        """It must have the texts that the editors have now. None goes back to the stored entry's findings."""
        self.trial = trial
        self.findings.show_entry(self.shown, () if trial else self._related, is_typed=bool(trial))
        for side, editor in zip(Role, self.editors, strict=True):
            editor.typeset()
            editor.show_marks(highlights(editor.segment(), side, self.shown.findings) if self.shown else ())
        self.rechecked.emit()

    def start_editing(self) -> None:
        """With the cursor at the first problem."""
        self.target.setFocus()
        self.target.go_to_first_mark()

    def finish_composing(self) -> None:
        for editor in self.editors:
            editor.end_composition(keeps=True)

    def restyle(self) -> None:
        """After a change of theme or text size. What she is typing stays."""
        for editor in self.editors:
            editor.setMinimumHeight(3 * self.fontMetrics().height())
            editor.redraw_chips()
        self.show_trial(self.trial)
        self.button_row.arrange()
        self.restyled.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_room()

    def _share_room(self) -> None:
        """The texts get a third of the height, and more if they are long, since the findings can be scrolled."""
        room = max(1, self.source.height() + self._below.height())
        needed = max(editor.document().size().height() + 2 * editor.frameWidth() for editor in self.editors)
        height = max(room // 3, min(round(needed) + 2, room - self._below.minimumHeight()))
        self._layout.setRowStretch(1, height)
        self._layout.setRowStretch(2, room - height)

    def _load(self, entry: Entry | None, afresh: bool) -> None:
        self.entry = entry
        if entry is None:
            for title, editor in zip(self._titles, self.editors, strict=True):
                title.setText(editor.accessibleName())
                editor.setPlaceholderText("")
                editor.load(Segment(), "", (), editable=False, afresh=True)
        else:
            self._load_sides(entry, afresh)
        facts = words.facts_of(entry.pair.details)[:_FACTS_IN_BRIEF] if entry else []
        self.button_row.show_remark(
            " · ".join(words.shortened(f"{name}: {value}", _LONGEST_IN_BRIEF) for name, value in facts)
        )
        self.trial = None
        self.loaded.emit()
        self.show_trial(None)

    def _load_sides(self, entry: Entry, afresh: bool) -> None:
        pair, original = entry.pair, entry.record.pair
        tags = original.source.tags + original.target.tags + pair.source.tags + pair.target.tags
        is_editable = is_analysed(pair) and not pair.details.locked and joined_as(entry) is not Joined.LATER
        sides = (
            (tr("Source"), self.source, pair.source, pair.source_lang, is_editable and not self.is_in_working_file),
            (tr("Target"), self.target, pair.target, pair.target_lang, is_editable),
        )
        for side, (name, editor, segment, language, editable) in enumerate(sides):
            self._titles[side].setText(" · ".join(filter(None, [name, language, "" if editable else tr("read-only")])))
            shown = segment if is_analysed(pair) else segment.slice(0, _SHOWN_OF_OVERLONG)
            editor.setPlaceholderText(tr("(empty)"))
            editor.load(shown, language, tags, editable, afresh)
            editor.show_cuts(cut[side] for cut in cuts_of(entry))

    def _lay_out(self) -> None:
        self._layout = layout = QGridLayout(self)
        layout.setContentsMargins(0, 2, 0, 6)
        layout.setSpacing(6)
        for column, (title, editor) in enumerate(zip(self._titles, self.editors, strict=True)):
            editor.setMinimumHeight(3 * self.fontMetrics().height())
            layout.addWidget(title, 0, column)
            layout.addWidget(editor, 1, column)
            layout.setColumnStretch(column, 1)
        self._below = below = QSplitter(childrenCollapsible=False, handleWidth=6)
        below.setObjectName("findings and context")
        below.addWidget(Card(self.findings))
        below.addWidget(Card(self.context))
        below.setSizes([660, 440])
        layout.addWidget(below, 2, 0, 1, 2)
        layout.addWidget(self.button_row, 3, 0, 1, 2)
        for part in (*self.editors, below):
            part.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        below.setMinimumHeight(5 * self.fontMetrics().height())
        layout.setRowStretch(1, 1)
        layout.setRowStretch(2, 2)
