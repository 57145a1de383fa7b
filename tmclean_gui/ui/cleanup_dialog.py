"""“Clean up”: every change is shown before any is made."""

from PySide6.QtWidgets import QCheckBox, QDialog, QDialogButtonBox, QGridLayout, QVBoxLayout, QWidget

from tmclean_gui.checks.catalog import CHECKS
from tmclean_gui.ui import plain
from tmclean_gui.ui.changes_table import ChangesTable, Proposed
from tmclean_gui.ui.commands import attempt
from tmclean_gui.ui.forms import fit
from tmclean_gui.ui.translation import tr, trn
from tmclean_gui.ui.waiting import result_of
from tmclean_gui.workspace.cleanup import TAKEN_OUT, Proposal, cleanup_step, cleanup_work, what_is_safe
from tmclean_gui.workspace.decision import Step
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.jobs import Job

_BOXES_IN_A_ROW = 4


def offer_cleanup(parent: QWidget, document: Document) -> Step | None:
    if not (counts := what_is_safe(document)):
        plain.tell(parent, tr("There is nothing left that is safe to fix without you."))
        return None
    dialog = CleanupDialog(parent, document, counts, _work_out(parent, document, []))
    is_wanted = dialog.exec() == QDialog.DialogCode.Accepted
    dialog.deleteLater()
    return cleanup_step(dialog.proposals) if is_wanted else None


class CleanupDialog(QDialog):
    def __init__(
        self, parent: QWidget, document: Document, counts: dict[str, int], proposals: dict[int, Proposal]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Clean up: apply all safe fixes"))
        fit(self, 1050, 580)
        self._document = document
        self.boxes: dict[str, QCheckBox] = {}
        choices = QGridLayout()
        for number, (check, count) in enumerate(counts.items()):
            box = self.boxes[check] = QCheckBox(f"{_change(check)} ({count:,})")
            box.setChecked(True)
            box.clicked.connect(self._choose)
            choices.addWidget(box, *divmod(number, _BOXES_IN_A_ROW))
        choices.setColumnStretch(_BOXES_IN_A_ROW, 1)
        choices.setHorizontalSpacing(24)
        self.table = ChangesTable(document)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.apply = buttons.addButton(tr("Apply"), QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        explanation = tr(
            "Each of these changes has only one possible reading. Units that are taken out are saved to a file of"
            " their own. One Undo takes everything back."
        )
        layout.addWidget(plain.label(explanation, wrap=True))
        layout.addLayout(choices)
        layout.addWidget(self.table)
        layout.addWidget(buttons)
        self.apply.setDefault(True)
        self._show(proposals)

    def _choose(self) -> None:
        leaving = [check for check, box in self.boxes.items() if not box.isChecked()]
        # A list that no longer matches the boxes must not be applied.
        self._show({})
        attempt(self, lambda: self._show(_work_out(self, self._document, leaving)))

    def _show(self, proposals: dict[int, Proposal]) -> None:
        self.proposals = proposals
        self.table.changes.show_ids(
            list(proposals), lambda at: Proposed(proposals[at].decision, ", ".join(map(_change, proposals[at].checks)))
        )
        self.apply.setText(trn("Apply to {n:,} unit", "Apply to {n:,} units", len(proposals)).format(n=len(proposals)))
        self.apply.setEnabled(bool(proposals))


def _work_out(parent: QWidget, document: Document, leaving: list[str]) -> dict[int, Proposal]:
    return result_of(Job.in_process(cleanup_work(document, leaving)), parent, tr("Working out the fixes"))


def _change(check: str) -> str:
    text = tr("Take out: {check}") if check in TAKEN_OUT else tr("Fix: {check}")
    return text.format(check=CHECKS[check].title.lower())
