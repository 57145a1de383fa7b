"""The four charts of the overview, and the figures behind them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from tmclean_gui.ui import plain
from tmclean_gui.ui.colours import tone
from tmclean_gui.ui.desk import Desk
from tmclean_gui.ui.forms import row
from tmclean_gui.ui.live_job import LiveJob
from tmclean_gui.ui.overview.chart import Chart
from tmclean_gui.ui.search.preparation import Preparation
from tmclean_gui.ui.surfaces import Card
from tmclean_gui.ui.translation import tr
from tmclean_gui.workspace.progress import Work
from tmclean_gui.workspace.search import breakdown
from tmclean_gui.workspace.search.breakdown import Breakdown, Breakdowns
from tmclean_gui.workspace.search.filters import PROBLEMS

_MOST_BARS = 50
_PLACES = {
    1: [(0, 0, 2, 2)],
    2: [(0, 0, 2, 1), (0, 1, 2, 1)],
    3: [(0, 0, 2, 1), (0, 1, 1, 1), (1, 1, 1, 1)],
    4: [(0, 0, 1, 1), (0, 1, 1, 1), (1, 0, 1, 1), (1, 1, 1, 1)],
}
"""For each number of charts: row, column, and how many of each it spans."""


class Charts(QWidget):
    chosen = Signal(object)
    """With the filter that shows a bar's problems."""

    def __init__(self, desk: Desk, preparation: Preparation) -> None:
        super().__init__()
        self._desk, self._preparation = desk, preparation
        self.by_share, self._problem = False, ""
        self.checks, self.years = Chart(tr("Problems by check")), Chart(tr("Problems by year"), tr("No date"))
        self.authors = Chart(tr("Problems by author"), tr("No author"))
        self.projects = Chart(tr("Problems by project or other field"), tr("Not set"))
        self.field = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.field.setAccessibleName(tr("Field to chart"))
        self.field.setMaximumWidth(16 * self.fontMetrics().height())
        self._choices: dict[str, Callable[[], Work[Breakdown]]] = {}
        self._breakdowns: dict[Chart, Breakdown] = {}
        self._jobs = LiveJob(self, self._take_years_and_authors), LiveJob(self, self._take_projects)
        titles = {self.checks: tr("By check"), self.years: tr("By year"), self.authors: tr("By author")}
        titles[self.projects] = tr("By project")
        self._titles = {chart: plain.label(title, bold=True) for chart, title in titles.items()}
        self.field.setFont(self._titles[self.projects].font())
        self._layout = layout = QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(8)
        self._cards = {chart: Card(margin=8) for chart in titles}
        self._placed: list[Chart] = []
        self.lacking = plain.label(wrap=True, colour=tone("grey").ink)
        layout.addWidget(self.lacking, 2, 0, 1, 2)
        for chart, title in self._titles.items():
            parts = [title, *([self.field] if chart is self.projects else [])]
            self._cards[chart].column.addLayout(row(*parts))
            self._cards[chart].column.addWidget(chart, 1)
            title.setIndent(4)
            chart.chosen.connect(partial(self._choose, chart))
        self._place(list(titles))
        for job in self._jobs:
            job.failed.connect(self._fail)
        self.field.activated.connect(self._ask_for_projects)
        desk.replaced.connect(self._start_over)
        preparation.ended.connect(self._ask)

    def refresh(self) -> None:
        if not (self.isVisible() and (document := self._desk.document)):
            return
        checking = tr("Nothing so far. The check is still running.") if self._desk.scan else ""
        self.checks.show_bars(breakdown.check_bars(document.index), self.by_share, checking or tr("No problems."))
        waiting = self._problem or self._preparation.problem or tr("Counting…")
        lacking = {self.years: tr("dates"), self.authors: tr("authors"), self.projects: tr("fields")}
        for chart in lacking:
            groups = self._breakdowns.get(chart)
            bars = groups.bars(document.index.verdicts, _MOST_BARS) if groups and not groups.is_empty else []
            chart.show_bars(bars, self.by_share, tr("No unit has this.") if groups else waiting)
        empty = [chart for chart in lacking if chart in self._breakdowns and not chart.bars]
        if self.field.count() > 1 and self.projects in empty:
            empty.remove(self.projects)
        names = ", ".join(lacking[chart] for chart in empty)
        self.lacking.setText(tr("Nothing to chart for: {names}.").format(names=names))
        self.lacking.setVisible(bool(empty))
        self._place([chart for chart in self._cards if chart not in empty])

    def restyle(self) -> None:
        for chart in self._titles:
            chart.restyle()

    def _place(self, charts: list[Chart]) -> None:
        """A chart with nothing to show leaves its room to the others."""
        if charts == self._placed:
            return
        self._placed = charts
        for card in self._cards.values():
            self._layout.removeWidget(card)
        for chart, place in zip(charts, _PLACES[len(charts)], strict=True):
            self._layout.addWidget(self._cards[chart], *place)
        for chart, card in self._cards.items():
            card.setVisible(chart in charts)
        for number, stretch in enumerate((3, 2) if len(charts) == len(self._cards) else (1, 1)):
            self._layout.setRowStretch(number, stretch)
            self._layout.setColumnStretch(number, 1)

    def _start_over(self) -> None:
        for job in self._jobs:
            job.cancel()
        self._breakdowns, self._problem = {}, ""
        self._offer_fields(False)

    def _ask(self) -> None:
        if not self._preparation.is_ready:
            self.refresh()
            return
        document = self._desk.open_document
        choices: dict[str, Callable[[], Work[Breakdown]]] = {}
        if len(document.facts) > 1:
            choices[tr("By file")] = partial(breakdown.file_work, document)
        if len(breakdown.target_languages(document)) > 1:
            choices[tr("By language")] = partial(breakdown.language_work, document)
        for name in breakdown.chartable_fields(document):
            choices[tr("By field “{name}”").format(name=name)] = partial(breakdown.field_work, document, name)
        self._choices = choices or {tr("By project"): partial(breakdown.field_work, document, "")}
        self.field.clear()
        self.field.addItems(list(self._choices))
        self._offer_fields(bool(choices))
        self._jobs[0].request(partial(breakdown.breakdowns_work, document), 0)
        self._ask_for_projects()

    def _offer_fields(self, are_offered: bool) -> None:
        self.field.setVisible(are_offered)
        self._titles[self.projects].setVisible(not are_offered)

    def _ask_for_projects(self) -> None:
        self._jobs[1].request(self._choices[self.field.currentText()], 0)

    def _take_years_and_authors(self, found: Breakdowns) -> None:
        self._breakdowns |= {self.years: found.years, self.authors: found.authors}
        self.refresh()

    def _take_projects(self, found: Breakdown) -> None:
        self._breakdowns[self.projects] = found
        self.refresh()

    def _fail(self, problem: str) -> None:
        self._problem = problem
        self.refresh()

    def _choose(self, chart: Chart, place: int) -> None:
        bar = chart.bars[place]
        self.chosen.emit(bar.shown_by._replace(verdicts=PROBLEMS if bar.problems else ()))
