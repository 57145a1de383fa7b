"""The scan's last stage: chooses the pairs that the deep model re-scores, and runs it on them."""

import os
from collections.abc import Iterator
from functools import lru_cache
from math import ceil
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tmclean_gui.classifier import meaning
from tmclean_gui.classifier.deep import combiner
from tmclean_gui.classifier.deep.features import learn_norms
from tmclean_gui.classifier.deep.labse import Comparison, Labse
from tmclean_gui.errors import UserError
from tmclean_gui.workspace import deep_model
from tmclean_gui.workspace.bulletin import Ids
from tmclean_gui.workspace.checking import texts_of
from tmclean_gui.workspace.progress import Report
from tmclean_gui.workspace.store import Store
from tmclean_gui.workspace.workers import Workers

Scores = NDArray[np.float32]
Texts = list[tuple[str, str]]

ACTIVITY = "Looking deeper"
ALLOWANCE = 2000
"""How many of a document's pairs are re-scored whatever is found. Its language pairs share them."""
CEILING, CEILING_SHARE = 5000, 0.05
"""However much is found, it stops at so many of a document's pairs, or at this share of them if that is more."""
BATCH_PAIRS = 100
# A part of the allowance is spread evenly, to learn what is usual.
_SAMPLE_SHARE, _LEAST_SAMPLE = 1 / 6, 50
# Past the allowance, it goes on while this share of the last few batches turns out to be bad.
_WORTHWHILE_SHARE, _BATCHES_WATCHED = 0.03, 3
_MOST_THREADS = 4


def rescore(
    folder: Path, ids: Ids, evidence: Scores, survey: meaning.MeaningSurvey, workers: Workers, report: Report
) -> Iterator[tuple[Ids, Scores]]:
    """Final risks for some or all of one language pair's judged `ids`, most doubtful first.

    `evidence` is the fast model's. The ids of each batch rise.
    """
    if not len(ids):
        return
    report(ACTIVITY, 0)
    with Store(folder) as store:
        portion = len(ids) / store.fact("plan").last_id
    allowance, ceiling = ceil(ALLOWANCE * portion), ceil(max(CEILING * portion, CEILING_SHARE * len(ids)))
    is_whole = allowance >= len(ids)
    sample = np.unique(np.linspace(0, len(ids) - 1, max(_LEAST_SAMPLE, round(allowance * _SAMPLE_SHARE))).astype(int))
    fast_risks = meaning.chances(evidence, survey.bad_share)
    queue = np.argsort(-evidence, kind="stable")
    if not is_whole:
        # Time is short, and where the fast model is this sure it is seldom wrong.
        queue = queue[fast_risks[queue] < meaning.REMOVE_RISK][:ceiling]
    least = min(len(queue), max(allowance, int(np.sum(fast_risks[queue] >= meaning.REVIEW_RISK))))
    scorer = _Scorer(folder, ids, survey, workers, report, expected=least + (0 if is_whole else len(sample)))
    scorer.learn(sample)
    # Where some keep their fast risks, all must rest on one share to be comparable.
    bad_share = combiner.bad_share(scorer.evidence, evidence) if is_whole else survey.bad_share
    found: list[float] = []
    for batch in scorer.score([queue[start : start + BATCH_PAIRS] for start in range(0, len(queue), BATCH_PAIRS)]):
        risks = meaning.chances(scorer.evidence[batch], bad_share)
        rising = np.argsort(ids[batch])
        yield ids[batch][rising], risks[rising]
        found.append(float(np.mean(risks >= meaning.REVIEW_RISK)))
        if len(found) * BATCH_PAIRS >= least and np.mean(found[-_BATCHES_WATCHED:]) < _WORTHWHILE_SHARE:
            break
    report(ACTIVITY, 1)


class _Scorer:
    """Works with places in `ids`. LaBSE runs in threads of this process, since each copy of it takes 0.8 GB."""

    def __init__(
        self, folder: Path, ids: Ids, survey: meaning.MeaningSurvey, workers: Workers, report: Report, expected: int
    ) -> None:
        self._folder, self._ids, self._survey, self._workers = folder, ids, survey, workers
        self._report, self._expected, self._done = report, expected, 0
        self._labse = _loaded(_usable_model())
        self.evidence = np.full(len(ids), np.nan, np.float32)

    def learn(self, sample: NDArray[np.intp]) -> None:
        ((texts, fast),) = self._judged([sample])
        comparisons = [
            one for at in range(0, len(texts), BATCH_PAIRS) for one in self._compare(texts[at : at + BATCH_PAIRS])
        ]
        self._norms = learn_norms(comparisons)
        self.evidence[sample] = combiner.evidence(comparisons, self._norms, fast)

    def score(self, batches: list[NDArray[np.intp]]) -> Iterator[NDArray[np.intp]]:
        """Gives each batch back once its evidence is known."""
        unread = [batch[np.isnan(self.evidence[batch])] for batch in batches]
        judged = self._judged([places for places in unread if len(places)])
        for batch, places in zip(batches, unread, strict=True):
            if len(places):
                texts, fast = next(judged)
                self.evidence[places] = combiner.evidence(self._compare(texts), self._norms, fast)
            yield batch

    def _judged(self, batches: list[NDArray[np.intp]]) -> Iterator[tuple[Texts, meaning.Judgement]]:
        return self._workers.map(_judge, ((self._folder, self._ids[places], self._survey) for places in batches))

    def _compare(self, texts: Texts) -> list[Comparison]:
        # The end is not known in advance, so past what was expected the share only creeps on.
        share = self._done / max(self._expected, self._done + BATCH_PAIRS)
        comparisons = self._labse.compare(texts, lambda: self._report(ACTIVITY, share))
        self._done += len(texts)
        return comparisons


def _judge(folder: Path, ids: Ids, survey: meaning.MeaningSurvey) -> tuple[Texts, meaning.Judgement]:
    with Store(folder) as store:
        texts = texts_of(store.stream(ids))
    return texts, meaning.judge(texts, survey)


def _usable_model() -> Path:
    folder = deep_model.installed()
    if folder is None:
        raise UserError("The deep model is not installed. Install it with `tmclean models install`.")
    deep_model.converted_files(folder)
    return folder


@lru_cache(maxsize=1)
def _loaded(folder: Path) -> Labse:
    """Once for all of a document's language pairs. Half of a large computer's processors are left to her."""
    processors = os.cpu_count() or 1
    try:
        return Labse(folder, threads=min(processors, max(2, processors // 2), _MOST_THREADS))
    except MemoryError:
        raise UserError("There is not enough free memory for the deep model. Close other programs.") from None
    # The libraries that read the files share no narrower kind of error.
    except Exception as error:
        raise UserError(f"{folder}: the deep model cannot be loaded ({error}). {deep_model.REINSTALL}") from None
