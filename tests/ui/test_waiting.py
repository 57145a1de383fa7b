"""The dialog that is shown while a job runs."""

from threading import Event

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from tmclean_gui.ui.waiting import result_of, when_free
from tmclean_gui.workspace.jobs import Job
from tmclean_gui.workspace.progress import Cancelled


def wait_and_press(qtbot, key):
    """The job goes on until the key has been pressed in the dialog."""

    def work(report):
        may_end.wait()
        report("Saving", 1)
        return "saved"

    def press():
        if dialog := QApplication.activeModalWidget():
            watch.stop()
            qtbot.keyClick(dialog.focusWidget() or dialog, key)
            QTimer.singleShot(0, may_end.set)

    may_end, watch, window = Event(), QTimer(interval=10), QWidget()
    qtbot.addWidget(window)
    watch.timeout.connect(press)
    watch.start()
    return result_of(Job.in_thread(work), window, "Saving")


@pytest.mark.parametrize("key", [Qt.Key.Key_Return, Qt.Key.Key_Space])
def test_a_key_typed_ahead_does_not_cancel(qtbot, key):
    assert wait_and_press(qtbot, key) == "saved"


def test_escape_cancels(qtbot):
    with pytest.raises(Cancelled):
        wait_and_press(qtbot, Qt.Key.Key_Escape)


def test_the_window_cannot_be_closed_under_a_job(qtbot):
    """The system may ask it to at any moment, as when she quits from the Dock."""
    may_end, window, was_closed = Event(), QWidget(), []
    qtbot.addWidget(window)
    window.show()
    QTimer.singleShot(0, lambda: (was_closed.append(window.close()), may_end.set()))
    result_of(Job.in_thread(lambda _: may_end.wait()), window, "Saving")
    assert was_closed == [False]
    assert window.close()


@pytest.mark.parametrize("is_dialog", [False, True])
def test_what_arrives_during_a_job_or_a_dialog_waits_for_its_end(qtbot, is_dialog):
    may_end, window, arrived = Event(), QWidget(), []
    qtbot.addWidget(window)
    dialog = QDialog(window)
    when_free(window, lambda: arrived.append(True))
    QTimer.singleShot(50, dialog.accept if is_dialog else may_end.set)
    if is_dialog:
        dialog.exec()
    else:
        result_of(Job.in_thread(lambda _: may_end.wait()), window, "Saving")
    assert not arrived
    qtbot.waitUntil(lambda: bool(arrived))
