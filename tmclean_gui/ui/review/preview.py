"""Steps on many units: worked out in the background, and shown before they are taken."""

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QVBoxLayout, QWidget

from tmclean_gui.ui import plain
from tmclean_gui.ui.changes_table import ChangesTable, Proposed
from tmclean_gui.ui.forms import fit
from tmclean_gui.ui.review.outcomes import outcome_name
from tmclean_gui.ui.translation import tr, trn
from tmclean_gui.ui.waiting import result_of
from tmclean_gui.workspace.decision import Decision, Step
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.jobs import Job
from tmclean_gui.workspace.progress import Result, Work

# Up to this many pairs, the work is over before a process could start.
_MOST_IN_A_THREAD = 1000


def worked_out(work: Work[Result], pairs: int, parent: QWidget, activity: str) -> Result:
    """`pairs` is about how many the work reads."""
    return result_of(Job.in_process(work) if pairs > _MOST_IN_A_THREAD else Job.in_thread(work), parent, activity)


class PreviewDialog(QDialog):
    def __init__(self, parent: QWidget, document: Document, step: Step, title: str, explanation: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        fit(self, 1050, 560)

        def proposed(pair_id: int) -> Proposed:
            decision = step.decisions[pair_id] or Decision()
            return Proposed(decision, outcome_name(decision.outcome))

        self.table, count = ChangesTable(document), len(step.decisions)
        self.table.changes.show_ids(list(step.decisions), proposed)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        text = trn("Apply to {n:,} unit", "Apply to {n:,} units", count).format(n=count)
        self.apply = buttons.addButton(text, QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        layout.addWidget(plain.label(" ".join([explanation, tr("One Undo takes everything back.")]), wrap=True))
        layout.addWidget(self.table)
        layout.addWidget(buttons)
        self.apply.setDefault(True)
        self.apply.setFocus()
