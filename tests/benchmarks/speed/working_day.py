"""All that a translator may do to a large memory, in the real window."""

import time
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressDialog

from tests.benchmarks.speed.stopwatch import Stopwatch, wait
from tmclean_gui.checks.finding import Verdict
from tmclean_gui.ui.app import Application
from tmclean_gui.ui.file_commands import LATER
from tmclean_gui.ui.grid_model import Column, Order
from tmclean_gui.ui.live_job import LiveJob
from tmclean_gui.ui.main_window import MainWindow
from tmclean_gui.ui.search.preparation import Preparation
from tmclean_gui.workspace.index import ALL, Category
from tmclean_gui.workspace.search.filters import Filter
from tmclean_gui.workspace.search.query import Mode, Query

BULK = 100_000
_SECONDS_BEFORE_CANCEL = 2


class WorkingDay:
    def __init__(self, path, started):
        self.application = Application()
        self.window = self.application.window = MainWindow()
        self.window.show()
        wait(self.window.windowHandle().isExposed)
        self.watch = Stopwatch()
        self.watch.show("Window up", time.time() - started, time.thread_time())
        self.path, self.measure, self.desk, self.page = path, self.watch.measure, self.window.desk, self.window.page
        self._jobs = self.window.findChildren(LiveJob)

    def run(self):
        for part in (self.check, self.look, self.decide, self.decide_in_bulk, self.come_back, self.write):
            part()
        self.measure("Quit", self.window.close)

    def check(self):
        desk, page, preparation = self.desk, self.page, self.window.findChild(Preparation)
        self.measure("First rows", self._open, lambda: len(page.grid.rows.ids))
        deadline = time.monotonic() + _SECONDS_BEFORE_CANCEL
        wait(lambda: time.monotonic() > deadline or not desk.scan)
        self.measure("Cancel the scan", desk.cancel_scan, lambda: not desk.scan)
        self.measure("Scan", self.window.files.reload.trigger, self._is_checked)
        self.measure("Prepare the search", page.show_overview, lambda: preparation.is_ready and self._is_idle())
        self.measure("Close", self.window.files.close.trigger)
        self.measure("Reopen", self._open, self._is_checked)
        self.measure("Overview", page.show_overview, self._is_idle)

    def look(self):
        page, finder = self.page, self.page.finder
        self.measure("Show the units to review", partial(self._enter, Category(Verdict.REVIEW)))
        self.measure("Show all units", partial(self._enter, ALL))
        self.measure("Go to the last unit", lambda: page.grid.go_to(len(page.grid.rows.ids) - 1))
        self._find("Plain search, a rare word", Query("government"))
        self._find("Plain search, a common word", Query("the", whole_word=True))
        self._find("Filter by verdict", Query(), verdicts=(Verdict.REVIEW,))
        self._find("Filter by length", Query(), shortest=80)
        self._find("Regex search", Query(r"\d+[.,]\d+ ?%", Mode.REGEX))
        self._find("Fuzzy search", Query("the prime minster said", Mode.FUZZY))
        ask = partial(finder.ask, Query("the economy is growing", Mode.MEANING), Filter())
        self.measure("Search by meaning, first results", ask, lambda: finder.answered.text == finder.query.text)
        self.measure("Cancel it", finder.stop)
        self.measure("Clear the search", finder.clear)
        for column in (Column.NUMBER, Column.PROBLEM, Column.TARGET):
            ask = partial(page.sorter.ask, Order(column, is_descending=True))
            self.measure(f"Sort by {column.name.lower()}", ask, lambda: not page.sorter.is_running)
        page.sorter.ask(Order())
        slider = self.window.sensitivity.slider
        for value in (slider.maximum(), 0):
            self.measure(f"Sensitivity {value}", partial(slider.setValue, value))

    def decide(self):
        review = self.window.review
        self._decide_on_one("")
        self.measure("Learn", until=lambda: not self.window.learning.pause.isActive() and self._is_idle())
        self.measure("Undo one", review.undo.trigger)
        self.measure("Save a few changes", self.window.files.save.trigger)

    def decide_in_bulk(self):
        review, page = self.window.review, self.page
        self._step("Clean up", review.clean_up.trigger)
        self._step("Keep by rule", review.group_actions[-1].trigger)
        self._enter(ALL)
        self.measure("Select all", page.grid.selectAll)
        self._cancel("Cancel rejecting all", review.reject.trigger)
        ids = self.desk.document.index.ids(ALL)[:BULK]
        for name, action in (("Accept", review.confirm), ("Reject", review.reject)):
            page.show_only(ids, "")
            page.grid.selectAll()
            self._step(f"{name} {len(ids):,} units", action.trigger)
            self._step("Undo it", review.undo.trigger)
        page.show_only(ids, "")
        self.watch.prepare_dialog = lambda dialog: (dialog.replacement.setText("!"), dialog.fields.text.setText("."))
        self._step(f"Replace in {len(ids):,} units", self.window.search.replace.trigger)
        self._step("Undo it", review.undo.trigger)
        self._step("Redo it", review.redo.trigger)
        self._enter(ALL)
        self._find("Plain search after that", Query("government"))
        page.finder.clear()
        self._decide_on_one(" after that")

    def come_back(self):
        self.watch.prepare_dialog = lambda box: next(one for one in box.buttons() if one.text() == LATER).click()
        self.measure("Close without saving", self.window.files.close.trigger)
        self.measure("Reopen and restore the decisions", self._open, lambda: self.desk.can_decide)
        self.measure("Recheck the changed units", until=lambda: self._is_checked() and self._is_idle())

    def write(self):
        self.measure("Save all those changes", self.window.files.save.trigger)
        self.measure("Report", self.window.files.report.trigger)
        self.page.show_only(ids := self.desk.document.index.ids(ALL)[:BULK], "")
        self.watch.prepare_dialog = lambda dialog: dialog.form.scope.setCurrentIndex(dialog.form.scope.findData("view"))
        self.measure(f"Export {len(ids):,} units", self.window.exports.export.trigger)

    def _open(self):
        self.window.open_soon([self.path])

    def _enter(self, category):
        self.page.categories.current = category
        self.page.bar.show_all()

    def _find(self, title, query, **conditions):
        finder = self.page.finder
        self.measure(title, partial(finder.ask, query, Filter(**conditions)), lambda: not finder.is_running)

    def _decide_on_one(self, when):
        review, page = self.window.review, self.page
        self.measure(f"Start the review{when}", page.start_review)
        self.measure(f"Accept one{when}", review.confirm.trigger)
        self.measure(f"Reject one{when}", review.reject.trigger)
        self.measure(f"Type{when}", partial(page.pane.target.insertPlainText, "Neu: "), self._is_idle)
        self.measure(f"Edit one{when}", review.confirm.trigger)

    def _step(self, title, action):
        self.measure(title, action, lambda: not self.desk.document.is_rechecking)

    def _cancel(self, title, action):
        """Only a memory much larger than a bulk step gives the time for it."""
        cancelled_at = []

        def cancel():
            if isinstance(dialog := self.application.activeModalWidget(), QProgressDialog):
                cancelled_at.append(time.perf_counter())
                dialog.reject()

        if self.desk.document.index.size >= 5 * BULK:
            QTimer.singleShot(1000 * _SECONDS_BEFORE_CANCEL, cancel)
            self.measure("Begin to reject all", action)
            self.watch.show(title, time.perf_counter() - cancelled_at[0])

    def _is_checked(self):
        return self.desk.document and self.desk.document.is_complete and not self.desk.scan

    def _is_idle(self):
        return not (self.desk.document.is_rechecking or any(job.is_busy for job in self._jobs))
