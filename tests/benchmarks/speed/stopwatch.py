"""Times an action of the window, and the longest that its thread went without a heartbeat. It answers dialogs too."""

import os
import time

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QFileDialog, QMessageBox, QProgressDialog

from tmclean_gui.ui.live_job import LiveJob

_BEAT_MILLISECONDS = 5


class Stopwatch:
    def __init__(self):
        self.prepare_dialog = None
        """Is given the next dialog before it is answered."""
        self._answered = set()
        self._last, self._longest = _clocks(), (0, 0)
        self._heart = QTimer(interval=_BEAT_MILLISECONDS, timerType=Qt.TimerType.PreciseTimer)
        self._heart.timeout.connect(self.beat)
        self._heart.start()
        print(f"{'In milliseconds':44}{'time':>9}{'main CPU':>9}{'freeze':>9}{'its CPU':>9}")

    def measure(self, title, action=lambda: None, until=lambda: True):
        """The time runs until the condition holds and the window is painted."""
        start, own = time.perf_counter(), time.thread_time()
        self._last, self._longest = _clocks(), (0, 0)
        action()
        wait(until)
        self.beat()
        self.show(title, time.perf_counter() - start, time.thread_time() - own, *self._longest)

    def show(self, title, *seconds):
        print(f"{title:44}" + "".join(f"{1000 * one:9,.0f}" for one in seconds), flush=True)

    def beat(self):
        earlier, self._last = self._last, _clocks()
        self._longest = [max(most, b - a) for most, a, b in zip(self._longest, earlier, self._last, strict=True)]
        dialog = QApplication.activeModalWidget()
        if dialog and not isinstance(dialog, QProgressDialog) and dialog not in self._answered:
            self._answered.add(dialog)
            # From a timer of its own, since an answer may open the next dialog.
            QTimer.singleShot(0, lambda: self._answer(dialog))

    def _answer(self, dialog):
        prepare, self.prepare_dialog = self.prepare_dialog, None
        if prepare:
            prepare(dialog)
        if isinstance(dialog, QMessageBox) and dialog.icon() in (QMessageBox.Icon.Warning, QMessageBox.Icon.Critical):
            print(f"FAILED: {dialog.text()}", flush=True)
            # An exception would only bring up the next dialog.
            os._exit(1)
        if isinstance(dialog, QFileDialog):
            dialog.accept()
        elif dialog.isVisible():
            box = dialog.findChild(QDialogButtonBox)
            roles = {button: box.buttonRole(button) for button in box.buttons()}
            go_on = next(button for button, role in roles.items() if role is QDialogButtonBox.ButtonRole.AcceptRole)
            jobs = dialog.findChildren(LiveJob)
            wait(lambda: go_on.isEnabled() or not any(job.is_busy for job in jobs))
            (go_on.click if go_on.isEnabled() else dialog.reject)()
        self._answered.discard(dialog)


def wait(condition):
    while not condition():
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    QApplication.processEvents()


def _clocks():
    """Beside the wall's, the CPU time of all the window's threads, which a busy machine disturbs less."""
    return time.perf_counter(), time.process_time()
