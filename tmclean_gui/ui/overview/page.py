"""What she sees when the check ends: how much is wrong, where, and what to do first."""

from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QAction, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QHBoxLayout, QPushButton, QScrollArea, QVBoxLayout, QWidget

from tmclean_gui.checks.finding import Verdict
from tmclean_gui.ui import plain
from tmclean_gui.ui.colours import tone
from tmclean_gui.ui.desk import Desk
from tmclean_gui.ui.forms import button, button_for, row
from tmclean_gui.ui.icons import sign_of, wear
from tmclean_gui.ui.overview.chart import percent
from tmclean_gui.ui.overview.charts import Charts
from tmclean_gui.ui.search.conditions import verdict_names
from tmclean_gui.ui.search.preparation import Preparation
from tmclean_gui.ui.surfaces import Heading, set_state
from tmclean_gui.ui.translation import tr, trn
from tmclean_gui.workspace.cleanup import what_is_safe
from tmclean_gui.workspace.index import Category
from tmclean_gui.workspace.search.filters import PROBLEMS

_MILLISECONDS_BETWEEN_REFRESHES = 700


class Overview(QScrollArea):
    review_wanted = Signal()
    category_chosen = Signal(object)
    filter_chosen = Signal(object)

    def __init__(self, desk: Desk, preparation: Preparation) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self._desk, self._preparation = desk, preparation
        self.setAccessibleName(tr("Overview"))
        self.headline, self.advice = Heading("", 1.5), plain.label(wrap=True, colour=tone("grey").ink)
        self.clean_up = QPushButton(tr("Clean up…"))
        self.start_review = button(self, tr("Start review"), self.review_wanted.emit)
        self.verdicts = {verdict: button(self, "", partial(self._choose, verdict)) for verdict in PROBLEMS}
        self.by_share = QCheckBox(tr("Bars as shares"))
        self.by_share.setToolTip(tr("A small import with many problems then stands out."))
        self.charts = Charts(desk, preparation)
        self._links: list[QPushButton] = []
        self._lay_out()
        self._pause = QTimer(self, singleShot=True, interval=_MILLISECONDS_BETWEEN_REFRESHES)
        self._pause.timeout.connect(self._refresh)
        self.by_share.toggled.connect(self._refresh)
        self.charts.chosen.connect(self.filter_chosen)
        desk.progressed.connect(self._refresh_soon)
        for signal in (desk.changed, desk.rearranged, desk.scan_ended):
            signal.connect(self._refresh)
        desk.scan_ended.connect(self._follow_end_of_scan)

    def offer(self, *actions: QAction) -> None:
        """What else she may want from here."""
        for action in actions:
            self._counts.insertWidget(self._counts.indexOf(self.by_share), link := button_for(action))
            link.setFlat(True)
            self._links.append(link)

    def take_focus(self) -> None:
        next((one for one in (self.clean_up, self.start_review) if one.isEnabled()), self.by_share).setFocus()

    def restyle(self) -> None:
        self.charts.restyle()
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._preparation.want()
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_links()

    def _fit_links(self) -> None:
        """They give way where room is short, since they are in the menus too."""
        parts = (*self.verdicts.values(), *self._links, self.by_share)
        needed = sum(part.sizeHint().width() + self._counts.spacing() for part in parts)
        for link in self._links:
            link.setVisible(needed <= self.viewport().width())

    def _lay_out(self) -> None:
        for verdict, one in self.verdicts.items():
            wear(one, *sign_of(verdict))
        words, top = QVBoxLayout(), QHBoxLayout()
        words.setSpacing(2)
        words.addWidget(self.headline)
        words.addWidget(self.advice)
        top.addLayout(words, 1)
        for one in (self.clean_up, self.start_review):
            one.setMinimumSize(9 * self.fontMetrics().height(), round(2.2 * self.fontMetrics().height()))
            top.addWidget(one)
        for one in (self.clean_up, self.start_review, *self.verdicts.values()):
            one.setAutoDefault(True)
        self._counts = counts = row(*self.verdicts.values())
        counts.addWidget(self.by_share)
        self.setWidget(content := QWidget())
        layout = QVBoxLayout(content)
        layout.setContentsMargins(0, 6, 0, 6)
        layout.setSpacing(10)
        layout.addLayout(top)
        layout.addLayout(counts)
        layout.addWidget(self.charts, 1)

    def _follow_end_of_scan(self) -> None:
        """While the check ran, the first buttons were off, and the focus fell to another."""
        if any(one.hasFocus() for one in (self.start_review, self.by_share, *self.verdicts.values())):
            self.take_focus()

    def _refresh_soon(self) -> None:
        if self.isVisible() and not self._pause.isActive():
            self._pause.start()

    def _refresh(self) -> None:
        if not (self.isVisible() and (document := self._desk.document)):
            return
        counts, size = document.index.counts(), document.index.size
        for verdict, one in self.verdicts.items():
            count = counts[Category(verdict)]
            text = tr("{category}: {n:,} ({share})")
            one.setText(text.format(category=verdict_names()[verdict], n=count, share=percent(count, size)))
        self._fit_links()
        problems = sum(counts[Category(verdict)] for verdict in PROBLEMS)
        is_checking = self._desk.scan is not None and not document.is_checked
        can_clean = self._desk.can_decide and not is_checking and bool(what_is_safe(document))
        self.headline.setText(_headline(problems, size, is_checking))
        if is_checking:
            advice = tr("The check is still running. You can start on what it has found.")
        elif not document.is_checked:
            advice = tr("The check is incomplete, so there may be more.")
        elif can_clean:
            advice = tr("Clean up shows what can be mended safely, and then leads into the review of the rest.")
        elif problems:
            advice = tr("What is left needs your judgement. Choose a bar to see its units.")
        else:
            advice = tr("Save to write your decisions to the file.") if document.unsaved_files() else ""
        self.advice.setText(advice)
        self.clean_up.setEnabled(can_clean)
        self.start_review.setEnabled(bool(problems))
        set_state(self.clean_up, "primary", can_clean)
        set_state(self.start_review, "primary", bool(problems) and not can_clean)
        self.charts.by_share = self.by_share.isChecked()
        self.charts.refresh()

    def _choose(self, verdict: Verdict) -> None:
        self.category_chosen.emit(Category(verdict))


def _headline(problems: int, units: int, is_checking: bool) -> str:
    if problems:
        text = trn(
            "{n:,} of {units:,} units has a problem ({share})",
            "{n:,} of {units:,} units have problems ({share})",
            problems,
        )
        return text.format(n=problems, units=units, share=percent(problems, units))
    if is_checking:
        return tr("No problems so far")
    if not units:
        return tr("There are no units here")
    return trn("No open problems in {n:,} unit", "No open problems in {n:,} units", units).format(n=units)
