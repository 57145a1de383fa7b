"""Forms groups from the keys that a grouping gave the pairs, and stores them for review."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from tmclean_gui.checks.groupings import Grouping
from tmclean_gui.workspace.bulletin import Ids
from tmclean_gui.workspace.lanes import Lane
from tmclean_gui.workspace.store import Store

Keys = NDArray[np.int64]


class Precedents(NamedTuple):
    """The pairs of the reference memories. Their ids follow those of the document's own."""

    first_id: int
    source_keys: Keys
    lane_of_pair: Ids
    lanes: Sequence[Lane]


class Groups(NamedTuple):
    """Memberships, group by group, each group in file order. A reference's pair may be in several groups."""

    ids: Ids
    firsts: Ids
    """For each of `ids`, the first pair of its group, which stands for the group."""

    @classmethod
    def stored(cls, store: Store, grouping: Grouping) -> Self | None:
        groups: Self | None = store.fact(f"groups {grouping.__name__}")
        return groups

    def keep_in(self, store: Store, grouping: Grouping) -> None:
        store.note(f"groups {grouping.__name__}", self)

    def of_pairs(self, ids: Sequence[int] | Ids) -> "Groups":
        """The groups that hold any of these pairs."""
        return self._where(np.isin(self.firsts, self.firsts[np.isin(self.ids, ids)]))

    def up_to(self, last_id: int) -> "Groups":
        """The groups that have no pair past that one."""
        return self._where(~np.isin(self.firsts, self.firsts[self.ids > last_id]))

    def each(self) -> Iterator[list[int]]:
        ids, starts = self.ids.tolist(), self._starts().tolist()
        return (ids[start:end] for start, end in zip(starts, [*starts[1:], len(ids)], strict=False))

    def batches(self, pairs: int) -> list["Groups"]:
        """Whole groups, of about that many pairs together."""
        starts = self._starts()
        cuts = starts[np.flatnonzero(np.diff(starts // pairs, prepend=0))]
        parts = zip(np.split(self.ids, cuts), np.split(self.firsts, cuts), strict=True)
        return [Groups(ids, firsts) for ids, firsts in parts if len(ids)]

    def _starts(self) -> NDArray[np.intp]:
        return np.flatnonzero(np.diff(self.firsts, prepend=0))

    def _where(self, chosen: NDArray[np.bool_]) -> "Groups":
        return Groups(self.ids[chosen], self.firsts[chosen])


def gather(keys: Keys, lane_of_pair: Ids, lanes: Sequence[Lane], precedents: Precedents | None) -> Groups:
    """`keys` and `lane_of_pair` are by id. A key of 0 puts a pair in no group."""
    ids = np.flatnonzero(keys).astype(np.int32)
    ids = ids[np.lexsort((keys[ids], lane_of_pair[ids]))]
    is_first = (np.diff(keys[ids], prepend=0) != 0) | (np.diff(lane_of_pair[ids], prepend=-1) != 0)
    leaders = ids[is_first]
    firsts = leaders[np.cumsum(is_first) - 1]
    if precedents:
        joining = _joining(leaders, keys, lane_of_pair, lanes, precedents)
        ids, firsts = np.concatenate([ids, joining.ids]), np.concatenate([firsts, joining.firsts])
    shared = np.bincount(firsts)[firsts] > 1
    ids, firsts = ids[shared], firsts[shared]
    # Lane by lane and in file order, so that a batch needs few checkers and reads neighbouring rows.
    order = np.lexsort((ids, firsts, lane_of_pair[firsts]))
    return Groups(ids[order], firsts[order])


def _joining(leaders: Ids, keys: Keys, lane_of_pair: Ids, lanes: Sequence[Lane], precedents: Precedents) -> Groups:
    follows = cache(lambda lane, theirs: lanes[lane].follows(precedents.lanes[theirs]))
    by_key = np.argsort(precedents.source_keys, kind="stable")
    their_keys, their_lanes = precedents.source_keys[by_key], precedents.lane_of_pair[by_key]
    starts, ends = np.searchsorted(their_keys, keys[leaders]), np.searchsorted(their_keys, keys[leaders], "right")
    met = np.flatnonzero(ends > starts)
    ids, firsts = [np.zeros(0, np.intp)], [np.zeros(0, np.intp)]
    for first, start, end in zip(leaders[met].tolist(), starts[met].tolist(), ends[met].tolist(), strict=True):
        lane = int(lane_of_pair[first])
        followed = by_key[start:end][[follows(lane, theirs) for theirs in their_lanes[start:end].tolist()]]
        ids.append(followed + precedents.first_id)
        firsts.append(np.full(len(followed), first))
    return Groups(np.concatenate(ids).astype(np.int32), np.concatenate(firsts).astype(np.int32))
