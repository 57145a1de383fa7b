"""The scan: read, check each unit, judge meaning, compare units. Each stage's findings show as they come."""

import sqlite3
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tmclean_gui.checks import conventions
from tmclean_gui.checks.groupings import Grouping
from tmclean_gui.classifier import meaning
from tmclean_gui.errors import UserError
from tmclean_gui.workspace import cache, checking
from tmclean_gui.workspace.bulletin import Ids
from tmclean_gui.workspace.progress import Report
from tmclean_gui.workspace.reading import Content, Lane, Reader
from tmclean_gui.workspace.settings import Settings
from tmclean_gui.workspace.store import Store
from tmclean_gui.workspace.workers import Workers

BATCH_PAIRS = 2000
PARALLEL_FROM_BYTES = 2_000_000
# The share of the whole that is done when each stage starts and ends.
_STAGES = {"Reading": (0, 0.2), "Checking": (0.2, 0.6), "Judging meaning": (0.6, 0.95), "Comparing units": (0.95, 1)}


def scan(folder: Path, contents: Sequence[Content], settings: Settings, report: Report) -> None:
    def report_stage(stage: str, share: float) -> None:
        start, end = _STAGES[stage]
        report(stage, start + share * (end - start))

    size = sum(content.source.path.stat().st_size for content in contents if content.source.path.exists())
    try:
        with Store(folder) as store, Workers(parallel=size >= PARALLEL_FROM_BYTES) as workers:
            reader = Reader(store, folder, settings, workers, report_stage)
            reader.read(contents)
            store.note("lanes", list(reader.lanes))
            if settings.rules:
                lanes = _Lanes(store, folder, workers, report_stage, np.array(reader.lane_of_pair, np.int32))
                keys = lanes.check_units(list(reader.lanes), settings)
                if settings.meaning:
                    lanes.check_meaning()
                lanes.check_groups(keys)
            store.note("complete", True)
            if store.settle():
                cache.seal(folder)
    except sqlite3.OperationalError as error:
        raise UserError(f"{folder.parent}: the cache cannot be written: {error}.") from None


class _Lanes:
    """Runs a stage over every lane. Batches and samples are fixed by the data, so results never vary."""

    def __init__(self, store: Store, folder: Path, workers: Workers, report: Report, lane_of_pair: Ids) -> None:
        self._store, self._folder, self._workers, self._report = store, folder, workers, report
        self._size = len(lane_of_pair)
        by_lane = np.argsort(lane_of_pair, kind="stable").astype(np.int32)
        # The first part is id 0, which no pair has.
        self._ids = np.split(by_lane, np.flatnonzero(np.diff(lane_of_pair[by_lane])) + 1)[1:]
        self._batches = [
            (lane, ids[start : start + BATCH_PAIRS])
            for lane, ids in enumerate(self._ids)
            for start in range(0, len(ids), BATCH_PAIRS)
        ]

    def check_units(self, lanes: Sequence[Lane], settings: Settings) -> checking.GroupKeys:
        samples = (
            (self._folder, _spread(ids, conventions.SAMPLE_SIZE), settings.rules_for(lane.client), lane.working_file)
            for lane, ids in zip(lanes, self._ids, strict=True)
        )
        for number, checker in enumerate(self._workers.map(checking.survey_conventions, samples)):
            self._store.note(f"checker {number}", checker)
            self._report("Checking", 0)
        keys: checking.GroupKeys = {}
        results = self._workers.map(checking.check_units, ((self._folder, *batch) for batch in self._batches))
        for done, ((_, ids), (outcome, batch_keys)) in enumerate(zip(self._batches, results, strict=True), start=1):
            self._keep(outcome, "Checking", done / len(self._batches))
            for grouping, values in batch_keys.items():
                if grouping not in keys:
                    keys[grouping] = np.zeros(self._size, np.int64)
                keys[grouping][ids] = values
        return keys

    def check_meaning(self) -> None:
        surveys = []
        samples = ((self._folder, _spread(ids, meaning.SAMPLE_SIZE)) for ids in self._ids)
        for survey in self._workers.map(checking.survey_meaning, samples):
            surveys.append(survey)
            self._report("Judging meaning", 0)
        batches = ((self._folder, lane, ids, surveys[lane]) for lane, ids in self._batches)
        for done, outcome in enumerate(self._workers.map(checking.check_meaning, batches), start=1):
            self._keep(outcome, "Judging meaning", done / len(self._batches))

    def check_groups(self, keys: checking.GroupKeys) -> None:
        # One grouping after another, since each builds on the findings that the last one stored.
        for number, (grouping, values) in enumerate(keys.items()):
            batches = list(self._group_batches(grouping, values))
            for done, outcome in enumerate(self._workers.map(checking.check_groups, batches), start=1):
                self._keep(outcome, "Comparing units", (number + done / len(batches)) / len(keys))

    def _group_batches(self, grouping: Grouping, keys: NDArray[np.int64]) -> Iterator[tuple[Path, int, Ids, Grouping]]:
        for lane, ids in enumerate(self._ids):
            _, group, sizes = np.unique(keys[ids], return_inverse=True, return_counts=True)
            shared = ids[(sizes[group] > 1) & (keys[ids] != 0)]
            shared = shared[np.argsort(keys[shared], kind="stable")]
            starts = np.flatnonzero(np.diff(keys[shared])) + 1
            cuts = starts[np.flatnonzero(np.diff(starts // BATCH_PAIRS, prepend=0))]
            yield from ((self._folder, lane, batch, grouping) for batch in np.split(shared, cuts) if len(batch))

    def _keep(self, outcome: checking.Outcome, stage: str, share: float) -> None:
        self._store.set_findings(*outcome)
        self._report(stage, share)


def _spread(ids: Ids, most: int) -> Ids:
    return ids if len(ids) <= most else ids[np.linspace(0, len(ids) - 1, most).astype(int)]
