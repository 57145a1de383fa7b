"""The scan's search for shifted runs: where to look, and what a worker does there."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np
from more_itertools import constrained_batches
from numpy.typing import NDArray

from tmclean_gui.checks.check import Member
from tmclean_gui.checks.checker import is_analysed
from tmclean_gui.checks.finding import Finding
from tmclean_gui.checks.meaning.shifted import Shifted
from tmclean_gui.classifier.meaning import MeaningSurvey
from tmclean_gui.classifier.shifts import find_runs, windows
from tmclean_gui.text.pair import Pair
from tmclean_gui.text.segment import Segment
from tmclean_gui.workspace.bulletin import Ids
from tmclean_gui.workspace.checking import Outcome, adding, load
from tmclean_gui.workspace.store import Record

_PAIRS_AT_ONCE = 1500
# A run that comes this close to where a long cluster was cut is taken to go on.
_NEAR_THE_CUT = 10


class Part(NamedTuple):
    ids: Ids
    """Neighbours in one language pair."""
    owned: range
    """The ids that get their findings here. The rest are context, and belong to the parts before and after."""


Stretch = Sequence[Part]
"""One task for a worker: part of a long cluster of doubt, or several short ones."""


def stretches(ids: Ids, evidence: NDArray[np.float32]) -> list[Stretch]:
    """`ids` are those of one language pair in file order. `evidence` is NaN where the model did not judge."""
    parts = (
        Part(ids[seen.start : seen.stop], range(ids[owned[0]], ids[owned[-1]] + 1)) for seen, owned in windows(evidence)
    )
    return list(constrained_batches(parts, _PAIRS_AT_ONCE, get_len=lambda part: len(part.ids), strict=False))


def check_stretch(folder: Path, stretch: Stretch, survey: MeaningSurvey) -> Outcome:
    records, checkers, plan = load(folder, np.concatenate([part.ids for part in stretch]))
    movable = {
        record.id: record
        for record in records
        if Shifted.id in checkers[record.lane].profile.checks
        and not plan.left_out.covers(record.pair)
        and _can_move(record.pair)
    }
    findings: dict[int, list[Finding]] = {}
    for part in stretch:
        neighbours = (movable[pair_id] for pair_id in part.ids.tolist() if pair_id in movable)
        for _, in_file in groupby(neighbours, key=lambda record: record.file):
            for pair_id, finding in _findings(list(in_file), part, survey):
                if pair_id in part.owned:
                    findings[pair_id] = [checkers[movable[pair_id].lane].profile.graded(finding)]
    return adding(findings, records)


def _findings(records: Sequence[Record], part: Part, survey: MeaningSurvey) -> Iterator[tuple[int, Finding]]:
    members = [Member(record.id, record.unit, record.pair, record.findings, record.file) for record in records]
    texts = [(_words(record.pair.source), _words(record.pair.target)) for record in records]
    start, end = part.ids[:_NEAR_THE_CUT][-1], part.ids[-_NEAR_THE_CUT:][0]
    is_cut_before, is_cut_after = part.ids[0] < part.owned.start, part.ids[-1] >= part.owned.stop
    for run in find_runs(texts, survey):
        first, last = records[run.places[0]].id, records[run.places[-1]].id
        is_cut = (is_cut_before and first <= start) or (is_cut_after and last >= end)
        yield from Shifted().run_on_shift(members, run, is_whole=not is_cut)


def _can_move(pair: Pair) -> bool:
    """Any change writes a damaged unit's repair, so a doubtful repair must wait for her."""
    details = pair.details
    return is_analysed(pair) and not details.locked and (not details.damage or details.repair_is_safe)


def _words(segment: Segment) -> str:
    return segment.text if segment.plain.strip() else ""
