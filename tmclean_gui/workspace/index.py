"""Which findings are open, as arrays: counts, filters and sort orders for a million pairs in milliseconds."""

from collections.abc import Collection, Iterable
from functools import cached_property
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from tmclean_gui.checks.finding import Verdict
from tmclean_gui.workspace.bulletin import CHECK_IDS, CHECK_NUMBERS, MARK, Bulletin, Ids, Marks

Item = TypeVar("Item", bound=np.generic)


class Category(NamedTuple):
    """With no verdict, all pairs. The KEEP category holds the pairs that have only notes."""

    verdict: Verdict | None = None
    check: str = ""
    decided: bool = False


ALL, DECIDED = Category(), Category(decided=True)


class Index:
    """Arrays are by pair id, so their first place is unused."""

    def __init__(self) -> None:
        self.size = 0
        self.keys = np.zeros(1, np.int64)
        self.risks = np.zeros(1, np.float32)
        self._changed = np.zeros(1, np.bool_)
        self._rejected = np.zeros(1, np.bool_)
        # Marks are only ever added. Each pair names the edition of its marks that counts: the scan's latest, or
        # the one made from its edited text.
        self._scanned = np.zeros(1, np.int32)
        self._revised = np.zeros(1, np.int32)
        self._marks = np.zeros(0, MARK)
        self._editions = np.zeros(0, np.int32)
        self._mark_count = self._edition = 0
        self._accepted = np.zeros(0, np.int64)
        self._dropped = np.zeros(0, np.int64)
        self._view: _View | None = None

    def take(self, bulletin: Bulletin) -> None:
        ids = bulletin.ids
        if bulletin.keys is not None:
            self.size += len(ids)
            self.keys, self.risks = _grown(self.keys, self.size + 1), _grown(self.risks, self.size + 1)
            self._changed, self._rejected = _grown(self._changed, self.size + 1), _grown(self._rejected, self.size + 1)
            self._scanned, self._revised = _grown(self._scanned, self.size + 1), _grown(self._revised, self.size + 1)
            self.keys[ids] = bulletin.keys
        if bulletin.risks is not None:
            self.risks[ids] = bulletin.risks
        if bulletin.marks is not None:
            self._scanned[ids] = self._add(bulletin.marks)
        self._view = None

    def revise(self, ids: Ids, marks: Marks) -> None:
        """These pairs' texts have changed, and `marks` are now all their findings."""
        self._revised[ids] = self._add(marks)
        self._view = None

    def decide(self, ids: Ids, changed: Collection[bool], rejected: Collection[bool]) -> None:
        self._changed[ids], self._rejected[ids] = changed, rejected
        self._revised[ids[~self._changed[ids]]] = 0
        self._view = None

    def accept(self, keys: Iterable[int]) -> None:
        """`keys` are all the acceptances there are."""
        self._accepted = np.fromiter(keys, np.int64)
        self._view = None

    def drop(self, keys: Collection[int]) -> None:
        """The findings with these acceptance keys no longer count, as open or as accepted."""
        if keys:
            self._dropped = np.union1d(self._dropped, np.fromiter(keys, np.int64))
            self._view = None

    def ever_marked_by(self, check: str) -> Ids:
        marks = self._marks[: self._mark_count]
        ids: Ids = np.unique(marks["pair"][marks["check"] == CHECK_NUMBERS[check]])
        return ids

    def edited_among(self, ids: Ids) -> Ids:
        return ids[self._changed[ids] & ~self._rejected[ids]]

    def is_rejected(self, pair_id: int) -> bool:
        return bool(self._rejected[pair_id])

    @property
    def verdicts(self) -> NDArray[np.uint8]:
        return self._current.verdicts

    @property
    def open_marks(self) -> Marks:
        return self._current.open

    def counts(self) -> dict[Category, int]:
        view = self._current
        counts = {ALL: self.size, DECIDED: int(np.count_nonzero(view.decided))}
        totals = np.bincount(view.verdicts[view.flagged], minlength=len(Verdict))
        by_check = np.bincount(view.leading["severity"].astype(np.intp) * len(CHECK_IDS) + view.leading["check"])
        counts |= {Category(verdict): int(totals[verdict]) for verdict in Verdict}
        for number in np.flatnonzero(by_check).tolist():
            verdict, check = divmod(number, len(CHECK_IDS))
            counts[Category(Verdict(verdict), CHECK_IDS[check])] = int(by_check[number])
        return counts

    def ids(self, category: Category) -> Ids:
        """Flagged pairs come worst first; the rest in file order."""
        view = self._current
        if category.verdict is None:
            ids = np.flatnonzero(view.decided) if category.decided else np.arange(1, self.size + 1)
            return ids.astype(np.int32)
        chosen = view.leading["severity"] == category.verdict
        if category.check:
            chosen &= view.leading["check"] == CHECK_NUMBERS[category.check]
        member = np.zeros(self.size + 1, np.bool_)
        member[view.leading["pair"][chosen]] = True
        ids = np.flatnonzero(member)
        if category.verdict > Verdict.FIX:
            ids = ids[np.argsort(-self.risks[ids], kind="stable")]
        return ids.astype(np.int32)

    def _add(self, marks: Marks) -> int:
        start, self._mark_count = self._mark_count, self._mark_count + len(marks)
        self._edition += 1
        self._marks, self._editions = _grown(self._marks, self._mark_count), _grown(self._editions, self._mark_count)
        self._marks[start : self._mark_count] = marks
        self._editions[start : self._mark_count] = self._edition
        return self._edition

    @property
    def _current(self) -> "_View":
        if self._view is None:
            marks, size = self._marks[: self._mark_count], self.size + 1
            counting = np.where(self._revised[:size], self._revised[:size], self._scanned[:size])
            counting[self._rejected[:size]] = -1
            standing = self._editions[: self._mark_count] == counting[marks["pair"]]
            if self._rejected.any():
                standing &= ~self._rejected[marks["related"]].all(axis=1)
            if len(self._dropped):
                standing &= ~np.isin(marks["acceptance"], self._dropped)
            accepted = standing & np.isin(marks["acceptance"], self._accepted)
            decided = self._changed[:size].copy()
            decided[marks["pair"][accepted]] = True
            self._view = _View(marks[standing & ~accepted], decided)
        return self._view


class _View:
    def __init__(self, open_marks: Marks, decided: NDArray[np.bool_]) -> None:
        self.open, self.decided = open_marks, decided
        self.verdicts = np.zeros(len(decided), np.uint8)
        np.maximum.at(self.verdicts, open_marks["pair"], open_marks["severity"])
        self.flagged = np.zeros(len(decided), np.bool_)
        self.flagged[open_marks["pair"]] = True

    @cached_property
    def leading(self) -> Marks:
        """The marks that give each pair its verdict, one for each check."""
        marks = self.open[self.open["severity"] == self.verdicts[self.open["pair"]]]
        is_new = np.diff(marks["pair"].astype(np.int64) * len(CHECK_IDS) + marks["check"], prepend=-1) != 0
        leading: Marks = marks[is_new]
        return leading


def _grown(array: NDArray[Item], length: int) -> NDArray[Item]:
    """Doubling keeps the cost of many small additions linear."""
    if len(array) >= length:
        return array
    larger = np.zeros(max(length, 2 * len(array)), array.dtype)
    larger[: len(array)] = array
    return larger
