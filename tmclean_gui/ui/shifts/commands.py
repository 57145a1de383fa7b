"""The command that shows the proposed pairing, and carries it out."""

from typing import TypeVar

from PySide6.QtWidgets import QWidget

from tmclean_gui.ui import plain
from tmclean_gui.ui.commands import command
from tmclean_gui.ui.desk import Desk
from tmclean_gui.ui.forms import answered
from tmclean_gui.ui.review_page import ReviewPage
from tmclean_gui.ui.shifts.pairing_dialog import PairingDialog
from tmclean_gui.ui.translation import tr
from tmclean_gui.ui.waiting import result_of
from tmclean_gui.workspace.jobs import Job
from tmclean_gui.workspace.progress import Work
from tmclean_gui.workspace.re_pairing import is_in_a_run, pairing_work, shifted_count, step_work

Result = TypeVar("Result")

# Fewer take less time than starting a process.
_IN_A_PROCESS_FROM = 1000


class ShiftCommands:
    def __init__(self, window: QWidget, desk: Desk, page: ReviewPage) -> None:
        self._window, self._desk, self._page = window, desk, page
        self.re_pair = command(
            window,
            tr("Re-&pair shifted units…"),
            self._re_pair,
            tip=tr("See which target belongs to which source, and put the whole run right"),
        )
        self.re_pair.setIconText(tr("Re-pair shifted units…"))
        for signal in (page.entry_shown, page.pane.typed, desk.replaced):
            signal.connect(self._enable)
        self._enable()

    def _enable(self) -> None:
        pane = self._page.pane
        self.re_pair.setEnabled(
            bool(self._desk.can_decide and pane.entry and is_in_a_run(pane.entry) and not pane.is_changed)
        )

    def _re_pair(self) -> None:
        if not (entry := self._page.pane.entry):
            return
        document = self._desk.open_document
        all_runs = self._result(pairing_work(document), shifted_count(document), tr("Working out the pairing"))
        if entry.id not in all_runs.ids:
            plain.tell(self._window, tr("No target of this run is left to move. Edit this unit, or reject it."))
            return
        with answered(PairingDialog(self._window, document, all_runs, entry.id)) as dialog:
            chosen = dialog.pairing
        self._desk.do(self._result(step_work(document, chosen), len(chosen.ids), tr("Re-pairing")))
        if chosen.unpaired_count:
            self._page.go_to_pair(int(chosen.ids[~chosen.is_paired][0]))
            self._page.grid.setFocus()
        else:
            self._page.go_to_open_unit()

    def _result(self, work: Work[Result], pairs: int, activity: str) -> Result:
        job = Job.in_process(work) if pairs >= _IN_A_PROCESS_FROM else Job.in_thread(work)
        return result_of(job, self._window, activity)
