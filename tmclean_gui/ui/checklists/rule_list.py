"""The rules of a checklist, with the buttons that add, remove and order them."""

from collections.abc import Sequence
from functools import lru_cache, partial

from PySide6.QtCore import QAbstractListModel, QModelIndex, Qt, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QGridLayout, QListView, QPushButton, QWidget

from tmclean_gui.checks.checklists.matcher import Matcher
from tmclean_gui.errors import UserError
from tmclean_gui.formats.xbckl import Rule
from tmclean_gui.ui import forms, plain
from tmclean_gui.ui.colours import tone
from tmclean_gui.ui.table_model import Index
from tmclean_gui.ui.translation import tr

_ROOT = QModelIndex()
_Role = Qt.ItemDataRole


@lru_cache(maxsize=1024)
def problem_of(rule: Rule) -> str:
    """Why it cannot run, or empty."""
    try:
        Matcher(rule)
    except UserError as problem:
        return str(problem)
    return ""


class RulesModel(QAbstractListModel):
    def __init__(self, rules: Sequence[Rule], parent: QWidget) -> None:
        super().__init__(parent)
        self.rules = list(rules)

    def put(self, row: int, rule: Rule) -> None:
        self.rules[row] = rule
        self.dataChanged.emit(self.index(row), self.index(row))

    def replace_all(self, rules: list[Rule]) -> None:
        self.beginResetModel()
        self.rules = rules
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rules)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsUserCheckable if index.isValid() else super().flags(index)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        if not index.isValid():
            return None
        rule = self.rules[index.row()]
        match role:
            case _Role.DisplayRole:
                return ("⚠ " if problem_of(rule) else "") + (" ".join(rule.label.split()) or tr("New rule"))
            case _Role.CheckStateRole:
                return Qt.CheckState.Checked if rule.enabled else Qt.CheckState.Unchecked
            case _Role.ToolTipRole:
                return plain.tooltip(problem_of(rule) or rule.description)
            case _Role.ForegroundRole if not rule.enabled:
                return tone("grey").ink
        return None

    def setData(self, index: Index, value: object, role: int = _Role.EditRole) -> bool:
        if role == _Role.CheckStateRole:
            is_checked = Qt.CheckState(value) is Qt.CheckState.Checked
            self.put(index.row(), self.rules[index.row()]._replace(enabled=is_checked))
        return role == _Role.CheckStateRole


class RuleList(QWidget):
    moved = Signal()
    """Another rule is the current one, or none."""
    added = Signal()

    def __init__(self, rules: Sequence[Rule]) -> None:
        super().__init__()
        self.model = RulesModel(rules, self)
        self.view = QListView(uniformItemSizes=True)
        self.view.setAccessibleName(tr("Rules"))
        self.view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.view.setModel(self.model)
        self.view.selectionModel().currentRowChanged.connect(self._follow)
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.view, 0, 0, 1, 6)
        self.buttons: dict[str, QPushButton] = {}
        for text, keys, run, place in (
            (tr("Add"), "Ctrl+N", self._add, (1, 0, 1, 2)),
            (tr("Duplicate"), "Ctrl+Shift+N", self._duplicate, (1, 2, 1, 2)),
            (tr("Delete"), "Ctrl+Shift+Backspace", self._delete, (1, 4, 1, 2)),
            (tr("Move up"), "Ctrl+Shift+Up", partial(self._move, -1), (2, 0, 1, 3)),
            (tr("Move down"), "Ctrl+Shift+Down", partial(self._move, 1), (2, 3, 1, 3)),
        ):
            button = self.buttons[text] = forms.button(self, text, run)
            button.setShortcut(QKeySequence(keys))
            button.setToolTip(button.shortcut().toString(QKeySequence.SequenceFormat.NativeText))
            layout.addWidget(button, *place)
        self.go_to(0)

    @property
    def row(self) -> int:
        return self.view.currentIndex().row()

    @property
    def current(self) -> Rule | None:
        return self.model.rules[self.row] if self.row >= 0 else None

    def go_to(self, row: int) -> None:
        if self.model.rules:
            self.view.setCurrentIndex(self.model.index(min(row, len(self.model.rules) - 1)))
        else:
            self._follow()

    def _follow(self) -> None:
        for text in (tr("Duplicate"), tr("Delete")):
            self.buttons[text].setEnabled(self.row >= 0)
        self.buttons[tr("Move up")].setEnabled(self.row > 0)
        self.buttons[tr("Move down")].setEnabled(self.row < len(self.model.rules) - 1)
        self.moved.emit()

    def _add(self) -> None:
        self._insert(Rule(""))

    def _duplicate(self) -> None:
        if rule := self.current:
            self._insert(rule._replace(name=tr("{name} (copy)").format(name=rule.label)))

    def _insert(self, rule: Rule) -> None:
        row, rules = self.row + 1, self.model.rules
        self._arrange([*rules[:row], rule, *rules[row:]], row)
        self.added.emit()

    def _delete(self) -> None:
        row, rules = self.row, self.model.rules
        self._arrange([*rules[:row], *rules[row + 1 :]], row)

    def _move(self, step: int) -> None:
        rules = list(self.model.rules)
        rules.insert(self.row + step, rules.pop(self.row))
        self._arrange(rules, self.row + step)

    def _arrange(self, rules: list[Rule], row: int) -> None:
        self.model.replace_all(rules)
        self.go_to(row)
