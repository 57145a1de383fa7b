"""Work for background processes, which must be importable by name."""

import os
import time

from tmclean_gui.workspace.workers import Workers


def die(_report):
    os._exit(1)


def report_forever(report):
    while True:
        report("Working", 0.5)


def fail_quoting(text, _report):
    raise KeyError(text)


def keep_workers_busy(report):
    with Workers(parallel=True) as workers:
        for _ in workers.map(time.sleep, [(0,), (600,)]):
            report("Working", 0.5)
