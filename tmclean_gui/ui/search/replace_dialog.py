"""Replace: every change is shown before any is made, and she can untick those that she does not want."""

from collections.abc import Callable

from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QProgressBar,
    QVBoxLayout,
    QWidget,
)

from tmclean_gui.text.edit import Role
from tmclean_gui.ui import plain
from tmclean_gui.ui.forms import button, caption, fit, row
from tmclean_gui.ui.live_job import LiveJob
from tmclean_gui.ui.search.query_fields import QueryFields
from tmclean_gui.ui.search.ticked_changes import TickedChanges
from tmclean_gui.ui.translation import tr, trn
from tmclean_gui.workspace.bulletin import Ids
from tmclean_gui.workspace.decision import Step
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.index import ALL
from tmclean_gui.workspace.search.query import Mode, Query
from tmclean_gui.workspace.search.replacing import Obstacle, Replacements, replace_work


class ReplaceDialog(QDialog):
    def __init__(self, parent: QWidget, document: Document, query: Query, shown: Callable[[], Ids]) -> None:
        """`shown` gives the pairs in the grid, where a search may still be adding to them."""
        super().__init__(parent)
        self.setWindowTitle(tr("Replace"))
        fit(self, 1050, 600)
        self._document, self._shown = document, shown
        self.found: Replacements | None = None
        self.fields = QueryFields(self, [Mode.PLAIN, Mode.REGEX])
        self.fields.show_query(query)
        self.replacement, self.scope = QLineEdit(), QComboBox()
        self.replacement.setAccessibleName(tr("Replacement"))
        self.scope.setAccessibleName(tr("Units to replace in"))
        self.scope.addItems([tr("In the units that the grid shows"), tr("In all units")])
        self.table, self.note = TickedChanges(document), plain.label(wrap=True)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(tr("Progress of the preview"))
        self.progress.setFixedWidth(140)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.apply = buttons.addButton(tr("Replace"), QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self._lay_out(buttons)
        self.apply.setDefault(True)
        self._job = LiveJob(self, self._show)
        self._job.progressed.connect(lambda share: self.progress.setValue(round(100 * share)))
        self._job.failed.connect(self._say)
        self.finished.connect(self._job.cancel)
        self.fields.changed.connect(self.preview)
        self.replacement.textChanged.connect(lambda: self.preview(is_typed=True))
        self.scope.currentIndexChanged.connect(lambda: self.preview())
        self.table.ticked.connect(self._count)
        (self.replacement if query.text else self.fields.text).setFocus()
        self.preview()

    @property
    def step(self) -> Step:
        assert self.found is not None
        return self.found.step(self.table.ticked_ids().tolist())

    def preview(self, is_typed: bool = False) -> None:
        query, replacement = self.fields.query, self.replacement.text()
        self.replacement.setPlaceholderText(tr(r"\1 stands for the first group") if query.mode is Mode.REGEX else "")
        self._job.cancel()
        # A list that no longer matches the inputs must not be applied.
        self._say(tr("Looking…") if query.text else tr("Type what to find. Every change is shown here first."))
        if query.text:
            ids = self._document.index.ids(ALL) if self.scope.currentIndex() else self._shown()
            self.progress.setValue(0)
            self.progress.show()
            self._job.request(lambda: replace_work(self._document, ids, query, replacement), len(ids), is_typed)

    def _lay_out(self, buttons: QDialogButtonBox) -> None:
        fields, inputs = self.fields, QGridLayout()
        inputs.addWidget(caption(tr("&Find:"), fields.text), 0, 0)
        inputs.addWidget(fields.text, 0, 1)
        inputs.addWidget(caption(tr("Replace &with:"), self.replacement), 1, 0)
        inputs.addWidget(self.replacement, 1, 1)
        inputs.addLayout(row(fields.side, fields.mode, fields.match_case, fields.whole_word, self.scope), 2, 1)
        state, end = QHBoxLayout(), QHBoxLayout()
        state.addWidget(self.note, 1)
        state.addWidget(self.progress)
        end.addWidget(button(self, tr("Tick &all"), lambda: self.table.tick_all(True)))
        end.addWidget(button(self, tr("Tick &none"), lambda: self.table.tick_all(False)))
        end.addWidget(buttons, 1)
        layout = QVBoxLayout(self)
        layout.addLayout(inputs)
        layout.addWidget(self.table, 1)
        layout.addLayout(state)
        layout.addLayout(end)

    def _say(self, text: str, found: Replacements | None = None) -> None:
        self.found = found
        self.note.setText(text)
        self.progress.hide()
        self.table.show_decisions(found.own if found else {})

    def _show(self, found: Replacements) -> None:
        first = tr("Space ticks or unticks the selected rows.")
        if not found.own:
            in_targets = self.fields.query.sides == (Role.TARGET,)
            first = (
                tr("There is nothing to replace in the targets.") if in_targets else tr("There is nothing to replace.")
            )
        self._say(" ".join([first, *(_why_left(*item) for item in found.left.items())]), found)

    def _count(self) -> None:
        count = len(self.table.ticked_ids())
        self.apply.setText(trn("Replace in {n:,} unit", "Replace in {n:,} units", count).format(n=count))
        self.apply.setEnabled(bool(count))


def _why_left(obstacle: Obstacle, n: int) -> str:
    reasons = {
        Obstacle.TAG: trn("A tag is in the way in {n:,} unit.", "A tag is in the way in {n:,} units.", n),
        Obstacle.LOCKED: trn("{n:,} locked segment is left alone.", "{n:,} locked segments are left alone.", n),
        Obstacle.WORKING_SOURCE: trn(
            "{n:,} source is left alone, since its file must go back to its tool.",
            "{n:,} sources are left alone, since their file must go back to its tool.",
            n,
        ),
        Obstacle.REJECTED: trn("{n:,} rejected unit is left alone.", "{n:,} rejected units are left alone.", n),
        Obstacle.DAMAGED: trn("{n:,} damaged unit is left alone.", "{n:,} damaged units are left alone.", n),
    }
    return reasons[obstacle].format(n=n)
