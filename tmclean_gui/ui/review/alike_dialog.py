"""“All like this”: how many units have the same finding, which they are, and what to do with them all."""

from functools import partial

from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QFormLayout, QRadioButton, QVBoxLayout, QWidget

from tmclean_gui.checks.catalog import CHECKS
from tmclean_gui.ui import plain
from tmclean_gui.ui.commands import attempt
from tmclean_gui.ui.forms import caption, fit
from tmclean_gui.ui.grid import Grid
from tmclean_gui.ui.grid_model import Column
from tmclean_gui.ui.review.preview import worked_out
from tmclean_gui.ui.translation import tr, trn
from tmclean_gui.workspace.bulk import Verb
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.entry import Entry
from tmclean_gui.workspace.likeness import Alike, Likeness, alike_work, candidates_for

_LONGEST_MESSAGE = 120
_VERBS = (None, Verb.ACCEPT, Verb.FIX, Verb.REJECT)


class AlikeDialog(QDialog):
    def __init__(self, parent: QWidget, document: Document, entry: Entry) -> None:
        """Counts first, which she may cancel."""
        found = _count(parent, document, Likeness.of(entry, entry.findings[0]))
        super().__init__(parent)
        self.setWindowTitle(tr("All like this"))
        fit(self, 1050, 560)
        self._document, self._entry, self._found, self._place = document, entry, found, 0
        self.verb: Verb | None = None
        """None only lists the units in the grid."""
        self.finding, self.same_pattern, self.same_check = QComboBox(), QRadioButton(), QRadioButton()
        self.finding.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.finding.addItems([f"{CHECKS[f.check].title}: {f.message[:_LONGEST_MESSAGE]}" for f in entry.findings])
        self.same_pattern.setChecked(True)
        self.table = Grid()
        self.table.setColumnHidden(Column.FILE, len(document.session.files) < 2)
        self.table.setColumnHidden(Column.LANGUAGE, True)
        box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.buttons = {verb: box.addButton("", QDialogButtonBox.ButtonRole.ActionRole) for verb in _VERBS}
        for verb, button in self.buttons.items():
            button.clicked.connect(partial(self._choose, verb))
        box.rejected.connect(self.reject)
        form = QFormLayout()
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        form.addRow(caption(tr("Fi&nding:"), self.finding), self.finding)
        form.addRow(plain.label(tr("Units with:")), self.same_pattern)
        form.addRow(plain.label(), self.same_check)
        note = tr("Only units of the same languages and client count. Their other findings stay open.")
        layout = QVBoxLayout(self)
        layout.addLayout(form)
        layout.addWidget(self.table, 1)
        layout.addWidget(plain.label(" ".join([note, tr("One Undo takes everything back.")]), wrap=True))
        layout.addWidget(box)
        self.finding.currentIndexChanged.connect(self._follow_finding)
        self.same_pattern.toggled.connect(self._show)
        self._show()
        self.same_pattern.setFocus()
        # Enter decides nothing.
        self.buttons[None].setDefault(True)

    @property
    def chosen(self) -> Alike:
        return self._found[self.same_check.isChecked()]

    @property
    def description(self) -> str:
        finding = self._entry.findings[self._place]
        return CHECKS[finding.check].title if self.same_check.isChecked() else self.finding.currentText()

    def _follow_finding(self, place: int) -> None:
        def recount() -> None:
            self._found = _count(self, self._document, Likeness.of(self._entry, self._entry.findings[place]))
            self._place = place
            self._show()

        if place != self._place and not attempt(self, recount):
            self.finding.setCurrentIndex(self._place)

    def _show(self) -> None:
        finding, (narrow, wide), count = self._entry.findings[self._place], self._found, len(self.chosen.ids)
        same = tr("The same &pattern: “{subject}” ({n:,})") if finding.subject else tr("The same &pattern ({n:,})")
        self.same_pattern.setText(same.format(subject=plain.menu_text(finding.subject[:60]), n=len(narrow.ids)))
        any_such = tr("Any {severity} finding of this &check ({n:,})")
        self.same_check.setText(any_such.format(severity=finding.severity, n=len(wide.ids)))
        self.table.show_ids(self._document, self.chosen.ids)
        fixable = self.chosen.fixable
        for verb, text, n in (
            (None, tr("&Show in the grid"), count),
            (Verb.ACCEPT, trn("&Accept {n:,} unit", "&Accept {n:,} units", count), count),
            (Verb.FIX, trn("&Fix {n:,} unit…", "&Fix {n:,} units…", fixable), fixable),
            (Verb.REJECT, trn("&Reject {n:,} unit", "&Reject {n:,} units", count), count),
        ):
            self.buttons[verb].setText(text.format(n=n))
            self.buttons[verb].setEnabled(n > 0)

    def _choose(self, verb: Verb | None, _is_checked: bool = False) -> None:
        self.verb = verb
        self.accept()


def _count(parent: QWidget, document: Document, likeness: Likeness) -> tuple[Alike, Alike]:
    return worked_out(alike_work(document, likeness), len(candidates_for(document, likeness)), parent, tr("Counting"))
