"""The options of one operation."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLineEdit, QSpinBox, QWidget

from tmclean_gui.errors import UserError
from tmclean_gui.maintenance.operations.flow import Survey
from tmclean_gui.maintenance.operations.inputs import Input
from tmclean_gui.maintenance.operations.run import Operation
from tmclean_gui.ui.forms import spoken
from tmclean_gui.ui.maintenance.input_list import InputList
from tmclean_gui.ui.translation import tr

Control = TypeVar("Control", QCheckBox, QComboBox, QLineEdit, QSpinBox)
_MOST_OFFERED = 200


class Form(QWidget):
    changed = Signal()
    shows_translations = False
    """Whether its examples are sources with their targets, not units before and after."""

    def __init__(self, title: str, explanation: str) -> None:
        super().__init__()
        self.title, self.explanation = title, explanation
        self._rows = QFormLayout(self)
        self._rows.setContentsMargins(0, 0, 0, 0)
        self._rows.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)

    def operation(self) -> Operation:
        """Raises UserError, saying what is missing, while the form is incomplete."""
        raise NotImplementedError

    def offer(self, survey: Survey) -> None:
        """Fill the lists with what the inputs have."""

    def input_lists(self, open_files: Sequence[Input]) -> list[InputList]:
        return [InputList(tr("&Memories:"), open_files)]

    def add(self, label: str, control: Control) -> Control:
        control.setAccessibleName(spoken(label))
        if isinstance(control, QCheckBox):
            control.setText(label)
            control.toggled.connect(self.changed)
            self._rows.addRow(control)
            return control
        if isinstance(control, QComboBox):
            control.currentTextChanged.connect(self.changed)
        else:
            control.textChanged.connect(self.changed)
        if isinstance(control, QSpinBox):
            control.setGroupSeparatorShown(True)
        self._rows.addRow(label, control)
        return control

    def add_choice(self, label: str) -> QComboBox:
        """She may type what the first units do not have."""
        box = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert, minimumContentsLength=12)
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        if completer := box.completer():
            # Or "en" could not be typed where there is an "en-US".
            completer.setCompletionMode(completer.CompletionMode.PopupCompletion)
            completer.setCaseSensitivity(Qt.CaseSensitivity.CaseSensitive)
        return self.add(label, box)

    def set_ways(self, box: QComboBox, ways: dict[str, Sequence[QWidget]]) -> None:
        """`box` chooses among the ways, and only the chosen one's controls show."""

        def show(_: int = 0) -> None:
            for control in {control for controls in ways.values() for control in controls}:
                self._rows.setRowVisible(control, control in ways[box.currentText()])

        box.addItems(list(ways))
        box.currentIndexChanged.connect(show)
        show()


def offer_in(box: QComboBox, choices: Iterable[str], default: int | None = 0) -> None:
    """What she has typed or chosen stays, unless it came from inputs that are gone."""
    listed, typed = [choice for choice in choices if choice][:_MOST_OFFERED], box.currentText()
    keeps = typed in listed or (typed and box.findText(typed) < 0)
    box.clear()
    box.addItems(listed)
    box.setCurrentIndex(-1 if default is None else min(default, len(listed) - 1))
    if keeps:
        box.setEditText(typed)


def required(control: QComboBox | QLineEdit) -> str:
    if not (text := (control.currentText() if isinstance(control, QComboBox) else control.text()).strip()):
        raise UserError(tr("Fill in “{name}” to see a preview.").format(name=control.accessibleName()))
    return text
