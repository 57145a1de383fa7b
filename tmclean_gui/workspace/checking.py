"""What a worker does with one batch of the scan. It reads the store, and hands back plain data to write."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tmclean_gui.checks.check import Member
from tmclean_gui.checks.checker import Checker, has_meaning_to_judge, risk_of, settle
from tmclean_gui.checks.finding import Finding
from tmclean_gui.checks.groupings import Grouping
from tmclean_gui.classifier import meaning
from tmclean_gui.text.pair import Pair
from tmclean_gui.workspace.bulletin import Bulletin, Ids, ids_of, marks_of
from tmclean_gui.workspace.codec import to_json
from tmclean_gui.workspace.fingerprint import key_of
from tmclean_gui.workspace.settings import Rules
from tmclean_gui.workspace.store import Record, Store

GroupKeys = dict[Grouping, NDArray[np.int64]]


class Outcome(NamedTuple):
    bodies: dict[int, bytes]
    """The findings to store, by pair."""
    bulletins: list[Bulletin]


def checker_of(store: Store, lane: int) -> Checker | None:
    """None until the scan has surveyed the lane."""
    checker: Checker | None = store.fact(f"checker {lane}")
    return checker


def survey_conventions(folder: Path, sample: Ids, rules: Rules, working_file: bool) -> Checker:
    with Store(folder) as store:
        pairs = [record.pair for record in store.records(sample)]
    return Checker.for_memory(rules.profile(working_file), pairs, working_file, rules.references)


def check_units(folder: Path, lane: int, ids: Ids) -> tuple[Outcome, GroupKeys]:
    records, checker = load(folder, lane, ids)
    found = {record.id: checker.check(record.pair) for record in records}
    risks = np.array([risk_of(findings) if findings else 0 for findings in found.values()], np.float32)
    flagged = {pair_id: findings for pair_id, findings in found.items() if findings}
    keys = {
        grouping: np.array([key_of(key) if (key := grouping(record.pair)) else 0 for record in records], np.int64)
        for grouping in checker.profile.group_checks
    }
    return Outcome(_bodies(flagged), [Bulletin(ids, marks=marks_of(flagged, _pairs(records)), risks=risks)]), keys


def survey_meaning(folder: Path, sample: Ids) -> meaning.MeaningSurvey:
    with Store(folder) as store:
        return meaning.survey(_texts(_with_meaning(store.records(sample))))


def check_meaning(folder: Path, lane: int, ids: Ids, survey: meaning.MeaningSurvey) -> Outcome:
    records, checker = load(folder, lane, ids)
    judged = _with_meaning(records)
    scores = meaning.risks(_texts(judged), survey).tolist()
    changed = {
        record.id: settle([*added, *record.findings])
        for record, score in zip(judged, scores, strict=True)
        if (added := checker.check_meaning(record.pair, score, survey))
    }
    risks = [risk_of(r.findings, score) if r.findings else score for r, score in zip(judged, scores, strict=True)]
    scored = Bulletin(ids_of(record.id for record in judged), risks=np.array(risks, np.float32))
    return Outcome(_bodies(changed), [scored, _replacing(changed, records)])


def check_groups(folder: Path, lane: int, ids: Ids, grouping: Grouping) -> Outcome:
    """`ids` holds whole groups."""
    records, checker = load(folder, lane, ids)
    changed: dict[int, list[Finding]] = {}
    keyed = sorted((grouping(record.pair), record.id, record) for record in records)
    for _, group in groupby(keyed, key=lambda item: item[0]):
        members = [Member(record.id, record.unit, record.pair, record.findings, record.file) for *_, record in group]
        changed |= checker.check_group(members, grouping)
    return Outcome(_bodies(changed), [_replacing(changed, records)])


def load(folder: Path, lane: int, ids: Iterable[int]) -> tuple[list[Record], Checker]:
    with Store(folder) as store:
        checker = checker_of(store, lane)
        assert checker is not None
        return store.records(ids), checker


def _with_meaning(records: Iterable[Record]) -> list[Record]:
    return [record for record in records if has_meaning_to_judge(record.pair, record.findings)]


def _texts(records: Iterable[Record]) -> list[tuple[str, str]]:
    return [(record.pair.source.text, record.pair.target.text) for record in records]


def _pairs(records: Iterable[Record]) -> dict[int, Pair]:
    return {record.id: record.pair for record in records}


def _bodies(findings: Mapping[int, Sequence[Finding]]) -> dict[int, bytes]:
    return {pair_id: to_json(found) for pair_id, found in findings.items()}


def _replacing(findings: Mapping[int, Sequence[Finding]], records: Iterable[Record]) -> Bulletin:
    return Bulletin(ids_of(findings), marks=marks_of(findings, _pairs(records)))
