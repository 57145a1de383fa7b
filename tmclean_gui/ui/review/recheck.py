"""Checks what she types, whenever she pauses."""

from collections.abc import Sequence

from PySide6.QtCore import QObject

from tmclean_gui.checks.finding import Finding
from tmclean_gui.text.pair import Pair
from tmclean_gui.ui.desk import Desk
from tmclean_gui.ui.live_job import LiveJob
from tmclean_gui.ui.unit_pane import UnitPane
from tmclean_gui.workspace.acceptance import Acceptance
from tmclean_gui.workspace.decision import Decision
from tmclean_gui.workspace.entry import revised_findings
from tmclean_gui.workspace.progress import Work

_Checked = tuple[Pair, Sequence[Finding]]


class Recheck(QObject):
    def __init__(self, desk: Desk, pane: UnitPane) -> None:
        super().__init__(pane)
        self._desk, self._pane = desk, pane
        self._job = LiveJob(self, self._show)
        pane.typed.connect(self.request)
        pane.loaded.connect(self._job.cancel)

    def request(self) -> None:
        if self._pane.entry:
            self._job.request(self._work, pairs=1, is_typed=True)

    def _work(self) -> Work[_Checked]:
        document, entry, typed = self._desk.open_document, self._pane.entry, self._pane.typed_pair
        assert entry is not None
        decision = (entry.decision or Decision()).leading_to(entry.record.pair, typed, is_cosmetic=False)
        checker, sensitivity = document.checker(entry.record.lane), document.index.sensitivity
        return lambda _: (typed, revised_findings(entry.record, decision, checker).at(sensitivity) if checker else ())

    def _show(self, checked: _Checked) -> None:
        document, entry, (typed, findings) = self._desk.open_document, self._pane.entry, checked
        if not (entry and self._pane.is_changed):
            self._pane.show_trial(None)
        elif document.checker(entry.record.lane):
            still_open = [
                finding
                for finding in findings
                if not (document.is_learned(typed, finding) or Acceptance.of(typed, finding).key in document.accepted)
            ]
            self._pane.show_trial(entry._replace(pair=typed, findings=still_open, accepted=()))
