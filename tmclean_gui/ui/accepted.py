"""Review > Accepted findings: all that she has accepted in any file, and taking it back."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import QItemSelectionModel, Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QHeaderView, QLineEdit, QTableView, QVBoxLayout, QWidget

from tmclean_gui.checks.catalog import CHECKS
from tmclean_gui.ui import plain
from tmclean_gui.ui.desk import Desk
from tmclean_gui.ui.forms import button, fit
from tmclean_gui.ui.opening import mention_set_aside
from tmclean_gui.ui.table_model import Index, TableModel
from tmclean_gui.ui.translation import tr, trn
from tmclean_gui.ui.waiting import result_of
from tmclean_gui.workspace.acceptance import Acceptance
from tmclean_gui.workspace.decision import Step
from tmclean_gui.workspace.jobs import Job
from tmclean_gui.workspace.journal import Journal

_TITLES = (tr("Languages"), tr("Source"), tr("Target"), tr("Check"), tr("Term or rule"), tr("Client"))
_LONGEST = 300


def show_accepted(window: QWidget, desk: Desk) -> None:
    accepted, aside = result_of(Job.in_thread(lambda _: _read_all()), window, tr("Reading"))
    mention_set_aside(window, aside)
    dialog = AcceptedDialog(window, desk, accepted)
    dialog.exec()
    dialog.deleteLater()


class AcceptedModel(TableModel):
    titles = _TITLES

    rows: Sequence[Acceptance] = ()

    def show_rows(self, rows: Sequence[Acceptance]) -> None:
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()

    def count_rows(self) -> int:
        return len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole) or not index.isValid():
            return None
        text = _cells(self.rows[index.row()])[index.column()].replace("\ufffc", "⟦⟧")
        if role == Qt.ItemDataRole.ToolTipRole:
            return plain.tooltip(text)
        return plain.in_its_direction(" ".join(text[:_LONGEST].split()))


class AcceptedDialog(QDialog):
    def __init__(self, parent: QWidget | None, desk: Desk, accepted: Sequence[Acceptance]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Accepted findings"))
        fit(self, 1100, 580)
        self._desk, self._accepted = desk, accepted
        self._searchable: dict[Acceptance, str] = {}
        self.search = QLineEdit(placeholderText=tr("Search"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Search"))
        self.model, self.table, self.count = AcceptedModel(self), QTableView(), plain.label()
        self.table.setModel(self.model)
        self.table.setAccessibleName(tr("Accepted findings"))
        self.table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.table.setTabKeyNavigation(False)
        self.table.setWordWrap(False)
        self.table.setShowGrid(False)
        self.table.setAlternatingRowColors(True)
        self.table.verticalHeader().hide()
        header = self.table.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        # With the table's own selection, the header would visit every row to learn whether a column is selected.
        header.setSelectionModel(QItemSelectionModel(self.model, self))
        for column, digits in {0: 16, 3: 24, 4: 16, 5: 12}.items():
            header.resizeSection(column, digits * self.fontMetrics().horizontalAdvance("0"))
        for column in (1, 2):
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
        self.revoke = button(self, tr("&Revoke selected"), self._revoke)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.addButton(self.revoke, QDialogButtonBox.ButtonRole.ActionRole)
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        explanation = tr("These findings are not shown in any file. Revoke one to have it flagged again.")
        for part in (plain.label(explanation, wrap=True), self.search, self.table, self.count, buttons):
            layout.addWidget(part)
        self.search.textChanged.connect(self._show)
        self.table.selectionModel().selectionChanged.connect(self._enable)
        self._show()

    def _show(self) -> None:
        rows = self._accepted
        if wanted := self.search.text().strip().casefold():
            self._searchable = self._searchable or {one: "\n".join(_cells(one)).casefold() for one in rows}
            rows = [one for one, text in self._searchable.items() if wanted in text]
        self.model.show_rows(rows)
        total = len(self._accepted)
        if wanted:
            text = trn("{shown:,} of {n:,} accepted finding", "{shown:,} of {n:,} accepted findings", total)
        elif total:
            text = trn("{n:,} accepted finding", "{n:,} accepted findings", total)
        else:
            text = tr("There are none. A finding comes here when you choose “Accept as is”.")
        self.count.setText(text.format(shown=len(rows), n=total))
        self._enable()

    def _enable(self) -> None:
        self.revoke.setEnabled(not self.table.selectionModel().selection().isEmpty())

    def _revoke(self) -> None:
        # By ranges: an index for each of very many rows is slow.
        selection = self.table.selectionModel().selection()
        spans = (selection.at(number) for number in range(selection.count()))
        revoked = {one: False for span in spans for one in self.model.rows[span.top() : span.bottom() + 1]}
        count = len(revoked)
        name = trn("Revoke {n:,} accepted finding", "Revoke {n:,} accepted findings", count).format(n=count)
        question = trn(
            "Revoke {n:,} accepted finding? With no file open, this cannot be undone.",
            "Revoke {n:,} accepted findings? With no file open, this cannot be undone.",
            count,
        )
        if self._desk.document:
            self._desk.do(Step(name, acceptances=revoked))
            # Units may have come back into the category that she is looking at.
            self._desk.progressed.emit()
        elif plain.ask(self, question.format(n=count), [tr("Revoke")]):
            result_of(Job.in_thread(lambda _: _store(revoked)), self, tr("Revoking"))
        else:
            return
        self._accepted, self._searchable = [one for one in self._accepted if one not in revoked], {}
        self._show()


def _cells(one: Acceptance) -> tuple[str, ...]:
    check = CHECKS[one.check].title if one.check in CHECKS else one.check
    return f"{one.source_lang} › {one.target_lang}", one.source, one.target, check, one.subject, one.client


def _read_all() -> tuple[list[Acceptance], Path | None]:
    with closing(Journal()) as journal:
        return journal.accepted(), journal.set_aside


def _store(acceptances: dict[Acceptance, bool]) -> None:
    with closing(Journal()) as journal:
        journal.write("do", None, {}, acceptances)
