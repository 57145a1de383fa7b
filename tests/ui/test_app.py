"""The application object sets hooks for the whole process, so each of these runs in a process of its own."""

import subprocess
import sys

import pytest

PROLOGUE = """
import sys, threading
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication, QWidget
from tmclean_gui.ui import app
from tmclean_gui.ui.commands import attempt
from tmclean_gui.workspace.jobs import Job

def fail(*_):
    raise KeyError("the secret merger")

def read_dialog():
    if dialog := QApplication.activeModalWidget():
        print(dialog.log.toPlainText())
        dialog.reject()
        QApplication.exit()

class Window(QWidget):
    def __init__(self):
        watch = QApplication.instance().watch = QTimer(interval=10, timeout=read_dialog)
        watch.start()
        super().__init__()
        start(self)

    def open_soon(self, paths):
        print([path.name for path in paths])
        QApplication.exit()

app.MainWindow = Window
"""


def output_of(start):
    script = f"{PROLOGUE}\ndef start(window):\n    {start}\napp.run_window([])"
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=300).stdout


@pytest.mark.parametrize(
    "start",
    [
        "QTimer.singleShot(0, fail)",
        "threading.Thread(target=fail).start()",
        "QTimer.singleShot(0, lambda: attempt(window, Job.in_thread(fail).result))",
        "fail()",
    ],
    ids=["in the window", "in a thread", "in a job", "at the start"],
)
def test_an_unexpected_error_shows_the_log_without_her_text(start):
    shown = output_of(start)
    assert "KeyError" in shown
    assert "secret" not in shown


def test_files_that_the_finder_sends_together_open_together():
    start = "[QApplication.sendEvent(QApplication.instance(), QFileOpenEvent(name)) for name in 'ab']"
    assert output_of(start).strip() == "['a', 'b']"
