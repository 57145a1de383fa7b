"""The form for one rule."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from tmclean_gui.formats.xbckl import Rule
from tmclean_gui.text.edit import Role
from tmclean_gui.ui import plain
from tmclean_gui.ui.checklists.rule_list import problem_of
from tmclean_gui.ui.checklists.term_form import TermForm
from tmclean_gui.ui.colours import tone
from tmclean_gui.ui.forms import caption
from tmclean_gui.ui.translation import tr


class RuleForm(QWidget):
    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.name = QLineEdit()
        self.description = QLineEdit(placeholderText=tr("Shown with each finding"))
        self.source, self.target = TermForm(Role.SOURCE), TermForm(Role.TARGET)
        self.replaces = QCheckBox(tr("Suggest &replacing the target’s match with"))
        self.replacement = QLineEdit()
        self.replacement.setAccessibleName(tr("Replacement"))
        self.problem = plain.label(wrap=True, colour=tone("red").ink)
        names, terms, replacing, layout = QHBoxLayout(), QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        for text, field, stretch in ((tr("Rule &name:"), self.name, 1), (tr("&Description:"), self.description, 2)):
            names.addWidget(caption(text, field))
            names.addWidget(field, stretch)
        for form in (self.source, self.target):
            terms.addWidget(form, 1)
            form.edited.connect(self.edited)
        replacing.addWidget(self.replaces)
        replacing.addWidget(self.replacement, 1)
        layout.setContentsMargins(0, 0, 0, 0)
        for row in (names, terms, replacing):
            layout.addLayout(row)
        layout.addWidget(self.problem)
        for field in (self.name, self.description, self.replacement):
            field.textEdited.connect(self.edited)
        self.replaces.clicked.connect(self.edited)

    def show_rule(self, rule: Rule | None) -> None:
        self.setEnabled(rule is not None)
        rule = rule or Rule("")
        for field, text in (
            (self.name, rule.name),
            (self.description, rule.description),
            (self.replacement, rule.replacement or ""),
        ):
            field.setText(text)
            field.setCursorPosition(0)
        self.replaces.setChecked(rule.replacement is not None)
        self.source.show_term(rule.source)
        self.target.show_term(rule.target)
        self.explain(rule)

    def applied_to(self, rule: Rule) -> Rule:
        return rule._replace(
            name=self.name.text(),
            description=self.description.text(),
            source=self.source.term,
            target=self.target.term,
            replacement=self.replacement.text() if self.replaces.isChecked() else None,
        )

    def explain(self, rule: Rule) -> None:
        """A fault in one term is told beside that term, and a rule that is still empty has none."""
        is_told = self.source.problem.text() or self.target.problem.text()
        self.problem.setText("" if is_told or not (rule.source.text or rule.target.text) else problem_of(rule))
        self.problem.setVisible(bool(self.problem.text()))
        self.replacement.setEnabled(rule.replacement is not None)
        self.replacement.setPlaceholderText("" if rule.replacement is None else tr("Nothing: the match is deleted"))
