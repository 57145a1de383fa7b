"""Many pairs of a document with her decisions on them, as plain data that can travel to another process."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from more_itertools import chunked
from numpy.typing import NDArray

from tmclean_gui.checks.doubt import Found
from tmclean_gui.workspace.acceptance import Acceptance
from tmclean_gui.workspace.bulletin import Ids, Marks
from tmclean_gui.workspace.checking import checker_of
from tmclean_gui.workspace.decision import Decision
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.entry import Entry, revised_findings
from tmclean_gui.workspace.progress import Report
from tmclean_gui.workspace.reading import FileFacts
from tmclean_gui.workspace.store import Record, Store

_BETWEEN_REPORTS = 250


class Selection(NamedTuple):
    folder: Path
    facts: list[FileFacts]
    ids: Ids
    decisions: Mapping[int, Decision]
    open_marks: Marks
    accepted: NDArray[np.int64]
    sensitivity: int

    @classmethod
    def of(cls, document: Document, ids: Ids) -> Self:
        marks, decisions = document.index.open_marks, dict(document.history.decisions)
        marks, accepted = marks.compress(np.isin(marks["pair"], ids)), np.fromiter(document.accepted, np.int64)
        return cls(
            document.cache.path, list(document.facts), ids, decisions, marks, accepted, document.index.sensitivity
        )

    @contextmanager
    def opened(self) -> Iterator["OpenSelection"]:
        with Store(self.folder) as store:
            yield OpenSelection(self, store)


class OpenSelection:
    """Gives the entries that the document would."""

    def __init__(self, selection: Selection, store: Store) -> None:
        self.store, self.facts = store, selection.facts
        self.decisions: dict[int, Decision | None] = dict(selection.decisions)
        self._as_marked = selection.decisions
        self._ids, self._checker_of = selection.ids, cache(partial(checker_of, store))
        marks, self._sensitivity = selection.open_marks, selection.sensitivity
        self._open = set(zip(marks["pair"].tolist(), marks["acceptance"].tolist(), strict=True))
        self._accepted = set(selection.accepted.tolist())

    def entries(self, ids: Iterable[int]) -> Iterator[Entry]:
        return map(self._entry, self.store.stream(ids))

    def walk(self, activity: str, report: Report) -> Iterator[Entry]:
        """Each entry is made as it is reached, so it shows what has been put into `decisions` meanwhile."""
        for number, batch in enumerate(chunked(self._ids.tolist(), _BETWEEN_REPORTS)):
            report(activity, number * _BETWEEN_REPORTS / len(self._ids))
            yield from self.entries(batch)

    def _entry(self, record: Record) -> Entry:
        pair, found = record.pair, record.found
        if decision := self.decisions.get(record.id):
            pair = decision.applied_to(pair)
            is_rejected = decision.change.rejection
            found = Found(()) if is_rejected else revised_findings(record, decision, self._checker_of(record.lane))
        keyed = [(finding, Acceptance.of(pair, finding).key) for finding in found.at(self._sensitivity)]
        if decision is self._as_marked.get(record.id):
            still_open = [finding for finding, key in keyed if (record.id, key) in self._open]
        else:
            still_open = [finding for finding, key in keyed if key not in self._accepted]
        return Entry(record, decision, pair, still_open, [f for f, key in keyed if key in self._accepted], 0)
