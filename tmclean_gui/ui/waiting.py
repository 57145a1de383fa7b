"""Waiting for a job that she must not work beside, such as a save, with progress and Cancel."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication, QProgressBar, QProgressDialog, QPushButton, QWidget

from tmclean_gui.ui.translation import tr
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.jobs import Job
from tmclean_gui.workspace.progress import Report

Result = TypeVar("Result")

_POLL_MILLISECONDS, _QUIET_MILLISECONDS, _RETRY_MILLISECONDS = 5, 400, 100


def result_of(job: Job[Result], parent: QWidget, activity: str) -> Result:
    wait_until(lambda: job.is_done, job, parent, activity)
    return job.result()


def settled(document: Document, parent: QWidget) -> Document:
    """After a large step, which findings are open is known only once its units have been checked again."""

    def wait(report: Report) -> None:
        while document.is_rechecking:
            report("", document.share_rechecked)
            time.sleep(_POLL_MILLISECONDS / 1000)

    if document.is_rechecking:
        result_of(Job.in_thread(wait), parent, tr("Checking the changed units"))
    return document


class _StayingOpen(QObject):
    """The system can ask a window to close at any moment, which would close the document under the job."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if is_close := event.type() == QEvent.Type.Close:
            event.ignore()
        return is_close


_GUARDS: list[_StayingOpen] = []


@contextmanager
def occupied(widget: QWidget) -> Iterator[None]:
    """For a command that lets events through before it has ended."""
    window, guard = widget.window(), _StayingOpen()
    window.installEventFilter(guard)
    _GUARDS.append(guard)
    try:
        yield
    finally:
        _GUARDS.remove(guard)
        window.removeEventFilter(guard)


def when_free(window: QWidget, run: Callable[[], object]) -> None:
    """For what arrives from outside. A job or a dialog that is under way must keep the document it began with."""

    def look() -> None:
        if _GUARDS or QApplication.activeModalWidget():
            QTimer.singleShot(_RETRY_MILLISECONDS, window, look)
        else:
            run()

    QTimer.singleShot(0, window, look)


def wait_until(is_ready: Callable[[], bool], job: Job[Result], parent: QWidget, activity: str) -> None:
    """The window keeps painting meanwhile. A short wait shows no dialog, and holds her keys back instead."""
    with occupied(parent):
        _wait_until(is_ready, job, parent, activity)


def _wait_until(is_ready: Callable[[], bool], job: Job[Result], parent: QWidget, activity: str) -> None:
    loop, timer = QEventLoop(), QTimer(interval=_POLL_MILLISECONDS)
    timer.timeout.connect(lambda: loop.quit() if is_ready() else None)
    timer.start()
    patience = QTimer(singleShot=True, interval=_QUIET_MILLISECONDS)
    patience.timeout.connect(loop.quit)
    patience.start()
    loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
    patience.stop()
    if not is_ready():
        dialog = QProgressDialog(f"{activity}…", tr("Cancel"), 0, 100, parent, autoClose=False, autoReset=False)
        dialog.setWindowTitle("TMClean")
        dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
        # An Enter or a space that she typed ahead must not cancel a save. Esc does.
        (cancel,) = dialog.findChildren(QPushButton)
        cancel.setAutoDefault(False)
        cancel.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        bar = QProgressBar(textVisible=False)
        dialog.setBar(bar)
        for signal in (dialog.canceled, dialog.rejected):
            signal.connect(job.cancel)
            signal.connect(loop.quit)
        # On the bar itself: the dialog's setValue would run the event loop again from inside this one.
        timer.timeout.connect(lambda: bar.setValue(round(100 * job.share)))
        dialog.show()
        loop.exec()
        # After Cancel the dialog is gone, but until the job has stopped she must not work beside it.
        while not is_ready():
            loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        dialog.canceled.disconnect()
        dialog.rejected.disconnect()
        dialog.close()
        dialog.deleteLater()
    timer.stop()
