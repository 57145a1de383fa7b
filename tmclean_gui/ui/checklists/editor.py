"""The dialog in which she writes a checklist."""

import re
from itertools import count
from pathlib import Path, PureWindowsPath

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from tmclean_gui.formats.xbckl import Checklist, Rule, read_checklist
from tmclean_gui.maintenance.checklists import save_checklist
from tmclean_gui.ui import plain
from tmclean_gui.ui.checklists.matches import Matches
from tmclean_gui.ui.checklists.rule_form import RuleForm
from tmclean_gui.ui.checklists.rule_list import RuleList, problem_of
from tmclean_gui.ui.colours import tone
from tmclean_gui.ui.commands import attempt
from tmclean_gui.ui.desk import Desk
from tmclean_gui.ui.forms import button, caption, file_to_write, fit
from tmclean_gui.ui.translation import tr
from tmclean_gui.workspace.home import home

SAVE, DISCARD, SAVE_ANYWAY = tr("Save"), tr("Discard the changes"), tr("Save anyway")
_NEW = Checklist(tr("My checklist"), (Rule(""),))
_LONGEST_FILE_NAME = 60


def edit_checklist(parent: QWidget, desk: Desk, path: Path | None) -> Path | None:
    """None makes a new one. Returns the path that she saved, if she did. Raises UserError for an unreadable file."""
    editor = ChecklistEditor(parent, desk, path)
    editor.exec()
    editor.deleteLater()
    return editor.saved_path


class ChecklistEditor(QDialog):
    def __init__(self, parent: QWidget, desk: Desk, path: Path | None) -> None:
        saved = read_checklist(path) if path else _NEW
        super().__init__(parent)
        self._path, self._saved = path, saved
        self.saved_path: Path | None = None
        self.setWindowTitle(tr("Checklist – {file}").format(file=path.name) if path else tr("New checklist"))
        fit(self, 1280, 760)
        self.name = QLineEdit(saved.name)
        self.rules, self.form, self.matches = RuleList(saved.rules), RuleForm(), Matches(desk)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Save | QDialogButtonBox.StandardButton.Cancel)
        self.save = buttons.button(QDialogButtonBox.StandardButton.Save)
        self.save.setShortcut(QKeySequence.StandardKey.Save)
        self.export = button(self, tr("E&xport as .xbckl…"), self._export)
        self._lay_out(buttons)
        buttons.accepted.connect(self._save_and_close)
        buttons.rejected.connect(self.reject)
        self.rules.moved.connect(self._show_rule)
        self.rules.added.connect(self.form.name.setFocus)
        self.form.edited.connect(self._take_edit)
        self.finished.connect(self.matches.job.cancel)
        self._show_rule()
        (self.rules.view if path else self.form.source.text).setFocus()

    @property
    def checklist(self) -> Checklist:
        return self._saved._replace(name=self.name.text(), rules=tuple(self.rules.model.rules))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Enter at the end of a term must not close the dialog.
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)

    def reject(self) -> None:
        choice: str | None = DISCARD
        if self.checklist != self._saved:
            choice = plain.ask(self, tr("You have changed this checklist."), [SAVE, DISCARD])
        if choice == SAVE:
            self._save_and_close()
        elif choice == DISCARD:
            super().reject()

    def _lay_out(self, buttons: QDialogButtonBox) -> None:
        naming, left, right, columns, bottom = QHBoxLayout(), QVBoxLayout(), QVBoxLayout(), QHBoxLayout(), QHBoxLayout()
        naming.addWidget(caption(tr("&Checklist:"), self.name))
        naming.addWidget(self.name)
        left.addLayout(naming)
        left.addWidget(self.rules)
        right.addWidget(self.form)
        right.addWidget(self.matches, 1)
        columns.addLayout(left, 1)
        columns.addSpacing(8)
        columns.addLayout(right, 4)
        inherited = ", ".join(PureWindowsPath(path).name for path in self._saved.inherits)
        note = tr("It also runs the rules of {files}.").format(files=inherited[:200]) if inherited else ""
        bottom.addWidget(self.export)
        bottom.addWidget(plain.label(note, wrap=True, colour=tone("grey").ink), 1)
        bottom.addWidget(buttons)
        layout = QVBoxLayout(self)
        layout.addLayout(columns, 1)
        layout.addLayout(bottom)

    def _show_rule(self) -> None:
        self.form.show_rule(self.rules.current)
        self.matches.try_rule(self.rules.current)

    def _take_edit(self) -> None:
        if current := self.rules.current:
            self.rules.model.put(self.rules.row, rule := self.form.applied_to(current))
            self.form.explain(rule)
            self.matches.try_rule(rule)

    def _save_and_close(self) -> None:
        if attempt(self, lambda: self._write(self._path or _unused_path(self._file_stem()), is_own=True)):
            self.accept()

    def _export(self) -> None:
        suggested = (self._path.parent if self._path else Path.home()) / f"{self._file_stem()}.xbckl"
        path = file_to_write(self, tr("Export"), suggested, tr("Xbench checklist"))
        self._write(path, is_own=bool(self._path and self._path.resolve() == path.resolve()))

    def _write(self, path: Path, is_own: bool) -> bool:
        checklist, earlier = self.checklist, set(self._saved.rules)
        written = tuple(rule for rule in checklist.rules if rule != Rule(""))
        broken = next((rule for rule in written if rule.enabled and rule not in earlier and problem_of(rule)), None)
        if broken:
            self.rules.go_to(checklist.rules.index(broken))
            question = tr("Rule “{rule}” cannot run. {problem}").format(rule=broken.label, problem=problem_of(broken))
            if not plain.ask(self, question, [SAVE_ANYWAY]):
                return False
        save_checklist(checklist._replace(rules=written), path)
        if is_own:
            self._saved, self.saved_path = checklist, path
        return True

    def _file_stem(self) -> str:
        return " ".join(re.findall(r"[\w-]+", self.name.text()))[:_LONGEST_FILE_NAME].strip() or tr("Checklist")


def _unused_path(stem: str) -> Path:
    paths = (home("checklists") / f"{stem}{f' {number}' if number > 1 else ''}.xbckl" for number in count(1))
    return next(path for path in paths if not path.exists())
