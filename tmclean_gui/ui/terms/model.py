"""The term pairs that were found, with what she has made of each."""

from collections.abc import Iterable, Sequence

from tmclean_gui.maintenance.terms.extraction import TermPair
from tmclean_gui.ui.runs import Run
from tmclean_gui.ui.runs_table import RunsModel, badge, text_run
from tmclean_gui.ui.translation import tr


class TermsModel(RunsModel):
    def __init__(self) -> None:
        super().__init__({tr("Decision"): 14, tr("Source term"): 0, tr("Target term"): 0, tr("Units"): 9})
        self.terms: list[TermPair] = []
        self.approvals: dict[int, bool] = {}
        """By row. False where she has skipped the pair."""

    @property
    def approved(self) -> list[TermPair]:
        return [term for row, term in enumerate(self.terms) if self.approvals.get(row)]

    def show_terms(self, terms: Sequence[TermPair]) -> None:
        self.beginResetModel()
        self.terms, self.size, self.approvals = list(terms), len(terms), {}
        self.endResetModel()

    def decide(self, row: int, term: TermPair, is_approved: bool) -> None:
        self.terms[row], self.approvals[row] = term, is_approved
        self.dataChanged.emit(self.index(row, 0), self.index(row, len(self.titles) - 1))

    def cell(self, row: int, title: str) -> Iterable[Run]:
        term = self.terms[row]
        if column := self.titles.index(title):
            return [text_run((term.source, term.target, f"{term.units:,}")[column - 1])]
        if row not in self.approvals:
            return []
        return [badge(tr("Approved"), "green") if self.approvals[row] else badge(tr("Skipped"), "grey")]
