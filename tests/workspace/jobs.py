"""Work for background processes, which must be importable by name."""

import os


def die(_report):
    os._exit(1)


def report_forever(report):
    while True:
        report("Working", 0.5)


def fail_quoting(text, _report):
    raise KeyError(text)
