"""She approves, corrects or skips each term pair, and writes the approved ones as a glossary."""

import re
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QGridLayout, QLineEdit, QProgressBar, QVBoxLayout, QWidget

from tmclean_gui.errors import UserError
from tmclean_gui.maintenance.exports.units import Units
from tmclean_gui.maintenance.terms.extraction import FEWEST_UNITS, Extraction, TermPair, extract_terms, good_units
from tmclean_gui.maintenance.terms.glossary import glossary_for
from tmclean_gui.text.segment import compose
from tmclean_gui.ui import plain
from tmclean_gui.ui.colours import tone
from tmclean_gui.ui.commands import attempt, command
from tmclean_gui.ui.exports.languages import LanguagePairs
from tmclean_gui.ui.exports.writing import write_beside
from tmclean_gui.ui.forms import button, caption, fit, row
from tmclean_gui.ui.live_job import LiveJob
from tmclean_gui.ui.runs import Run
from tmclean_gui.ui.runs_table import RunsTable
from tmclean_gui.ui.segment_view import SegmentView
from tmclean_gui.ui.terms.model import TermsModel
from tmclean_gui.ui.translation import tr, trn
from tmclean_gui.workspace.document import Document

_MOST_TERMS = 500
# Even a small memory keeps a thread busy for long enough to make the window stutter.
_WORTH_A_PROCESS = 1_000_000


class TermsDialog(QDialog):
    def __init__(self, parent: QWidget, document: Document) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Extract terms"))
        fit(self, 940, 660)
        self._document, self._written = document, list[TermPair]()
        self._shown_pair = 0
        self.found: Extraction | None = None
        self.languages, self.rows = LanguagePairs(document), TermsModel()
        self.table = RunsTable(tr("Term pairs"), self.rows)
        self.summary, self._progress = plain.label(wrap=True), QProgressBar(textVisible=False)
        self.fields, self.examples = (QLineEdit(), QLineEdit()), (SegmentView(), SegmentView())
        self.approve = button(self, tr("Approve (Enter)"), partial(self._decide, True))
        self.skip = button(self, tr("Skip (Delete)"), partial(self._decide, False))
        self.correct = button(self, tr("Correct (F2)"), self._correct)
        self.write = button(self, tr("&Write the glossary…"), self._write)
        self._lay_out()
        self.approve.setDefault(True)
        command(self, "", self._correct, "F2")
        skipping = command(self.table, "", self.skip.click, "Delete", "Backspace")
        skipping.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self._job = LiveJob(self, self._show)
        self._job.failed.connect(self._show_message)
        self._job.progressed.connect(lambda share: self._progress.setValue(round(100 * share)))
        self.finished.connect(self._job.cancel)
        self.table.selectionModel().currentRowChanged.connect(self._show_term)
        self.languages.activated.connect(self._change_languages)
        self.table.setFocus()
        self._extract()

    def reject(self) -> None:
        if attempt(self, self._may_drop_approvals):
            super().reject()

    def _lay_out(self) -> None:
        self._progress.setAccessibleName(tr("Progress of the extraction"))
        self.table.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 10)
        sides, names = QGridLayout(), (tr("&Source term:"), tr("&Target term:"))
        described = (tr("Example of the source term"), tr("Example of the target term"))
        for column, (field, example) in enumerate(zip(self.fields, self.examples, strict=True)):
            example.setAccessibleName(described[column])
            example.setFixedHeight(5 * self.fontMetrics().height())
            for line, part in enumerate((caption(names[column], field), field, example)):
                sides.addWidget(part, line, column)
        buttons = row(self.approve, self.skip, self.correct)
        buttons.addWidget(self.write)
        buttons.addWidget(button(self, tr("Close"), self.reject))
        layout = QVBoxLayout(self)
        layout.addLayout(row(caption(tr("&Languages:"), self.languages), self.languages))
        for part in (self.summary, self._progress):
            layout.addWidget(part)
        layout.addWidget(self.table, 1)
        layout.addLayout(sides)
        layout.addLayout(buttons)
        for earlier, later in pairwise((self.table, *self.fields, *self.examples)):
            self.setTabOrder(earlier, later)

    def _change_languages(self, chosen: int) -> None:
        if chosen != self._shown_pair and attempt(self, self._may_drop_approvals):
            self._extract()
        self.languages.setCurrentIndex(self._shown_pair)

    def _extract(self) -> None:
        self._shown_pair, self.found = self.languages.currentIndex(), None
        self.rows.show_terms([])
        self._show_term()
        self.summary.setText(tr("Looking for terms in the good units…"))
        self._progress.show()
        units = Units.of(self._document, good_units(self._document), self.languages.chosen)
        self._job.request(lambda: partial(extract_terms, units, _MOST_TERMS), _WORTH_A_PROCESS)

    def _show_message(self, message: str) -> None:
        self._progress.hide()
        self.summary.setText(message)

    def _show(self, found: Extraction) -> None:
        self.found = found
        self.rows.show_terms(found.terms)
        self.table.selectRow(0)
        self._count()

    def _count(self) -> None:
        assert self.found is not None
        if not self.found.terms:
            message = tr("No term has the same translation in {fewest} good units. A larger memory gives more.")
        elif self.found.is_sample:
            message = tr("Pairs found in a sample of {units:,} good units: {found:,}. Approved: {approved:,}.")
        else:
            message = tr("Pairs found in {units:,} good units: {found:,}. Approved: {approved:,}.")
        counts = {"units": self.found.units_read, "found": self.rows.size, "approved": len(self.rows.approved)}
        self._show_message(message.format(fewest=FEWEST_UNITS, **counts))
        self.write.setEnabled(bool(self.rows.approved))

    def _show_term(self) -> None:
        at = self.table.currentIndex().row()
        term = self.rows.terms[at] if at >= 0 else TermPair("", "", 0, ("", ""))
        for side, (field, view) in enumerate(zip(self.fields, self.examples, strict=True)):
            field.setText(text := (term.source, term.target)[side])
            parts = re.split(f"({re.escape(text)})", term.example[side], maxsplit=1, flags=re.IGNORECASE)
            runs = (
                Run(compose([part]))._replace(tone=tone("amber") if n == 1 else None) for n, part in enumerate(parts)
            )
            view.show_runs(runs, self.found.languages[side] if self.found else "")
        for part in (*self.fields, self.approve, self.skip, self.correct):
            part.setEnabled(at >= 0)
        self.write.setEnabled(bool(self.rows.approved))

    def _correct(self) -> None:
        self.fields[1].setFocus()
        self.fields[1].selectAll()

    def _decide(self, is_approved: bool) -> None:
        at = self.table.currentIndex().row()
        term = self.rows.terms[at]
        if is_approved:
            source, target = (" ".join(field.text().split()) for field in self.fields)
            if not (source and target):
                raise UserError(tr("A term pair needs both a source and a target."))
            term = term._replace(source=source, target=target)
        self.rows.decide(at, term, is_approved)
        self.table.selectRow(min(at + 1, self.rows.size - 1))
        self.table.setFocus()
        self._count()

    def _write(self) -> None:
        assert self.found is not None
        writer = partial(glossary_for, terms=self.rows.approved, languages=self.found.languages)
        write_beside(self, self._document, "terms", {".tbx": "TBX", ".xlsx": tr("Excel")}, writer)
        self._written = self.rows.approved

    def _may_drop_approvals(self) -> bool:
        if (approved := self.rows.approved) in ([], self._written):
            return True
        question = trn(
            "You have approved {n:,} pair. Write the glossary first?",
            "You have approved {n:,} pairs. Write the glossary first?",
            len(approved),
        )
        choice = plain.ask(self, question.format(n=len(approved)), [writing := tr("Write…"), tr("Discard")])
        if choice == writing:
            self._write()
        return choice is not None


def offer_terms(window: QWidget, document: Document) -> None:
    dialog = TermsDialog(window, document)
    dialog.exec()
    dialog.deleteLater()
