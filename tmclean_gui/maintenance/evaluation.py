"""Measures the verdicts and the order of the queue against labels."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tmclean_gui.checks.finding import Verdict
from tmclean_gui.formats.exporting import tmx_document
from tmclean_gui.formats.labelled import Label
from tmclean_gui.formats.sources import Source
from tmclean_gui.text.pair import Pair
from tmclean_gui.workspace.bulletin import CHECK_NUMBERS
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.home import home
from tmclean_gui.workspace.progress import Report
from tmclean_gui.workspace.session import Session
from tmclean_gui.workspace.settings import Settings

Labels = NDArray[np.int_]

TASKS = {
    "1 against 2+3": {"1": [Label.GOOD], "2+3": [Label.MINOR, Label.BAD]},
    "1+2 against 3": {"1+2": [Label.GOOD, Label.MINOR], "3": [Label.BAD]},
    "all three": {str(label.value): [label] for label in Label},
}
_LABEL_OF = {Verdict.KEEP: Label.GOOD, Verdict.FIX: Label.MINOR, Verdict.REVIEW: Label.BAD, Verdict.REMOVE: Label.BAD}
# A copy of a good pair is labelled good.
_NOT_ABOUT_QUALITY = [CHECK_NUMBERS["duplicate"], CHECK_NUMBERS["near-duplicate"]]


class ClassScores(NamedTuple):
    """A figure is None where it would divide by zero."""

    pairs: int
    precision: float | None
    recall: float | None
    f1: float | None


class TaskScores(NamedTuple):
    classes: dict[str, ClassScores]
    weighted_f1: float
    balanced_accuracy: float


@contextmanager
def checked(pairs: Sequence[Pair], settings: Settings, report: Report) -> Iterator[Document]:
    """The pairs as one memory, so that pair number n has the id n."""
    with TemporaryDirectory(dir=home()) as folder:
        path = Path(folder, "labelled.tmx")
        path.write_bytes("".join(tmx_document(pairs, pairs[0].source_lang, "table")).encode())
        with Document(Session([Source(path)], keeps_decisions=False), settings) as document:
            document.scan_here(report)
            yield document


def predicted_labels(document: Document) -> Labels:
    marks = document.index.open_marks
    marks = marks[~np.isin(marks["check"], _NOT_ABOUT_QUALITY)]
    verdicts = np.zeros(document.index.size + 1, np.uint8)
    np.maximum.at(verdicts, marks["pair"], marks["severity"])
    labels: Labels = np.array([_LABEL_OF[verdict] for verdict in Verdict])[verdicts[1:]]
    return labels


def task_scores(labels: Labels, predicted: Labels) -> dict[str, TaskScores]:
    scores = {}
    for task, members in TASKS.items():
        classes = {name: _scores(np.isin(labels, of), np.isin(predicted, of)) for name, of in members.items()}
        present = [one for one in classes.values() if one.pairs]
        weighted_f1 = sum((one.f1 or 0) * one.pairs for one in present) / len(labels)
        scores[task] = TaskScores(classes, weighted_f1, sum(one.recall or 0 for one in present) / len(present))
    return scores


def area_under_curve(labels: Labels, risks: NDArray[np.float32]) -> float | None:
    """The chance that a bad pair ranks above a good one. Those labelled minor are left out."""
    good, bad = np.sort(risks[labels == Label.GOOD]), risks[labels == Label.BAD]
    below = np.searchsorted(good, bad, "left") + np.searchsorted(good, bad, "right")
    return _share(int(below.sum()), 2 * len(good) * len(bad))


def _scores(actual: NDArray[np.bool_], claimed: NDArray[np.bool_]) -> ClassScores:
    pairs, claims, right = (int(np.count_nonzero(chosen)) for chosen in (actual, claimed, actual & claimed))
    return ClassScores(pairs, _share(right, claims), _share(right, pairs), _share(2 * right, pairs + claims))


def _share(part: int, whole: int) -> float | None:
    return part / whole if whole else None
