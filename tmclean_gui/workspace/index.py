"""Which findings are open, as arrays: counts, filters and sort orders for a million pairs in milliseconds."""

import time
from collections.abc import Callable, Collection, Iterable
from math import inf
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from tmclean_gui.checks.finding import Verdict
from tmclean_gui.workspace.bulletin import CHECK_IDS, CHECK_NUMBERS, MARK, Bulletin, Ids, Marks, distinct

Item = TypeVar("Item", bound=np.generic)
Places = NDArray[np.intp]

Ranges = NDArray[np.int64]
"""Where each pair's marks lie: the start, above the count. Place 0 holds no mark, so 0 says that none were given."""

_COUNT_BITS = 24
# A leading mark is one that gives its pair its verdict; a pair has at most one for each check.
_CLOSED, _OPEN, _LEADING = range(3)
_REFRESHED_AT_ONCE = 20_000
_LOW_BITS = 2**20 - 1


class Category(NamedTuple):
    """With no verdict, all pairs. The KEEP category holds the pairs that have only notes."""

    verdict: Verdict | None = None
    check: str = ""
    decided: bool = False


ALL, DECIDED = Category(), Category(decided=True)


class Index:
    """Arrays are by pair id, so their first place is unused. A change costs only as much as the pairs it touches."""

    def __init__(self) -> None:
        self.size = self.sensitivity = 0
        self.keys = np.zeros(1, np.int64)
        self.risks = np.zeros(1, np.float32)
        self.ranks: NDArray[np.float32] | None = None
        """Where her decisions have taught a better order than that of the risks: the higher, the sooner."""
        self._changed, self._rejected, self._decided, self._flagged = np.zeros((4, 1), np.bool_)
        self._verdicts = np.zeros(1, np.uint8)
        # Marks are only ever added. A pair's are the scan's latest, or those made from its edited text.
        self._scanned, self._revised, self._counted = np.zeros((3, 1), np.int64)
        self._marks, self._states, self._mark_count = np.zeros(1, MARK), np.zeros(1, np.uint8), 1
        self._accepted, self._dropped = np.zeros((2, 0), np.int64)
        self._by_check = np.zeros((len(Verdict), len(CHECK_IDS)), np.int64)
        self._by_verdict = np.zeros(len(Verdict), np.int64)
        self._stale: list[Ids] = []

    def take(self, bulletin: Bulletin) -> None:
        ids = bulletin.ids
        if bulletin.keys is not None:
            self.size += len(ids)
            by_pair = "keys risks _changed _rejected _decided _flagged _verdicts _scanned _revised _counted"
            for name in by_pair.split():
                setattr(self, name, _grown(getattr(self, name), self.size + 1))
            self.keys[ids] = bulletin.keys
        if bulletin.risks is not None:
            self.risks[ids] = bulletin.risks
        if bulletin.marks is not None:
            self._scanned[ids] = self._add(ids, bulletin.marks)

    def revise(self, ids: Ids, marks: Marks) -> None:
        """These pairs' texts have changed, and `marks` are now all their findings."""
        self._revised[ids] = self._add(ids, marks)

    def decide(self, ids: Ids, changed: NDArray[np.bool_], rejected: NDArray[np.bool_]) -> None:
        flipped = ids[self._rejected[ids] != rejected]
        self._changed[ids], self._rejected[ids] = changed, rejected
        self._revised[ids[~self._changed[ids]]] = 0
        self._stale.append(ids)
        if len(flipped):
            is_flipped, marks = np.zeros(len(self._rejected), np.bool_), self._all_marks
            is_flipped[flipped] = True
            for related in marks["related"].T:
                self._stale.append(marks["pair"][is_flipped[related]])

    def accept(self, added: Iterable[int], revoked: Iterable[int] = ()) -> None:
        """By the acceptances' keys."""
        new, gone = np.fromiter(added, np.int64), np.fromiter(revoked, np.int64)
        kept = np.delete(self._accepted, places_of(gone, self._accepted))
        self._accepted = np.sort(np.concatenate([kept, new]), kind="stable")
        self._touch_marks(np.concatenate([new, gone]))

    def drop(self, keys: Collection[int]) -> None:
        """The findings with these acceptance keys no longer count, as open or as accepted."""
        if keys:
            self._dropped = np.union1d(self._dropped, new := np.fromiter(keys, np.int64))
            self._touch_marks(new)

    def set_sensitivity(self, sensitivity: int) -> None:
        marks = self._all_marks
        self._stale.append(marks["pair"][_show_at(marks, sensitivity) != _show_at(marks, self.sensitivity)])
        self.sensitivity = sensitivity

    def ever_marked_by(self, check: str) -> Ids:
        return distinct(self._all_marks["pair"][self._all_marks["check"] == CHECK_NUMBERS[check]])

    def edited_among(self, ids: Ids) -> Ids:
        return ids[self._changed[ids] & ~self._rejected[ids]]

    def is_rejected(self, pair_id: int) -> bool:
        return bool(self._rejected[pair_id])

    def her_verdicts(self) -> NDArray[np.int8]:
        """1 where she accepted a pair as it is, -1 where she rejected it, and else 0."""
        self.refresh()
        verdicts: NDArray[np.int8] = (self._decided & ~self._changed).astype(np.int8) - self._rejected
        return verdicts

    @property
    def verdicts(self) -> NDArray[np.uint8]:
        self.refresh()
        return self._verdicts[: self.size + 1]

    @property
    def open_marks(self) -> Marks:
        self.refresh()
        return self._marks.take(np.flatnonzero(self._states[: self._mark_count]))

    def counts(self) -> dict[Category, int]:
        self.refresh()
        counts = {ALL: self.size, DECIDED: int(np.count_nonzero(self._decided))}
        counts |= {Category(verdict): int(self._by_verdict[verdict]) for verdict in Verdict}
        for verdict, check in np.argwhere(self._by_check).tolist():
            counts[Category(Verdict(verdict), CHECK_IDS[check])] = int(self._by_check[verdict, check])
        return counts

    def ids(self, category: Category) -> Ids:
        """Flagged pairs come worst first; the rest in file order."""
        self.refresh()
        if category.verdict is None:
            ids = np.flatnonzero(self._decided) if category.decided else np.arange(1, self.size + 1)
            return ids.astype(np.int32)
        if category.check:
            marks = self._marks[: self._mark_count]
            leading = (self._states[: self._mark_count] == _LEADING) & (marks["check"] == CHECK_NUMBERS[category.check])
            ids = np.sort(marks["pair"][leading]).astype(np.intp)
            ids = ids[self._verdicts[ids] == category.verdict]
        else:
            ids = np.flatnonzero(self._flagged & (self._verdicts == category.verdict))
        if category.verdict > Verdict.FIX:
            ids = ids[np.argsort(-(self.risks if self.ranks is None else self.ranks)[ids], kind="stable")]
        return ids.astype(np.int32)

    @property
    def is_stale(self) -> bool:
        return bool(self._stale)

    def refresh(self, deadline: float = inf, pause: Callable[[], None] = lambda: None) -> None:
        """Brings the touched pairs up to date, until that time. Whatever reads the index does so first.

        Only during a `pause`, which comes before each part, does a reader see some pairs as they were.
        """
        if not self._stale:
            return
        ids, self._stale = distinct(np.concatenate(self._stale)), []
        while len(ids):
            pause()
            self._count(ids[:_REFRESHED_AT_ONCE])
            if len(ids := ids[_REFRESHED_AT_ONCE:]) and time.monotonic() > deadline:
                self._stale.append(ids)
                return

    def _count(self, ids: Ids) -> None:
        earlier = _places(self._counted[ids])
        self._tally(ids, earlier, -1)
        self._states[earlier] = _CLOSED
        ranges = np.where(self._revised[ids] > 0, self._revised[ids], self._scanned[ids])
        ranges[self._rejected[ids]] = 0
        self._counted[ids] = ranges
        self._tally(ids, self._open(ids, _places(ranges)), 1)

    def _open(self, ids: Ids, places: Places) -> Places:
        """Opens those of the pairs' marks that stand and are not accepted, and gives the pairs their verdicts."""
        marks = self._marks.take(places)
        standing = _show_at(marks, self.sensitivity) & ~self._rejected.take(marks["related"].T).all(axis=0)
        standing &= ~_among(marks["acceptance"], self._dropped)
        accepted = standing & _among(marks["acceptance"], self._accepted)
        self._decided[ids] = self._changed[ids]
        self._decided[marks["pair"][accepted]] = True
        places = places[standing & ~accepted]
        pairs, severities, checks = (self._marks[name][places] for name in ("pair", "severity", "check"))
        self._verdicts[ids], self._flagged[ids] = 0, False
        np.maximum.at(self._verdicts, pairs, severities)
        self._flagged[pairs] = True
        worst = np.flatnonzero(severities == self._verdicts[pairs])
        is_new = np.diff(pairs[worst].astype(np.int64) * len(CHECK_IDS) + checks[worst], prepend=-1) != 0
        self._states[places] = _OPEN
        self._states[places[worst[is_new]]] = _LEADING
        return places

    def _tally(self, ids: Ids, places: Places, sign: int) -> None:
        leading = places[self._states[places] == _LEADING]
        np.add.at(self._by_check, (self._marks["severity"][leading], self._marks["check"][leading]), sign)
        self._by_verdict += sign * np.bincount(self._verdicts[ids[self._flagged[ids]]], minlength=len(Verdict))

    @property
    def _all_marks(self) -> Marks:
        return self._marks[1 : self._mark_count]

    def _touch_marks(self, acceptances: NDArray[np.int64]) -> None:
        if len(acceptances):
            marks = self._all_marks
            self._stale.append(marks["pair"][places_of(acceptances, marks["acceptance"])])

    def _add(self, ids: Ids, marks: Marks) -> Ranges:
        start, self._mark_count = self._mark_count, self._mark_count + len(marks)
        self._marks, self._states = _grown(self._marks, self._mark_count), _grown(self._states, self._mark_count)
        _as_bytes(self._marks)[start : self._mark_count] = _as_bytes(marks)
        first, end = (np.searchsorted(marks["pair"], ids, side) for side in ("left", "right"))
        ranges: Ranges = (start + first) << _COUNT_BITS | (end - first)
        self._stale.append(ids)
        return ranges


def places_of(wanted: NDArray[np.int64], keys: NDArray[np.int64]) -> Places:
    """`isin` would sort all the keys. They are hashes, so their low bits rule most of them out."""
    is_possible = np.zeros(_LOW_BITS + 1, np.bool_)
    is_possible[wanted & _LOW_BITS] = True
    places = np.flatnonzero(is_possible.take(keys & _LOW_BITS))
    return places[_among(keys[places], np.sort(wanted))]


def _show_at(marks: Marks, sensitivity: int) -> NDArray[np.bool_]:
    shown: NDArray[np.bool_] = (marks["lowest"] <= sensitivity) & (sensitivity <= marks["highest"])
    return shown


def _places(ranges: Ranges) -> Places:
    starts, counts = ranges >> _COUNT_BITS, ranges & (2**_COUNT_BITS - 1)
    places: Places = np.repeat(starts - (np.cumsum(counts) - counts), counts) + np.arange(counts.sum())
    return places


def _among(keys: NDArray[np.int64], rising: NDArray[np.int64]) -> NDArray[np.bool_]:
    if not len(rising):
        return np.zeros(len(keys), np.bool_)
    found: NDArray[np.bool_] = rising.take(np.searchsorted(rising, keys), mode="clip") == keys
    return found


def _as_bytes(array: NDArray[Item]) -> NDArray[np.void]:
    """NumPy copies records field by field, which takes several times as long."""
    return array.view(f"V{array.itemsize}")


def _grown(array: NDArray[Item], length: int) -> NDArray[Item]:
    """Doubling keeps the cost of many small additions linear."""
    if len(array) >= length:
        return array
    larger = np.zeros(max(length, 2 * len(array)), array.dtype)
    _as_bytes(larger)[: len(array)] = _as_bytes(array)
    return larger
