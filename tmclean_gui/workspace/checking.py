"""What a worker does with one batch of the scan. It reads the store, and hands back plain data to write."""

from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from more_itertools import map_reduce
from numpy.typing import NDArray

from tmclean_gui.checks.analysis import sides_of
from tmclean_gui.checks.catalog import CHECKS
from tmclean_gui.checks.check import GroupCheck, Member
from tmclean_gui.checks.checker import Checker, has_meaning_to_judge, is_analysed, risk_of
from tmclean_gui.checks.conventions import Conventions, survey
from tmclean_gui.checks.doubt import Found, settle
from tmclean_gui.checks.finding import Finding
from tmclean_gui.checks.groupings import Grouping
from tmclean_gui.checks.meaning.misaligned import naming_the_owner
from tmclean_gui.checks.memory.client_conventions import survey_client, with_language_evidence
from tmclean_gui.checks.memory.identity import NamedFile, Precedent, Witness
from tmclean_gui.checks.side import Side
from tmclean_gui.classifier import meaning
from tmclean_gui.workspace.bulletin import Bulletin, Ids, ids_of, marks_of
from tmclean_gui.workspace.displacement import risk_of_displaced, true_owners
from tmclean_gui.workspace.fingerprint import key_of
from tmclean_gui.workspace.gathering import Groups, Keys
from tmclean_gui.workspace.settings import LeftOut
from tmclean_gui.workspace.store import Record, Store, finding_columns

GroupKeys = dict[Grouping, Keys]
Scores = NDArray[np.float32]


class Outcome(NamedTuple):
    rows: list[tuple[object, ...]]
    """The findings to store."""
    bulletins: list[Bulletin]


class Plan(NamedTuple):
    """What every batch needs to know of the whole document. The scan notes it once the files are read."""

    last_id: int
    """Of the document's own pairs. Those of the reference memories follow."""
    file_names: Sequence[str]
    left_out: LeftOut
    most_sensitive: int


class LaneChecker(NamedTuple):
    """A checker as it is stored. The language evidence is large, so the clients of a language pair share one copy."""

    checker: Checker
    shared: int | None


def checker_of(store: Store, lane: int) -> Checker | None:
    """None until the scan has surveyed the lane."""
    return checkers_of(store, [lane]).get(lane)


def checkers_of(store: Store, lanes: Iterable[int]) -> dict[int, Checker]:
    stored: dict[int, LaneChecker] = {lane: found for lane in set(lanes) if (found := store.fact(f"checker {lane}"))}
    shared = {number: store.fact(f"conventions {number}") for number in {s for _, s in stored.values()} - {None}}
    return {
        lane: checker
        if number is None
        else replace(checker, conventions=with_language_evidence(checker.conventions, shared[number]))
        for lane, (checker, number) in stored.items()
    }


def survey_of(store: Store, lane: int) -> meaning.MeaningSurvey | None:
    """None until the scan has begun to judge meaning. The clients of a language pair share one."""
    survey: meaning.MeaningSurvey | None = store.fact(f"meaning {store.fact(f'language pair of {lane}')}")
    return survey


def survey_conventions(folder: Path, sample: Ids, checks: Container[str]) -> Conventions:
    with Store(folder) as store:
        return survey(_sides(store, sample), checks)


def survey_clients(folder: Path, shared: int, samples: Sequence[tuple[Ids, Container[str]]]) -> list[Conventions]:
    with Store(folder) as store:
        memory = store.fact(f"conventions {shared}")
        return [survey_client(_sides(store, sample), memory, checks) for sample, checks in samples]


def check_units(folder: Path, ids: Ids) -> tuple[Outcome, GroupKeys]:
    """`ids` rise."""
    records, checkers, plan = load(folder, ids)
    found: dict[int, list[Finding]] = {record.id: [] for record in records}
    wanted = (record for record in records if not plan.left_out.covers(record.pair))
    for lane, own in map_reduce(wanted, lambda record: record.lane).items():
        found.update(zip((r.id for r in own), checkers[lane].check_all(r.pair for r in own), strict=True))
    risks = np.array([risk_of(findings) if findings else 0 for findings in found.values()], np.float32)
    flagged = {pair_id: Found(findings) for pair_id, findings in found.items() if findings}
    groupings = dict.fromkeys(grouping for checker in checkers.values() for grouping in checker.profile.group_checks)
    keys = {}
    for grouping in groupings:
        lanes = {lane for lane, checker in checkers.items() if grouping in checker.profile.group_checks}
        hashed = [key_of(key) if record.lane in lanes and (key := grouping(record.pair)) else 0 for record in records]
        keys[grouping] = np.array(hashed, np.int64)
    return _outcome(flagged, records, Bulletin(ids, risks=risks)), keys


def survey_meaning(folder: Path, sample: Ids) -> meaning.MeaningSurvey:
    with Store(folder) as store:
        return meaning.survey(texts_of(_with_meaning(store.records(sample))))


def check_meaning(folder: Path, ids: Ids, survey: meaning.MeaningSurvey) -> tuple[Outcome, Ids, Scores]:
    """With the pairs that the model judged, and its evidence against each."""
    records, checkers, plan = load(folder, ids)
    judged = _with_meaning(record for record in records if not plan.left_out.covers(record.pair))
    evidence = meaning.judge(texts_of(judged), survey).evidence
    outcome = _doubts(folder, judged, meaning.chances(evidence, survey.bad_share), checkers, plan, survey)
    return outcome, ids_of(record.id for record in judged), evidence


def revise_doubts(folder: Path, ids: Ids, risks: Scores, survey: meaning.MeaningSurvey) -> Outcome:
    """Puts a better model's risks in place of the first ones."""
    records, checkers, plan = load(folder, ids)
    return _doubts(folder, records, risks[np.argsort(ids)], checkers, plan, survey)


def _doubts(
    folder: Path,
    records: Sequence[Record],
    scores: Scores,
    checkers: Mapping[int, Checker],
    plan: Plan,
    survey: meaning.MeaningSurvey,
) -> Outcome:
    changed, risks = {}, []
    owners = true_owners(folder, records, scores.tolist(), survey)
    for record, alone in zip(records, scores.tolist(), strict=True):
        checker, owner = checkers[record.lane], owners.get(record.id)
        score = risk_of_displaced(alone) if owner else alone
        doubt = checker.doubt(record.pair, record.findings, score, survey, plan.most_sensitive)
        if doubt and owner:
            doubt = doubt._replace(finding=naming_the_owner(doubt.finding, is_before=owner.id < record.id))
        if doubt or record.doubt:
            changed[record.id] = Found(checker.voted(Found(record.findings, doubt)), doubt)
        risks.append(risk_of(record.findings, score) if record.findings else score)
    return _outcome(changed, records, Bulletin(ids_of(r.id for r in records), risks=np.array(risks, np.float32)))


def check_groups(folder: Path, groups: Groups, grouping: Grouping) -> Outcome:
    records, checkers, plan = load(folder, groups.ids.tolist())
    by_id = {record.id: record for record in records}
    files = [NamedFile(number, name) for number, name in enumerate(plan.file_names)]
    changed: dict[int, list[Finding]] = {}
    silent = {record.id for record in records if record.id > plan.last_id or plan.left_out.covers(record.pair)}

    def member(record: Record, checker: Checker) -> Member:
        if record.id not in silent:
            return Member(record.id, record.unit, record.pair, record.found.at(0), files[record.file])
        # It has no stored findings, but one that is empty or wrong must not set the wording.
        kind = Precedent if record.id > plan.last_id else Witness
        return kind(record.id, record.unit, record.pair, checker.check(record.pair), files[record.file])

    for ids in groups.each():
        if not silent.issuperset(ids):
            checker = checkers[by_id[ids[0]].lane]
            changed |= checker.check_group([member(by_id[pair_id], checker) for pair_id in ids], grouping)
    if silent:
        changed = {at: _unrelated_to_references(found, plan) for at, found in changed.items() if at not in silent}
    # The members' findings had the doubts among them, and lacked what those explain.
    added = {at: [f for f in found if isinstance(CHECKS[f.check], GroupCheck)] for at, found in changed.items()}
    return adding(added, records)


def adding(findings: Mapping[int, Sequence[Finding]], records: Iterable[Record]) -> Outcome:
    """Each finding takes the place of its pair's earlier ones of the same check."""
    changed, touched = {}, [record for record in records if record.id in findings]
    for record in touched:
        renewed = {finding.check for finding in findings[record.id]}
        kept = [finding for finding in record.findings if finding.check not in renewed]
        changed[record.id] = Found(settle([*kept, *findings[record.id]]), record.doubt)
    return _outcome(changed, touched)


def load(folder: Path, ids: Iterable[int]) -> tuple[list[Record], dict[int, Checker], Plan]:
    """The records in the order of their ids, and their checkers by lane."""
    with Store(folder) as store:
        records = store.records(ids)
        return records, checkers_of(store, (record.lane for record in records)), store.fact("plan")


def _unrelated_to_references(findings: Iterable[Finding], plan: Plan) -> list[Finding]:
    """The index has no place for a reference's pairs."""
    return [found._replace(related=tuple(at for at in found.related if at <= plan.last_id)) for found in findings]


def _sides(store: Store, sample: Ids) -> list[tuple[Side, Side]]:
    return [sides_of(record.pair) for record in store.records(sample) if is_analysed(record.pair)]


def _with_meaning(records: Iterable[Record]) -> list[Record]:
    return [record for record in records if has_meaning_to_judge(record.pair, record.findings)]


def texts_of(records: Iterable[Record]) -> list[tuple[str, str]]:
    """As the models should see them: garbled letters would pass for words without a counterpart."""
    pairs = (
        next((f.fix.applied_to(r.pair) for f in r.findings if f.check == "mojibake" and f.fix), r.pair) for r in records
    )
    return [(pair.source.text, pair.target.text) for pair in pairs]


def _outcome(changed: Mapping[int, Found], records: Iterable[Record], *more: Bulletin) -> Outcome:
    marks = marks_of(changed, {record.id: record.pair for record in records})
    rows = [(pair_id, *finding_columns(found)) for pair_id, found in changed.items()]
    return Outcome(rows, [*more, Bulletin(ids_of(changed), marks=marks)])
