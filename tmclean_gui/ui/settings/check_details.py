"""One check's help, severity and thresholds."""

from dataclasses import fields
from enum import StrEnum
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QDoubleSpinBox, QSpinBox, QVBoxLayout, QWidget

from tmclean_gui.checks.check import Check
from tmclean_gui.checks.finding import Severity, Verdict
from tmclean_gui.ui import plain
from tmclean_gui.ui.colours import tone
from tmclean_gui.ui.forms import caption, row
from tmclean_gui.ui.translation import tr
from tmclean_gui.ui.words import CATEGORY_NAMES, SEVERITY_NAMES, help_of
from tmclean_gui.workspace.profiles import Recipe

_LARGEST = 1_000_000


class CheckDetails(QWidget):
    changed = Signal(str, object)
    """A setting's name and its new value."""

    def __init__(self, check: Check, recipe: Recipe) -> None:
        super().__init__()
        self.severity = QComboBox()
        for severity in Severity:
            self.severity.addItem(f"{SEVERITY_NAMES[severity]} ({CATEGORY_NAMES[Verdict(severity)]})", str(severity))
        self.severity.setCurrentIndex(self.severity.findData(recipe.value(check, "severity")))
        self.severity.currentIndexChanged.connect(lambda: self.changed.emit("severity", self.severity.currentData()))
        layout = QVBoxLayout(self)
        layout.addWidget(plain.label(check.title, bold=True))
        layout.addLayout(row(caption(tr("&Severity:"), self.severity), self.severity))
        self.thresholds: dict[str, QWidget] = {}
        for field in fields(check):
            title = field.name.replace("_", " ").capitalize()
            editor = _editor(title, getattr(check, field.name), recipe.value(check, field.name))
            editor.setAccessibleDescription(field.metadata["meaning"])
            self.thresholds[field.name] = editor
            if isinstance(editor, QCheckBox):
                editor.toggled.connect(partial(self.changed.emit, field.name))
                layout.addWidget(editor)
            else:
                signal = editor.currentTextChanged if isinstance(editor, QComboBox) else editor.valueChanged
                signal.connect(partial(self.changed.emit, field.name))
                layout.addLayout(row(caption(f"{title}:", editor), editor))
            layout.addWidget(plain.label(field.metadata["meaning"], wrap=True, colour=tone("grey").ink))
        layout.addSpacing(8)
        for paragraph in help_of(check):
            layout.addWidget(plain.label(paragraph, wrap=True))
        layout.addStretch()


def _editor(title: str, default: object, value: float) -> QCheckBox | QComboBox | QSpinBox | QDoubleSpinBox:
    if isinstance(default, StrEnum):
        choices = QComboBox()
        choices.addItems(list(type(default)))
        choices.setCurrentText(str(value).lower())
        return choices
    if isinstance(default, bool):
        box = QCheckBox(title)
        box.setChecked(bool(value))
        return box
    if isinstance(default, int):
        whole = QSpinBox(maximum=_LARGEST)
        whole.setValue(int(min(max(value, 0), _LARGEST)))
        return whole
    # A default below one is a share or a chance.
    is_share = isinstance(default, float) and default < 1
    number = QDoubleSpinBox(decimals=3, maximum=max(1, value) if is_share else _LARGEST)
    number.setSingleStep(0.01 if is_share else 0.1)
    number.setValue(value)
    return number
