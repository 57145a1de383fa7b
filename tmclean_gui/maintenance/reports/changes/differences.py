"""What the report lists. The texts stay in the stores until they are written."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from itertools import count, takewhile
from pathlib import Path
from typing import NamedTuple

from more_itertools import chunked

from tmclean_gui import __version__
from tmclean_gui.formats.format import Joined
from tmclean_gui.maintenance.reports.runs import printable
from tmclean_gui.text.pair import Pair
from tmclean_gui.workspace.decision import Decision, Outcome, as_written
from tmclean_gui.workspace.progress import Report
from tmclean_gui.workspace.store import Record, Store

_READ_AT_ONCE = 500


class Listed(NamedTuple):
    kind: str
    before: tuple[int, ...]
    after: tuple[int, ...] = ()
    """Ids in the newer file's store. Without one, the decision on the first of `before` says what comes after."""


class Difference(NamedTuple):
    kind: str
    file: str
    number: str
    before: Sequence[Pair]
    after: Sequence[Pair]
    reason: str


class Differences(NamedTuple):
    title: str
    files: list[tuple[str, str]]
    """The summary's first lines."""
    listed: list[Listed]
    folder: Path
    file_names: Sequence[str]
    decisions: Mapping[int, Decision] = {}
    newer: tuple[Path, str] | None = None
    """The folder and the name of a file that is compared with the first."""

    @property
    def counts(self) -> list[tuple[str, int]]:
        return Counter(one.kind for one in self.listed).most_common()

    @property
    def summary(self) -> list[tuple[str, str]]:
        return [*self.files, ("Made", f"{datetime.now():%Y-%m-%d %H:%M} by TMClean {__version__}")]

    def read(self, report: Report) -> Iterator[Difference]:
        with Store(self.folder) as older, Store(self.newer[0] if self.newer else self.folder) as newer:
            for number, batch in enumerate(chunked(self.listed, _READ_AT_ONCE)):
                report("Writing the report", number * _READ_AT_ONCE / len(self.listed))
                old = {record.id: record for record in older.records(at for one in batch for at in one.before)}
                new = {record.id: record for record in newer.records(at for one in batch for at in one.after)}
                for kind, before, after in batch:
                    yield self._difference(kind, [old[at] for at in before], [new[at] for at in after])

    def _difference(self, kind: str, before: Sequence[Record], after: Sequence[Record]) -> Difference:
        first = (before or after)[0]
        file = self.newer[1] if self.newer and not before else self.file_names[first.file]
        numbers = ", ".join(record.pair.details.label or str(record.unit) for record in before or after)
        decision = self.decisions.get(first.id)
        pairs = as_written(first.pair, decision) if decision else [record.pair for record in after]
        reason = printable(decision.change.rejection) if decision else ""
        return Difference(kind, file, printable(numbers), [record.pair for record in before], pairs, reason)


def decided(folder: Path, decisions: Mapping[int, Decision]) -> list[Listed]:
    """In file order. Units that were joined make one line."""
    listed, taken_in = [], set[int]()
    with Store(folder) as store:
        for pair_id in sorted(at for at in decisions if at > 0):
            change = decisions[pair_id].change
            if change.joined is Joined.FIRST and not change.rejection:
                taken_in.update(later := _joined_to(store, decisions, pair_id))
                listed.append(Listed(Outcome.JOINED, (pair_id, *later)))
            elif pair_id not in taken_in:
                listed.append(Listed(Outcome.REJECTED if change.rejection else decisions[pair_id].outcome, (pair_id,)))
    return listed


def _joined_to(store: Store, decisions: Mapping[int, Decision], pair_id: int) -> list[int]:
    (first,) = store.records([pair_id])
    following = count(store.ids_in_unit(first)[-1] + 1)
    later = takewhile(lambda at: at in decisions and decisions[at].change.joined is Joined.LATER, following)
    return [record.id for record in store.records(later) if record.lane == first.lane]
