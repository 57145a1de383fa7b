"""She labels one unit at a time, and sees the error rate take shape."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QGridLayout, QLabel, QPushButton, QVBoxLayout, QWidget

from tmclean_gui.maintenance.audit.estimate import CONFIDENCE, error_rate
from tmclean_gui.maintenance.audit.sample import Quality
from tmclean_gui.maintenance.audit.storage import Stored
from tmclean_gui.maintenance.audit.table import labelled_sheet
from tmclean_gui.text.segment import compose
from tmclean_gui.ui import plain
from tmclean_gui.ui.commands import command
from tmclean_gui.ui.exports.writing import write_beside
from tmclean_gui.ui.forms import button, caption, fit, row
from tmclean_gui.ui.runs import Run
from tmclean_gui.ui.segment_view import SegmentView
from tmclean_gui.ui.translation import tr
from tmclean_gui.workspace.document import Document

_LONGEST_SHOWN = 20_000
_WORDS = {
    Quality.VALID: (tr("Valid"), tr("A correct translation.")),
    Quality.MISALIGNED: (tr("Misaligned"), tr("The target translates another text.")),
    Quality.WRONG_LANGUAGE: (tr("Wrong language"), tr("A side is not in its language.")),
    Quality.BAD_SEGMENTATION: (tr("Bad segmentation"), tr("A side is cut short, or has part of its neighbour.")),
    Quality.MACHINE_TRANSLATION: (tr("Machine translation"), tr("It reads like unedited machine translation.")),
    Quality.ERROR: (tr("Error"), tr("The translation has a mistake.")),
    Quality.FREE: (tr("Free"), tr("Right, though far from the source's wording.")),
}


class AuditDialog(QDialog):
    def __init__(self, parent: QWidget, document: Document, stored: Stored) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Audit of {memory}").format(memory=stored.memory))
        fit(self, 940, 620)
        self._document, self._stored, self.audit = document, stored, stored.audit
        self.at = self._unlabelled_after(-1) or 0
        self.place, self.rate = plain.label(wrap=True), plain.label(wrap=True, bold=True)
        self.sides = SegmentView(), SegmentView()
        self.choices: dict[Quality, QPushButton] = {}
        self.shares: dict[Quality, QLabel] = {}
        self.back = button(self, tr("Back (Left)"), partial(self._move, -1))
        self.forward = button(self, tr("Next (Right)"), partial(self._move, 1))
        self.export = button(self, tr("&Export the labels…"), self._export)
        self._lay_out()
        command(self, "", self.back.click, "Left", "Backspace")
        command(self, "", self.forward.click, "Right")
        self._show()

    def _lay_out(self) -> None:
        texts = QGridLayout()
        for column, (view, name) in enumerate(zip(self.sides, (tr("Source"), tr("Target")), strict=True)):
            view.text_scale = 1.2
            texts.addWidget(caption(name, view), 0, column)
            texts.addWidget(view, 1, column)
        buttons = row(self.back, self.forward)
        buttons.addWidget(self.export)
        buttons.addWidget(button(self, tr("Close"), self.accept))
        layout = QVBoxLayout(self)
        layout.addWidget(self.place)
        layout.addLayout(texts, 1)
        layout.addLayout(self._labels())
        layout.addWidget(self.rate)
        note = tr("Every label but Valid and Free counts as an error. Your labels are stored as you go.")
        layout.addWidget(plain.label(note, wrap=True))
        layout.addLayout(buttons)

    def _labels(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setColumnStretch(1, 1)
        for line, (label, (name, meaning)) in enumerate(_WORDS.items()):
            self.choices[label] = choice = button(self, f"{line + 1}  {name}", partial(self._label, label))
            choice.setCheckable(True)
            choice.setAccessibleDescription(meaning)
            command(self, "", choice.click, str(line + 1))
            self.shares[label] = plain.label()
            grid.addWidget(choice, line, 0)
            grid.addWidget(plain.label(meaning), line, 1)
            grid.addWidget(self.shares[label], line, 2, Qt.AlignmentFlag.AlignRight)
        return grid

    def _unlabelled_after(self, at: int) -> int | None:
        units = self.audit.units
        return next((n for n in (*range(at + 1, len(units)), *range(at + 1)) if not units[n].label), None)

    def _label(self, label: Quality) -> None:
        try:
            self._stored.label(self.at, label)
            if (following := self._unlabelled_after(self.at)) is not None:
                self.at = following
        finally:
            self._show()

    def _move(self, step: int) -> None:
        self.at += step
        self._show()

    def _show(self) -> None:
        audit, unit = self.audit, self.audit.units[self.at]
        for view, text, language in zip(self.sides, (unit.source, unit.target), audit.languages, strict=True):
            view.show_runs([Run(compose([text[:_LONGEST_SHOWN]]))], language)
        place = tr("{at:,} of {size:,}: {file}, unit {number}, {source} > {target}.")
        facts = {"at": self.at + 1, "size": len(audit.units), "file": unit.file, "number": unit.number}
        lines = [place.format(**facts, **audit.languages._asdict())]
        lines += [tr("Your label: {label}.").format(label=_WORDS[unit.label][0])] if unit.label else []
        self.place.setText(" ".join([*lines, *([tr("The whole sample is labelled.")] if audit.is_finished else [])]))
        labels = audit.labels
        for label, choice in self.choices.items():
            choice.setChecked(label is unit.label)
            count = labels.count(label)
            self.shares[label].setText(f"{count:,}  ({count / len(labels):.1%})" if labels else "")
        self.back.setEnabled(self.at > 0)
        self.forward.setEnabled(self.at + 1 < len(audit.units))
        self.export.setEnabled(bool(labels))
        self.rate.setText(self._rate())

    def _rate(self) -> str:
        if not (rate := error_rate(self.audit)):
            return tr("Press a number from 1 to 7 to label this unit.")
        message = tr(
            "Error rate: {share:.1%} of {labelled:,} labelled. With {confidence:.0%} confidence, "
            "{low:.1%} to {high:.1%} of all {population:,} units are wrong."
        )
        sizes = {"labelled": len(self.audit.labels), "population": self.audit.population}
        return message.format(confidence=CONFIDENCE, **sizes, **rate._asdict())

    def _export(self) -> None:
        kinds = {".xlsx": tr("Excel"), ".tsv": tr("Tab-separated text")}
        write_beside(self, self._document, "audit", kinds, partial(labelled_sheet, self.audit))
