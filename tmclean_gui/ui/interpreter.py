"""Keeps Python itself from holding up the window: its lock between threads, its collector and its slow start."""

import gc
import sys
import time
from contextlib import suppress

from PySide6.QtCore import QObject, QTimer

from tmclean_gui.classifier.language_model import known_labels
from tmclean_gui.workspace.jobs import keep_a_process_ready

_SWITCH_SECONDS = 0.0002
_COLLECT_MILLISECONDS = 1000
_MOST_NEW_OBJECTS, _LONGEST_COLLECTION_SECONDS = 50_000, 0.02


def keep_responsive(application: QObject) -> None:
    # A repaint takes the lock hundreds of times, and beside a busy thread would wait 5 ms for it each time.
    sys.setswitchinterval(_SWITCH_SECONDS)
    # The collector runs on whichever thread sets it off, and a Qt object freed there crashes the program.
    gc.disable()
    gc.freeze()
    collector = QTimer(application, interval=_COLLECT_MILLISECONDS)
    collector.timeout.connect(collect_garbage)
    collector.start()
    keep_a_process_ready()
    # fastText holds the lock while it loads, so that is done before there is a window. Its first use reports a failure.
    with suppress(ValueError):
        known_labels()


def collect_garbage() -> None:
    """What would take long to walk, such as a bulk step's decisions, is frozen. Its last reference still frees it."""
    if gc.get_count()[0] > _MOST_NEW_OBJECTS:
        gc.freeze()
    due = [count > threshold for count, threshold in zip(gc.get_count(), gc.get_threshold(), strict=True)]
    if due[0]:
        start = time.perf_counter()
        gc.collect(2 if due[1] and due[2] else int(due[1]))
        if time.perf_counter() - start > _LONGEST_COLLECTION_SECONDS:
            gc.freeze()
