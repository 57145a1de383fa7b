"""Keeps Python itself from holding up the window: its lock between threads, its collector and its slow start."""

import gc
import sys
from contextlib import suppress

from PySide6.QtCore import QObject, QTimer

from tmclean_gui.classifier.language_model import known_labels
from tmclean_gui.workspace.jobs import keep_a_process_ready

_SWITCH_SECONDS = 0.0002
_COLLECT_MILLISECONDS = 1000
_MOST_OBJECTS_WALKED = 30_000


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
    objects = gc.get_count()[0]
    if gc.get_threshold()[0] < objects <= _MOST_OBJECTS_WALKED:
        gc.collect()
        objects = len(gc.get_objects())
    if objects > _MOST_OBJECTS_WALKED:
        gc.freeze()


def collect_frozen_garbage() -> None:
    """A cycle that was frozen, such as a dialog's around its document, is freed in no other way. It takes a moment."""
    if gc.get_freeze_count():
        gc.unfreeze()
        gc.collect()
        gc.freeze()
