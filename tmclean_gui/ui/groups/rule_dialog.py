"""“Keep by rule”: one unit of every group, with every change shown before any is made."""

from functools import partial

import numpy as np
from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from tmclean_gui.checks.catalog import CHECKS
from tmclean_gui.ui import plain
from tmclean_gui.ui.changes_table import ChangesTable
from tmclean_gui.ui.forms import caption, fit
from tmclean_gui.ui.groups import outcomes
from tmclean_gui.ui.live_job import LiveJob
from tmclean_gui.ui.translation import tr, trn
from tmclean_gui.workspace.bulletin import CHECK_NUMBERS
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.group_review import REVIEWED
from tmclean_gui.workspace.keeping import Ruling
from tmclean_gui.workspace.keeping_rule import Prefer, Rule, rule_work

_PREFERENCES = {
    Prefer.NEWEST: tr("the newest"),
    Prefer.AUTHOR: tr("the one by this author"),
    Prefer.MOST_USED: tr("the most used"),
    Prefer.FEWEST_PROBLEMS: tr("the one without problems"),
}
_EXPLANATION = tr(
    "A unit with another problem is never kept, even if it is the newest. A group without a clear winner is left"
    " to you. One Undo takes everything back."
)


def checks_with_groups(document: Document) -> list[str]:
    """Those with an open finding that a rule could settle."""
    found = document.index.open_marks["check"]
    has_memory = not all(facts.working_file for facts in document.facts)
    usable = REVIEWED if has_memory else ("inconsistent-target",)
    return [check for check in usable if np.any(found == CHECK_NUMBERS[check])]


class RuleDialog(QDialog):
    def __init__(self, parent: QWidget, document: Document, checks: list[str], author: str = "") -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Keep by rule"))
        fit(self, 1150, 600)
        self._document = document
        self.ruling = Ruling()
        self.check, self.prefer = QComboBox(), QComboBox()
        for check in checks:
            self.check.addItem(CHECKS[check].title, check)
        for prefer, name in _PREFERENCES.items():
            self.prefer.addItem(name, prefer.value)
        self.author = QLineEdit(author, placeholderText=tr("User name in the memory"))
        self.author.setAccessibleName(tr("Author"))
        self.merge = outcomes.merge_box()
        self.merge.setVisible(not all(facts.working_file for facts in document.facts))
        self.table = ChangesTable(document, dated=True)
        self.account = plain.label(wrap=True)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.apply = buttons.addButton(tr("Apply"), QDialogButtonBox.ButtonRole.AcceptRole)
        choices = QHBoxLayout()
        for text, box in ((tr("In each &group of"), self.check), (tr("&keep"), self.prefer)):
            choices.addWidget(caption(text, box))
            choices.addWidget(box)
        choices.addWidget(self.author)
        choices.addSpacing(16)
        choices.addWidget(self.merge)
        choices.addStretch(1)
        layout = QVBoxLayout(self)
        layout.addLayout(choices)
        layout.addWidget(plain.label(_EXPLANATION, wrap=True))
        layout.addWidget(self.table, 1)
        layout.addWidget(self.account)
        layout.addWidget(buttons)
        self.apply.setDefault(True)
        self._preview = LiveJob(self, self._show_ruling)
        self._preview.failed.connect(self.account.setText)
        self._preview.progressed.connect(self._show_progress)
        self.finished.connect(self._preview.cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        for signal in (self.check.currentIndexChanged, self.prefer.currentIndexChanged):
            signal.connect(self._work_out)
        self.merge.toggled.connect(self._work_out)
        self.author.textChanged.connect(self._work_out)
        self._work_out()

    def _work_out(self) -> None:
        rule = Rule(Prefer(self.prefer.currentData()), self.author.text().strip(), self.merge.isChecked())
        is_by_author = rule.prefer is Prefer.AUTHOR
        self.author.setVisible(is_by_author)
        # A list that no longer matches the choices must not be applied.
        self._show_ruling(Ruling())
        if is_by_author and not rule.author:
            self._preview.cancel()
            self.account.setText(tr("Type the author’s name as the memory has it."))
        else:
            self._show_progress(0)
            work = partial(rule_work, self._document, self.check.currentData(), rule)
            self._preview.request(work, self._document.index.size, is_typed=is_by_author)

    def _show_progress(self, share: float) -> None:
        self.account.setText(tr("Comparing units… {share:.0%}").format(share=share))

    def _show_ruling(self, ruling: Ruling) -> None:
        self.ruling = ruling
        self.table.changes.show_changes(outcomes.changes_of(ruling, self._document.history.decisions))
        self.account.setText(outcomes.account_of_rule(ruling))
        self.apply.setText(trn("Apply to {n:,} unit", "Apply to {n:,} units", ruling.changed).format(n=ruling.changed))
        self.apply.setEnabled(outcomes.has_effect(ruling))
