"""Scores the deep model's recipe by cross-validation: each language is judged by a combiner trained on the others.

python deep_scores.py WORK_FOLDER
"""

import argparse
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from deep_combiner import Lesson, all_lessons, train
from numpy.typing import NDArray
from sklearn.metrics import roc_auc_score

FOLDS = 3
# An AUC that rests on fewer bad units is mostly noise.
FEWEST_BAD = 6


def fold_of(lesson: Lesson) -> int:
    return zlib.crc32(lesson.languages.encode()) % FOLDS


def cross_validated(lessons: Sequence[Lesson]) -> Iterator[tuple[Lesson, NDArray[np.float32]]]:
    for fold in range(FOLDS):
        combiner = train([one for one in lessons if fold_of(one) != fold])
        yield from ((one, combiner.evidence(one.features)) for one in lessons if fold_of(one) == fold)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    areas = defaultdict(list)
    for lesson, evidence in cross_validated(list(all_lessons(parser.parse_args().work))):
        if FEWEST_BAD <= lesson.bad.sum() < len(lesson.bad):
            orders = -lesson.features["cosine"], lesson.features["fast_evidence"], evidence
            areas[lesson.kind].append([roc_auc_score(lesson.bad, order) for order in orders])
    print(f"{'AUC':12}  cosine    fast    deep")
    for kind, rows in sorted(areas.items()):
        print(f"{kind:12}" + "".join(f"{area:8.3f}" for area in np.mean(rows, 0)))


if __name__ == "__main__":
    main()
