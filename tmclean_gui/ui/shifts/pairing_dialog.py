"""The proposed pairing of one shifted run or of all, shown before any target moves."""

from collections.abc import Iterable
from functools import lru_cache

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QRadioButton, QVBoxLayout, QWidget

from tmclean_gui.text.segment import Segment
from tmclean_gui.ui import plain
from tmclean_gui.ui.forms import fit, row
from tmclean_gui.ui.runs import Run
from tmclean_gui.ui.runs_table import RunsModel, RunsTable, badge, text_run
from tmclean_gui.ui.translation import tr, trn
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.re_pairing import Pairing

_LONGEST = 1500


class PairingModel(RunsModel):
    def __init__(self, document: Document, pairing: Pairing) -> None:
        super().__init__({"#": 9, tr("Source"): 0, tr("Target now"): 0, tr("Target proposed"): 0, tr("From"): 9})
        self._entry = lru_cache(maxsize=500)(document.entry)
        self.show_pairing(pairing)

    def show_pairing(self, pairing: Pairing) -> None:
        self.beginResetModel()
        self.pairing, self.size = pairing, len(pairing.ids)
        self.endResetModel()

    def language(self, row: int, title: str) -> str:
        pair = self._entry(int(self.pairing.ids[row])).pair
        return ("", pair.source_lang, pair.target_lang, pair.target_lang, "")[self.titles.index(title)]

    def cell(self, row: int, title: str) -> Iterable[Run]:
        entry, giver = self._entry(int(self.pairing.ids[row])), self._entry(int(self.pairing.givers[row]))
        mark = [] if self.pairing.is_paired[row] else [badge(tr("Unpaired"), "amber"), text_run(" ")]
        cells = (
            [text_run(entry.number)],
            [_shown(entry.pair.source)],
            [_shown(entry.pair.target)],
            [*mark, _shown(giver.pair.target)],
            [text_run(giver.number)],
        )
        return cells[self.titles.index(title)]


class PairingDialog(QDialog):
    def __init__(self, parent: QWidget, document: Document, all_runs: Pairing, pair_id: int) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Re-pair shifted units"))
        fit(self, 1150, 600)
        self._all_runs, self._this_run = all_runs, all_runs.run_of(pair_id)
        first, last = (entry.number for entry in document.entries(self._this_run.ids[[0, -1]]))
        self.this_run = QRadioButton(
            tr("&This run: units {first} to {last}").format(first=plain.menu_text(first), last=plain.menu_text(last))
        )
        count = all_runs.run_count
        self.all_runs = QRadioButton(trn("&All {n:,} run", "&All {n:,} runs", count).format(n=count))
        if count == 1:
            self.all_runs.hide()
        self.rows = PairingModel(document, self._this_run)
        self.table = RunsTable(tr("Proposed pairing"), self.rows)
        self.outcome = plain.label(wrap=True)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.apply = buttons.addButton("", QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        explanation = tr(
            "Each target moves to the source that it translates. Nothing is deleted, and one Undo takes everything"
            " back. Units that you have edited, accepted or rejected stay as they are."
        )
        layout = QVBoxLayout(self)
        layout.addWidget(plain.label(explanation, wrap=True))
        layout.addLayout(row(self.this_run, self.all_runs))
        layout.addWidget(self.table)
        layout.addWidget(self.outcome)
        layout.addWidget(buttons)
        self.apply.setDefault(True)
        self.this_run.toggled.connect(self._show)
        self.this_run.setChecked(True)
        self.table.setFocus()

    @property
    def pairing(self) -> Pairing:
        """What she sees is what is applied."""
        return self.rows.pairing

    def _show(self) -> None:
        self.rows.show_pairing(self._this_run if self.this_run.isChecked() else self._all_runs)
        paired, unpaired = self.pairing.paired_count, self.pairing.unpaired_count
        self.apply.setText(trn("Re-pair {n:,} unit", "Re-pair {n:,} units", paired).format(n=paired))
        left = trn(
            "{n:,} unit has no translation to take. It gets a left-over target, and stays flagged.",
            "{n:,} units have no translation to take. They get the left-over targets, and stay flagged.",
            unpaired,
        )
        self.outcome.setText(left.format(n=unpaired) if unpaired else tr("Every source finds its translation."))


def _shown(segment: Segment) -> Run:
    return Run(segment.slice(0, _LONGEST))
