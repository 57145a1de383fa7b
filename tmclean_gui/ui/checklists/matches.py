"""What a rule finds in the open document, as she types it."""

from collections.abc import Iterable, Sequence
from functools import partial

from PySide6.QtWidgets import QVBoxLayout, QWidget

from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.formats.xbckl import Rule
from tmclean_gui.maintenance.checklists import Trial, TrialMatch, trial_work
from tmclean_gui.text.edit import Role
from tmclean_gui.ui import plain
from tmclean_gui.ui.changes_table import changed_part, from_first_mark
from tmclean_gui.ui.checklists.rule_list import problem_of
from tmclean_gui.ui.desk import Desk
from tmclean_gui.ui.live_job import LiveJob
from tmclean_gui.ui.runs import Run, highlighted, highlights
from tmclean_gui.ui.runs_table import RunsModel, RunsTable, text_run
from tmclean_gui.ui.translation import tr, trn

_REPLACED = tr("With the replacement")


class MatchesModel(RunsModel):
    def __init__(self) -> None:
        super().__init__({"#": 9, tr("Source"): 0, tr("Target"): 0, _REPLACED: 0})
        self._matches: Sequence[TrialMatch] = []

    def show_matches(self, matches: Sequence[TrialMatch]) -> None:
        self.beginResetModel()
        self._matches, self.size = matches, len(matches)
        self.endResetModel()

    def language(self, row: int, title: str) -> str:
        pair = self._matches[row].pair
        return "" if title == "#" else pair.source_lang if title == tr("Source") else pair.target_lang

    def cell(self, row: int, title: str) -> Iterable[Run]:
        _, number, pair, spans, replaced = self._matches[row]
        if title == "#":
            return [text_run(number)]
        if title == _REPLACED:
            return [] if replaced is None else changed_part(pair.target, replaced)
        side, segment = (Role.SOURCE, pair.source) if title == tr("Source") else (Role.TARGET, pair.target)
        marks = highlights(segment, side, [Finding("checklist", Severity.MAJOR, "", spans)])
        return from_first_mark(highlighted(segment, marks, 0, len(segment.text)))


class Matches(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._tried: Rule | None = None
        self.total = plain.label(wrap=True, bold=True)
        self.rows = MatchesModel()
        self._table = RunsTable(tr("Matches"), self.rows)
        self.job = LiveJob(self, self._show_trial)
        self.job.failed.connect(self.total.setText)
        self.job.progressed.connect(self._show_progress)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.total)
        layout.addWidget(self._table, 1)

    def try_rule(self, rule: Rule | None) -> None:
        # Typing a name starts no new search.
        search = Rule("", rule.source, rule.target, replacement=rule.replacement) if rule else Rule("")
        if search == self._tried:
            return
        self._tried, document = search, self._desk.document
        self.job.cancel()
        self.rows.show_matches([])
        self._table.setColumnHidden(self.rows.titles.index(_REPLACED), search.replacement is None)
        if document is None:
            self.total.setText(tr("With a file open, you would see here what the rule finds in it."))
        elif problem_of(search):
            self.total.setText(tr("What the rule finds in the open file appears here, once it can run."))
        else:
            self._show_progress(0)
            self.job.request(partial(trial_work, document, search), document.index.size, is_typed=True)

    def _show_progress(self, share: float) -> None:
        self.total.setText(tr("Searching… {share:.0%}").format(share=share))

    def _show_trial(self, trial: Trial) -> None:
        self.rows.show_matches(trial.matches)
        total, shown = trial.total, len(trial.matches)
        if self._desk.document and self._desk.document.is_read:
            said = [trn("The rule flags {n:,} unit.", "The rule flags {n:,} units.", total)]
        else:
            said = [
                trn(
                    "The rule flags {n:,} unit among those read so far.",
                    "The rule flags {n:,} units among those read so far.",
                    total,
                )
            ]
        if total > shown:
            said.append(trn("The first {shown:,} is shown.", "The first {shown:,} are shown.", shown))
        self.total.setText(" ".join(said).format(n=total, shown=shown))
