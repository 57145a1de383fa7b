"""tmclean evaluate, and tmclean train"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import numpy as np
import orjson
import typer

from tmclean_gui.cli import options
from tmclean_gui.cli.console import progress
from tmclean_gui.errors import UserError
from tmclean_gui.formats.format import Languages
from tmclean_gui.formats.labelled import Label, read_labelled
from tmclean_gui.maintenance.evaluation import Labels, area_under_curve, checked, predicted_labels, task_scores
from tmclean_gui.text.wording import counted
from tmclean_gui.workspace import lessons
from tmclean_gui.workspace.bulletin import ids_of
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.learning import learning_work
from tmclean_gui.workspace.progress import Report


def evaluate(
    tables: Annotated[list[Path], typer.Argument(metavar="TABLE...", show_default=False)],
    layout: options.TextOrJson = options.Summary.TEXT,
    profile: options.ProfileName = "",
    source: options.SourceLanguage = "",
    target: options.TargetLanguage = "",
    meaning: options.MeaningModel = None,
) -> None:
    """Measure the verdicts against tables of pairs labelled good, minor or bad (or 1, 2 or 3)."""
    parts, has_learned = [], False
    for table in tables:
        with _checked(table, Languages(source, target), profile, meaning) as (document, labels, report):
            ids = ids_of(range(1, len(labels) + 1))
            risks, ranks = document.index.risks[ids], learning_work(document, {}, ids)(report)
            has_learned |= ranks is not None
            areas = [area_under_curve(labels, order) for order in (risks, risks if ranks is None else ranks)]
            parts.append((labels, predicted_labels(document), areas))
    scores = task_scores(*(np.concatenate([part[at] for part in parts]) for at in (0, 1)))
    measured = [areas for _, _, areas in parts if None not in areas]
    auc, personal_auc = np.array(measured, float).mean(axis=0).tolist() if measured else (None, None)
    if layout is options.Summary.JSON:
        figures = {"tasks": scores, "auc": auc, "personal_auc": personal_auc if has_learned else None}
        print(orjson.dumps(figures, default=lambda named: named._asdict()).decode())
        return
    print("Keep counts as 1 (good), fix as 2 (minor), and review or remove as 3 (bad).")
    for task, (classes, weighted_f1, balanced_accuracy) in scores.items():
        print(f"\n{task:15}{'pairs':>8}{'precision':>11}{'recall':>11}{'F1':>11}")
        for name, (pairs, *shares) in classes.items():
            print(f"  {name:13}{pairs:8,}" + "".join(f"{_figure(share):>11}" for share in shares))
        print(f"  weighted F1 {weighted_f1:.3f}, balanced accuracy {balanced_accuracy:.3f}")
    personal = f"; with your personal model {_figure(personal_auc)}" if has_learned else ""
    print(f"\nOrder of the queue, 1 against 3: AUC {_figure(auc)}{personal}")


def train(
    tables: Annotated[list[Path] | None, typer.Argument(metavar="[TABLE]...", show_default=False)] = None,
    reset: Annotated[bool, typer.Option("--reset", help="First forget all that it has learned.")] = False,
    profile: options.ProfileName = "",
    source: options.SourceLanguage = "",
    target: options.TargetLanguage = "",
    meaning: options.MeaningModel = None,
) -> None:
    """Teach your personal model, which orders the window's queue, from tables of labelled pairs."""
    if not (tables or reset):
        raise UserError("Name a labelled table to learn from, or pass --reset.")
    for table in tables or ():
        read_labelled(table, Languages(source, target))  # A faulty table must not cost her the model.
    if reset:
        lessons.forget_all()
    for table in tables or ():
        with _checked(table, Languages(source, target), profile, meaning) as (document, labels, report):
            clear = np.flatnonzero(labels != Label.MINOR)
            # A table may be sorted by label, so the last rows alone would not do.
            chosen = np.random.default_rng(0).permutation(clear)[: lessons.MOST_LEARNED]
            verdicts = {int(at) + 1: bool(labels[at] == Label.BAD) for at in chosen}
            learning_work(document, verdicts, ids_of(()))(report)
    print(f"Your personal model has {counted(lessons.count(), 'example')}.")


@contextmanager
def _checked(
    table: Path, languages: Languages, profile: str, meaning: options.MeaningModel
) -> Iterator[tuple[Document, Labels, Report]]:
    pairs, labels = zip(*read_labelled(table, languages), strict=True)
    settings = options.Judging(profile=profile, meaning=meaning).settings()
    with progress() as report, checked(pairs, settings, report) as document:
        yield document, np.array(labels), report


def _figure(share: float | None) -> str:
    return "-" if share is None else f"{share:.3f}"
