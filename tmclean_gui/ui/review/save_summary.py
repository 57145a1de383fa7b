"""What a save will change, shown before it does."""

from collections.abc import Collection, Iterator, Sequence
from itertools import chain

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QTabBar, QVBoxLayout, QWidget

from tmclean_gui.ui import plain
from tmclean_gui.ui.changes_table import ChangesTable, Proposed
from tmclean_gui.ui.forms import answered, button, fit
from tmclean_gui.ui.review.changes_report import export_changes
from tmclean_gui.ui.review.outcomes import outcome_name
from tmclean_gui.ui.translation import tr, trn
from tmclean_gui.ui.waiting import result_of
from tmclean_gui.workspace.decision import Decision, Outcome
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.jobs import Job
from tmclean_gui.workspace.pending import Pending, pending_work

_MOST_FILES_NAMED = 3


def confirm_changes(window: QWidget, document: Document, files: Sequence[int], renamed: Collection[int]) -> None:
    """Raises Cancelled unless she goes on. `renamed` are the files that she will be asked a name for."""
    pending = result_of(Job.in_thread(pending_work(document, files)), window, tr("Listing the changes"))
    if pending.ids or pending.repaired:
        with answered(SaveSummary(window, document, files, renamed, pending)):
            pass


class SaveSummary(QDialog):
    def __init__(
        self, parent: QWidget, document: Document, files: Sequence[int], renamed: Collection[int], pending: Pending
    ) -> None:
        super().__init__(parent)
        self.setObjectName("saveSummary")
        self.setWindowTitle(tr("Save changes"))
        fit(self, 1050, 560)
        self._document, self._pending = document, pending
        self._lists = [sorted(chain.from_iterable(pending.ids.values())), *pending.ids.values()]
        count, names = len(self._lists[0]), self._names(files)
        heading = trn("{n:,} unit changes in {files}.", "{n:,} units change in {files}.", count)
        self.heading = plain.label(heading.format(n=count, files=names), bold=True, wrap=True)
        self.kinds = QTabBar(expanding=False, drawBase=False)
        self.kinds.setAccessibleName(tr("Kinds of change"))
        for name, ids in zip([tr("All"), *map(outcome_name, pending.ids)], self._lists, strict=True):
            self.kinds.addTab(f"{name} ({len(ids):,})")
        self.table = ChangesTable(document)
        self.notes = plain.label("\n".join(self._notes(files, renamed)), wrap=True)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.save = buttons.addButton(tr("&Save…") if renamed else tr("&Save"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.report = button(self, tr("Export &report…"), lambda: export_changes(self, document))
        buttons.addButton(self.report, QDialogButtonBox.ButtonRole.ActionRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        for part in (self.heading, self.kinds, self.table, self.notes, buttons):
            layout.addWidget(part)
        self.kinds.currentChanged.connect(self._show_kind)
        self._show_kind(0)
        self.save.setDefault(True)
        self.save.setFocus()

    def _show_kind(self, place: int) -> None:
        self.table.changes.show_ids(self._lists[place], self._proposed)

    def _proposed(self, pair_id: int) -> Proposed:
        decision = self._document.history.decisions.get(pair_id)
        saved = next((file.saved[pair_id] for file in self._document.session.files if pair_id in file.saved), None)
        return Proposed(
            decision or Decision(), outcome_name(decision.outcome if decision else None), saved or Decision()
        )

    def _names(self, files: Sequence[int]) -> str:
        if len(files) > _MOST_FILES_NAMED:
            return trn("{n:,} file", "{n:,} files", len(files)).format(n=len(files))
        return ", ".join(self._document.session.files[number].path.name for number in files)

    def _notes(self, files: Sequence[int], renamed: Collection[int]) -> Iterator[str]:
        paths = self._pending.rejected_paths
        if len(paths) > _MOST_FILES_NAMED or paths.keys() & renamed:
            yield tr("Units that are taken out go, each with its reason, to a .rejected.tmx beside the saved file.")
        else:
            for path in paths.values():
                yield tr("Units that are taken out go, each with its reason, to {path}.").format(path=path)
        if Outcome.REJECTED in self._pending.ids and any(self._document.facts[at].working_file for at in files):
            yield tr("In a bilingual file, rejected segments stay, marked as needing translation.")
        if repaired := self._pending.repaired:
            yield tr("The damage outside the units is repaired in {files}.").format(files=self._names(repaired))
        yield tr("All other units stay exactly as they are.")
