"""“Compare”: a whole group side by side, from which she picks the unit to keep."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from tmclean_gui.checks.catalog import CHECKS
from tmclean_gui.checks.finding import Severity
from tmclean_gui.ui import plain
from tmclean_gui.ui.colours import tone
from tmclean_gui.ui.forms import caption, fit
from tmclean_gui.ui.groups import outcomes
from tmclean_gui.ui.groups.group_model import FILE, GroupModel, traits_of
from tmclean_gui.ui.live_job import LiveJob
from tmclean_gui.ui.runs import Run
from tmclean_gui.ui.runs_table import RunsTable, text_run
from tmclean_gui.ui.segment_view import SegmentView
from tmclean_gui.ui.translation import tr, trn
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.group_review import Candidate, candidates, group_of, in_references
from tmclean_gui.workspace.keeping import Ruling, keep_work

_LEGEND = tr("Select the one to keep. In the others, what they add is underlined, and what they lack is struck out.")
_LONGEST_SHOWN, _REFERENCE_ROWS = 5000, 2


class GroupDialog(QDialog):
    """Once accepted, it has a `ruling` to carry out, or else she wants to go to the `selected` unit."""

    def __init__(self, parent: QWidget, document: Document, pair_id: int, checks: Sequence[str]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Compare"))
        fit(self, 1400, 720)
        self._document, self._pair_id = document, pair_id
        self.ruling: Ruling | None = None
        self.check = QComboBox()
        self.check.setAccessibleName(tr("Group"))
        for check in checks:
            self.check.addItem(CHECKS[check].title, check)
        self.check.setVisible(len(checks) > 1)
        self._heading = plain.label(bold=True)
        self.units, self.references = GroupModel(), GroupModel()
        self.table = RunsTable(tr("Units of the group"), self.units)
        self._reference_table = RunsTable(tr("Translations in reference memories"), self.references)
        self._reference_heading = plain.label(bold=True)
        self._texts = SegmentView(), SegmentView(), SegmentView()
        self.merge = outcomes.merge_box()
        self.account = plain.label(wrap=True)
        self._buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.keep = self._buttons.addButton(tr("Keep"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.go_to = self._buttons.addButton(tr("&Go to this one"), QDialogButtonBox.ButtonRole.ActionRole)
        self._preview = LiveJob(self, self._show_ruling)
        self._lay_out()
        self.keep.setDefault(True)
        self._buttons.accepted.connect(self.accept)
        self._buttons.rejected.connect(self.reject)
        self.go_to.clicked.connect(self._leave_for_unit)
        self.check.currentIndexChanged.connect(self._show_group)
        self.table.selectionModel().currentRowChanged.connect(self._follow_selection)
        self.merge.toggled.connect(self._follow_selection)
        self._preview.failed.connect(self.account.setText)
        self.finished.connect(self._preview.cancel)
        self._show_group()

    @property
    def selected(self) -> Candidate:
        return self.units.candidate(max(0, self.table.currentIndex().row()))

    @property
    def _in_working_file(self) -> bool:
        return self._document.facts[self.selected.entry.record.file].working_file

    def _lay_out(self) -> None:
        top, texts, bottom, line = QHBoxLayout(), QGridLayout(), QHBoxLayout(), self.fontMetrics().height()
        top.addWidget(self.check)
        top.addWidget(self._heading)
        top.addSpacing(12)
        top.addWidget(plain.label(_LEGEND, wrap=True, colour=tone("grey").ink), 1)
        names = tr("Selected unit’s source"), tr("Selected unit’s target"), tr("Selected unit’s context and fields")
        for column, (name, view) in enumerate(zip(names, self._texts, strict=True)):
            view.setFixedHeight(4 * line + 12)
            texts.addWidget(caption(name, view), 0, column)
            texts.addWidget(view, 1, column)
        self.account.setMinimumHeight(3 * line)
        self.account.setAlignment(Qt.AlignmentFlag.AlignTop)
        bottom.addWidget(self.merge)
        bottom.addWidget(self._buttons, 1)
        self._reference_table.setSelectionMode(RunsTable.SelectionMode.NoSelection)
        layout = QVBoxLayout(self)
        layout.addLayout(top)
        layout.addWidget(self.table, 1)
        layout.addWidget(self._reference_heading)
        layout.addWidget(self._reference_table)
        layout.addLayout(texts)
        layout.addWidget(self.account)
        layout.addLayout(bottom)

    def _show_group(self) -> None:
        document, check = self._document, self.check.currentData()
        group = self._group = group_of(document, self._pair_id, check)
        theirs, apart = in_references(document, group), self._reference_table
        self.units.show_group(check, len(group.ids), partial(candidates, document, group))
        self.references.show_group(check, len(theirs), lambda start, count: theirs[start : start + count])
        size = trn("{n:,} unit", "{n:,} units", len(group.ids)).format(n=len(group.ids))
        self._heading.setText(size if self.check.count() > 1 else f"{CHECKS[check].title}: {size}")
        heading = tr("In reference memories, which never change: {n:,}")
        self._reference_heading.setText(heading.format(n=len(group.reference_ids)))
        self._reference_heading.setVisible(bool(theirs))
        apart.setVisible(bool(theirs))
        rows = min(len(theirs), _REFERENCE_ROWS) * apart.verticalHeader().defaultSectionSize()
        apart.setFixedHeight(rows + apart.horizontalHeader().sizeHint().height() + 2 * apart.frameWidth())
        self.table.setColumnHidden(self.units.titles.index(FILE), len(document.session.files) < 2 and not theirs)
        # Enter keeps the selected one, so that must not be the one that the check found wanting.
        flagged = (f for f in document.entry(self._pair_id).findings if f.check == check and f.severity > Severity.NOTE)
        preferred = np.flatnonzero(np.isin(group.ids, [other for finding in flagged for other in finding.related[:1]]))
        self.table.setCurrentIndex(self.units.index(int(preferred[0]) if len(preferred) else 0, 0))
        self.table.setFocus()

    def _follow_selection(self) -> None:
        selected, is_working = self.selected, self._in_working_file
        self.ruling = None
        self.keep.setText(tr("&Use this translation for all") if is_working else tr("&Keep this one"))
        self.keep.setEnabled(False)
        self.merge.setVisible(not is_working)
        self.account.setText(tr("Working out what would happen…"))
        for model in (self.units, self.references):
            model.compare_with(selected, {})
        pair = selected.entry.pair
        traits = text_run("\n".join(traits_of(pair.details)) or tr("No context or fields.")).segment
        shown = (pair.source, pair.source_lang), (pair.target, pair.target_lang), (traits, "")
        for view, (segment, language) in zip(self._texts, shown, strict=True):
            view.show_runs([Run(segment.slice(0, _LONGEST_SHOWN))], language)
        merges = self.merge.isChecked() and not is_working
        work = partial(keep_work, self._document, self._group, selected.entry.id, merges)
        self._preview.request(work, len(self._group.ids))

    def _show_ruling(self, ruling: Ruling) -> None:
        self.ruling, kept, is_working = ruling, self.selected.entry, self._in_working_file
        self.units.compare_with(self.selected, outcomes.badges_of(ruling, kept, is_working))
        self.account.setText(outcomes.account_of_keeping(ruling, kept, is_working, self.merge.isChecked()))
        self.keep.setEnabled(outcomes.has_effect(ruling))

    def _leave_for_unit(self) -> None:
        self.ruling = None
        self.accept()
