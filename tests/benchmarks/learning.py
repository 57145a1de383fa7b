"""Does the personal model improve the order of the queue?

    python -m tests.benchmarks.learning TABLE...

For each labelled table, the first 100 good or bad units of the queue are decided by their labels, 20 at a time, with
the queue ranked anew in between. The AUC of the remaining units is compared with what it is by their risks alone.
"""

import os
import sys
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

import numpy as np

from tmclean_gui.formats.format import Languages
from tmclean_gui.formats.labelled import Label, read_labelled
from tmclean_gui.maintenance.evaluation import area_under_curve, checked
from tmclean_gui.workspace import lessons
from tmclean_gui.workspace.learning import learning_work
from tmclean_gui.workspace.progress import unreported
from tmclean_gui.workspace.settings import Rules, Settings

ROUNDS, AT_ONCE = 5, 20


def replay(table):
    pairs, labels = zip(*read_labelled(table, Languages()), strict=True)
    labels = np.array([0, *labels])
    lessons.forget_all()
    with checked(pairs, Settings(rules=Rules.named()), unreported) as document:
        rest = np.flatnonzero(np.isin(labels, [Label.GOOD, Label.BAD])).astype(np.int32)
        ranks = document.index.risks[rest]
        for _ in range(ROUNDS):
            decided, rest = np.split(rest[np.argsort(-ranks, kind="stable")], [AT_ONCE])
            verdicts = {int(at): bool(labels[at] == Label.BAD) for at in decided}
            learned = learning_work(document, verdicts, rest)(unreported) if len(rest) else None
            ranks = document.index.risks[rest] if learned is None else learned
        return [area_under_curve(labels[rest], order) for order in (document.index.risks[rest], ranks)]


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        os.environ["TMCLEAN_HOME"] = folder
        gains = []
        for table in map(Path, sys.argv[1:]):
            before, after = replay(table)
            if before is None:
                print(f"{table.name:36} too few units are left")
                continue
            gains.append(after - before)
            print(f"{table.name:36} {before:.3f} -> {after:.3f}")
        print(f"mean gain {mean(gains):+.4f}; better in {sum(gain > 0 for gain in gains)} of {len(gains)}")
