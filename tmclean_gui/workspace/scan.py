"""The scan: read, check each unit, judge meaning, compare units. Each stage's findings show as they come."""

import os
import sqlite3
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import accumulate, chain
from pathlib import Path

import numpy as np
from more_itertools import constrained_batches, map_reduce

from tmclean_gui.checks.catalog import CHECKS
from tmclean_gui.checks.check import GroupCheck
from tmclean_gui.checks.checker import Checker
from tmclean_gui.checks.conventions import SAMPLE_SIZE, Conventions
from tmclean_gui.checks.groupings import same_source
from tmclean_gui.classifier import meaning
from tmclean_gui.errors import UserError
from tmclean_gui.workspace import cache, checking, deepening, shifting
from tmclean_gui.workspace.bulletin import Ids
from tmclean_gui.workspace.file_parts import Content
from tmclean_gui.workspace.gathering import Precedents, gather
from tmclean_gui.workspace.progress import Report
from tmclean_gui.workspace.reading import Reader
from tmclean_gui.workspace.settings import Settings
from tmclean_gui.workspace.store import Store
from tmclean_gui.workspace.workers import Workers

BATCH_PAIRS = 2000
PARALLEL_FROM_BYTES = 2_000_000
# In the catalog's order, whichever lane asks for a grouping first.
_GROUPINGS = dict.fromkeys(type(check).grouping for check in CHECKS.values() if isinstance(check, GroupCheck))


def scan(folder: Path, contents: Sequence[Content], settings: Settings, report: Report) -> None:
    size, size_of_references = _size(contents), _size(settings.references)
    report = _by_stage(
        report,
        {"Reading": 4 * size, "Checking": 8 * size, "Judging meaning": 7 * size, "Finding shifts": size // 4}
        | {"Reading references": 4 * size_of_references, "Comparing units": size + 1}
        | {deepening.ACTIVITY: 40 * size if settings.deep else 0},
    )
    try:
        with Store(folder) as store, Workers(parallel=size + size_of_references >= PARALLEL_FROM_BYTES) as workers:
            reader = Reader(store, folder, workers, report, settings.client_field, settings.client.casefold())
            reader.read(contents, settings.languages)
            names = _names([content.source.path for content in (*contents, *settings.references)])
            store.note(
                "plan", checking.Plan(len(reader.lane_of_pair) - 1, names, settings.left_out, settings.most_sensitive)
            )
            store.note("lanes", list(reader.lanes))
            if settings.rules:
                stages = _Stages(store, folder, workers, report, reader)
                stages.survey(settings)
                keys = stages.check_units()
                if settings.meaning:
                    stages.check_meaning()
                    stages.find_shifts()
                stages.check_groups(keys, reader.read_references(settings.references) if settings.references else None)
                if settings.meaning and settings.deep:
                    store.note("checked", True)
                    stages.look_deeper()
            store.note("checked", True)
            store.note("complete", True)
            if store.settle():
                cache.seal(folder)
    except sqlite3.OperationalError as error:
        raise UserError(f"{folder.parent}: the cache cannot be written: {error}.") from None


class _Stages:
    """Runs a stage over every language pair. Batches and samples are fixed by the data, so results never vary."""

    def __init__(self, store: Store, folder: Path, workers: Workers, report: Report, reader: Reader) -> None:
        self._store, self._folder, self._workers, self._report = store, folder, workers, report
        self._lanes, self._lane_of_pair = list(reader.lanes), np.array(reader.lane_of_pair, np.int32)
        by_lane = np.argsort(self._lane_of_pair, kind="stable").astype(np.int32)
        # The first part is id 0, which no pair has.
        self._ids = np.split(by_lane, np.flatnonzero(np.diff(self._lane_of_pair[by_lane])) + 1)[1:]
        # The lanes of one language pair differ only in the client.
        self._clients = list(map_reduce(range(len(self._lanes)), lambda lane: self._lanes[lane][:3]).values())
        client_by_client = [np.concatenate([self._ids[lane] for lane in lanes]) for lanes in self._clients]
        self._language_pairs = [np.sort(ids) for ids in client_by_client]
        self._evidence = np.full(len(self._lane_of_pair), np.nan, np.float32)
        """The fast model's, by pair id."""
        self._surveys: list[meaning.MeaningSurvey] = []
        self._batches = [
            (language_pair, np.sort(ids[start : start + BATCH_PAIRS]))
            for language_pair, ids in enumerate(client_by_client)
            for start in range(0, len(ids), BATCH_PAIRS)
        ]

    def survey(self, settings: Settings) -> None:
        rules = [settings.rules_for(lane.client) for lane in self._lanes]
        profiles = [own.profile(lane.working_file) for own, lane in zip(rules, self._lanes, strict=True)]

        def keep(lane: int, found: Conventions, shared: int | None) -> None:
            checker = Checker(profiles[lane], found, self._lanes[lane].working_file, rules[lane].references)
            self._store.note(f"checker {lane}", checking.LaneChecker(checker, shared))
            self._report("Checking", 0)

        samples = (
            (self._folder, _spread(ids, SAMPLE_SIZE), set(profiles[lanes[0]].checks) if len(lanes) == 1 else ())
            for ids, lanes in zip(self._language_pairs, self._clients, strict=True)
        )
        for number, whole in enumerate(self._workers.map(checking.survey_conventions, samples)):
            if len(lanes := self._clients[number]) == 1:
                keep(lanes[0], whole, None)
                continue
            self._store.note(f"conventions {number}", whole)
            own = ((_spread(self._ids[lane], SAMPLE_SIZE), set(profiles[lane].checks)) for lane in lanes)
            parts = constrained_batches(own, BATCH_PAIRS, get_len=lambda sample: len(sample[0]), strict=False)
            surveys = self._workers.map(checking.survey_clients, ((self._folder, number, part) for part in parts))
            for lane, found in zip(lanes, chain.from_iterable(surveys), strict=True):
                keep(lane, found, number)

    def check_units(self) -> checking.GroupKeys:
        keys: checking.GroupKeys = {}
        results = self._workers.map(checking.check_units, ((self._folder, ids) for _, ids in self._batches))
        for done, ((_, ids), (outcome, batch_keys)) in enumerate(zip(self._batches, results, strict=True), start=1):
            self._keep(outcome, "Checking", done / len(self._batches))
            for grouping, values in batch_keys.items():
                if grouping not in keys:
                    keys[grouping] = np.zeros(len(self._lane_of_pair), np.int64)
                keys[grouping][ids] = values
        return keys

    def check_meaning(self) -> None:
        surveys = self._surveys
        samples = ((self._folder, _spread(ids, meaning.SAMPLE_SIZE)) for ids in self._language_pairs)
        for survey in self._workers.map(checking.survey_meaning, samples):
            self._store.note(f"meaning {len(surveys)}", survey)
            for lane in self._clients[len(surveys)]:
                self._store.note(f"language pair of {lane}", len(surveys))
            surveys.append(survey)
            self._report("Judging meaning", 0)
        batches = ((self._folder, ids, surveys[language_pair]) for language_pair, ids in self._batches)
        for done, (outcome, ids, evidence) in enumerate(self._workers.map(checking.check_meaning, batches), start=1):
            self._evidence[ids] = evidence
            self._keep(outcome, "Judging meaning", done / len(self._batches))

    def find_shifts(self) -> None:
        stretches = [
            (self._folder, stretch, survey)
            for ids, survey in zip(self._language_pairs, self._surveys, strict=True)
            for stretch in shifting.stretches(ids, self._evidence[ids])
        ]
        for done, outcome in enumerate(self._workers.map(shifting.check_stretch, stretches), start=1):
            self._keep(outcome, "Finding shifts", done / len(stretches))

    def check_groups(self, keys: checking.GroupKeys, precedents: Precedents | None) -> None:
        # One grouping after another, since each builds on the findings that the last one stored.
        for number, grouping in enumerate(filter(keys.__contains__, _GROUPINGS)):
            consulted = precedents if grouping is same_source else None
            groups = gather(keys[grouping], self._lane_of_pair, self._lanes, consulted)
            groups.keep_in(self._store, grouping)
            batches = [(self._folder, batch, grouping) for batch in groups.batches(BATCH_PAIRS)]
            for done, outcome in enumerate(self._workers.map(checking.check_groups, batches), start=1):
                self._keep(outcome, "Comparing units", (number + done / len(batches)) / len(keys))

    def look_deeper(self) -> None:
        done, total = 0, int(np.count_nonzero(~np.isnan(self._evidence))) or 1
        for ids, survey in zip(self._language_pairs, self._surveys, strict=True):
            judged = ids[~np.isnan(self._evidence[ids])]
            report = partial(_within, self._report, done / total, len(judged) / total)
            for batch, risks in deepening.rescore(
                self._folder, judged, self._evidence[judged], survey, self._workers, report
            ):
                self._store.set_findings(*checking.revise_doubts(self._folder, batch, risks, survey))
            done += len(judged)

    def _keep(self, outcome: checking.Outcome, stage: str, share: float) -> None:
        self._store.set_findings(*outcome)
        self._report(stage, share)


def _by_stage(report: Report, weights: Mapping[str, int]) -> Report:
    """Turns the share of a stage that is done into the share of the whole."""
    ends, total = dict(zip(weights, accumulate(weights.values()), strict=True)), sum(weights.values())
    return lambda stage, share: report(stage, (ends[stage] - (1 - share) * weights[stage]) / total)


def _within(report: Report, start: float, width: float, stage: str, share: float) -> None:
    report(stage, start + share * width)


def _size(contents: Iterable[Content]) -> int:
    return sum(content.source.path.stat().st_size for content in contents if content.source.path.exists())


def _names(paths: Sequence[Path]) -> list[str]:
    """With the folder, where two files have one name."""
    uses = Counter(path.name for path in paths)
    names = (path.name if uses[path.name] == 1 else f"{path.parent.name}/{path.name}" for path in paths)
    return [os.fsencode(name).decode(errors="replace") for name in names]


def _spread(ids: Ids, most: int) -> Ids:
    return ids if len(ids) <= most else ids[np.linspace(0, len(ids) - 1, most).astype(int)]
