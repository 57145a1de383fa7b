"""Giving the units of shifted runs their own targets back. Targets only change places, so none is lost."""

from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from more_itertools import chunked
from numpy.typing import NDArray

from tmclean_gui.checks.meaning.shifted import Shifted, Ties
from tmclean_gui.text.wording import counted
from tmclean_gui.workspace.bulletin import CHECK_NUMBERS, Ids, ids_of
from tmclean_gui.workspace.decision import Decision, Step
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.entry import Entry
from tmclean_gui.workspace.progress import Report, Work
from tmclean_gui.workspace.scan import BATCH_PAIRS
from tmclean_gui.workspace.store import Store


class Pairing(NamedTuple):
    """Whose target each unit gets, run by run. The givers are the same units in another order."""

    ids: Ids
    givers: Ids
    is_paired: NDArray[np.bool_]
    """False where no translation is at hand, and the unit gets a target that no source wants."""
    runs: Ids
    """A number that the units of one run share."""

    @property
    def run_count(self) -> int:
        return len(self.runs) and 1 + int(np.count_nonzero(np.diff(self.runs)))

    @property
    def paired_count(self) -> int:
        return int(np.count_nonzero(self.is_paired))

    @property
    def unpaired_count(self) -> int:
        return len(self.ids) - self.paired_count

    def run_of(self, pair_id: int) -> "Pairing":
        """Empty where the pair is in no run."""
        return self.only(np.isin(self.runs, self.runs[self.ids == pair_id]))

    def only(self, rows: NDArray[np.bool_] | NDArray[np.intp]) -> "Pairing":
        return Pairing(self.ids[rows], self.givers[rows], self.is_paired[rows], self.runs[rows])


def is_in_a_run(entry: Entry) -> bool:
    return any(finding.check == Shifted.id and finding.related for finding in entry.findings)


def shifted_count(document: Document) -> int:
    return sum(count for category, count in document.index.counts().items() if category.check == Shifted.id)


def pairing_work(document: Document) -> Work[Pairing]:
    """For every run. Units that she has reworded, accepted or rejected stay as they are."""
    marks = document.index.open_marks
    ties = marks["related"][marks["check"] == CHECK_NUMBERS[Shifted.id]]
    ties = ties[ties.all(axis=1)]
    return partial(_pairing, ties, _decisions_on(document, ties[:, Ties._fields.index("own")]))


def step_work(document: Document, pairing: Pairing) -> Work[Step]:
    return partial(_step, document.cache.path, pairing, _decisions_on(document, pairing.ids))


def _decisions_on(document: Document, ids: Ids) -> dict[int, Decision]:
    return {pair_id: document.history.decisions[pair_id] for pair_id in document.index.edited_among(ids).tolist()}


def _pairing(rows: NDArray[np.int32], decisions: Mapping[int, Decision], report: Report) -> Pairing:
    # A pair's marks can lag behind a large step, so its decision has the last word.
    ties = {tie.own: tie for tie in map(Ties._make, sorted(rows.tolist())) if _may_move(decisions.get(tie.own))}
    report("Pairing", 0.5)
    # The parts of a long run are paired apart, and two may want the same target.
    takers = {tie.giver: own for own, tie in ties.items() if tie.giver != own and tie.giver in ties}
    found = {taker: giver for giver, taker in takers.items()}
    givers = found | dict(_left_overs(ties, found, takers))
    runs = _joined_runs(ties, found)
    ids = sorted(ties)
    pairing = Pairing(
        ids_of(ids),
        ids_of(map(givers.__getitem__, ids)),
        np.fromiter((own in found for own in ids), np.bool_),
        ids_of(runs[ties[own].run] for own in ids),
    )
    pairing = pairing.only(np.argsort(pairing.runs, kind="stable"))
    return pairing.only(np.isin(pairing.runs, pairing.runs[pairing.is_paired]))


def _may_move(decision: Decision | None) -> bool:
    return decision is None or (decision.is_cosmetic and not (decision.change.cuts or decision.change.joined))


def _left_overs(
    ties: Mapping[int, Ties], givers: Mapping[int, int], takers: Mapping[int, int]
) -> Iterator[tuple[int, int]]:
    """A chain of moves begins with a target that nobody takes, and ends with a source that finds none. They meet."""
    for first in ties.keys() - takers.keys():
        last = first
        while last in givers:
            last = givers[last]
        yield last, first


def _joined_runs(ties: Mapping[int, Ties], givers: Mapping[int, int]) -> dict[int, int]:
    """For each part of a run, the first of the parts that it trades targets with, however indirectly."""
    earlier = {tie.run: tie.run for tie in ties.values()}

    def first_of(run: int) -> int:
        while earlier[run] != run:
            earlier[run] = earlier[earlier[run]]
            run = earlier[run]
        return run

    for parts in {(ties[taker].run, ties[giver].run) for taker, giver in givers.items()}:
        first, other = sorted(map(first_of, parts))
        earlier[other] = first
    return {run: first_of(run) for run in earlier}


def _step(folder: Path, pairing: Pairing, earlier: Mapping[int, Decision], report: Report) -> Step:
    moving = pairing.only(pairing.ids != pairing.givers)
    moves = zip(moving.ids.tolist(), moving.givers.tolist(), moving.is_paired.tolist(), strict=True)
    decisions: dict[int, Decision] = {}
    with Store(folder) as store:
        for batch in chunked(moves, BATCH_PAIRS):
            read = {record.id: record.pair for record in store.records({at for move in batch for at in move[:2]})}
            now = read | {at: earlier[at].applied_to(pair) for at, pair in read.items() if at in earlier}
            for own, giver, is_paired in batch:
                wanted = now[own]._replace(target=now[giver].target)
                # What was found against a unit still holds if it gets another wrong target, so it stays flagged.
                decisions[own] = earlier.get(own, Decision()).leading_to(read[own], wanted, is_cosmetic=not is_paired)
            report("Re-pairing", len(decisions) / len(moving.ids))
    return Step(f"Re-pair {counted(pairing.paired_count, 'unit')}", decisions, shown_at=min(decisions, default=0))
