"""The slider that makes the meaning check flag more units or fewer, at once."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSlider, QVBoxLayout, QWidget

from tmclean_gui.checks.catalog import MEANING_CHECKS
from tmclean_gui.checks.doubt import LEAST, MOST
from tmclean_gui.ui import plain
from tmclean_gui.ui.desk import Desk
from tmclean_gui.ui.forms import caption
from tmclean_gui.ui.translation import tr, trn

_CHECKS = {check.id for check in MEANING_CHECKS}


class Sensitivity(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(LEAST, MOST)
        self.slider.setPageStep(1)
        self.slider.setTickPosition(QSlider.TickPosition.TicksBelow)
        self.slider.setAccessibleName(tr("Sensitivity of the meaning check"))
        self.slider.setToolTip(tr("To the right, more faults are found, and more good units are flagged with them."))
        self.count = plain.label(wrap=True)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(4, 8, 4, 6)
        layout.setSpacing(2)
        for part in (caption(tr("Se&nsitivity to meaning"), self.slider), self.slider, self.count):
            layout.addWidget(part)
        self.slider.valueChanged.connect(desk.set_sensitivity)
        desk.replaced.connect(self._follow_document)
        for signal in (desk.progressed, desk.changed, desk.rearranged):
            signal.connect(self._show_count)

    def _follow_document(self) -> None:
        if document := self._desk.document:
            self.setVisible(document.settings.meaning)
            document.index.set_sensitivity(self.slider.value())

    def _show_count(self) -> None:
        if document := self._desk.document:
            count = sum(pairs for category, pairs in document.index.counts().items() if category.check in _CHECKS)
            step = self.slider.value()
            if step > 0:
                text = trn("Higher ({step:+}): {n:,} unit in doubt", "Higher ({step:+}): {n:,} units in doubt", count)
            elif step < 0:
                text = trn("Lower ({step:+}): {n:,} unit in doubt", "Lower ({step:+}): {n:,} units in doubt", count)
            else:
                text = trn("Usual: {n:,} unit in doubt", "Usual: {n:,} units in doubt", count)
            self.count.setText(text.format(step=step, n=count))
