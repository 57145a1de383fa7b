"""Finds each pair of an older file again in a newer one, by the surest sign first."""

from bisect import bisect_left
from collections import deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import fuzz

from tmclean_gui.maintenance.reports.changes.differences import Listed
from tmclean_gui.text.language import language_of
from tmclean_gui.text.segment import Segment
from tmclean_gui.workspace.decision import Outcome
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.fingerprint import key_of
from tmclean_gui.workspace.progress import Report

CHANGED, REMOVED, ADDED = "Changed", "Removed", "Added"
_LEAST_PERCENT_IN_PLACE, _LONGEST_COMPARED = 60, 2000


class _Sketch(NamedTuple):
    """As much of a pair as matching needs."""

    languages: int
    name: str
    source: int
    target: int
    letters: str
    """The source without its spaces and tags, which splitting and joining add and drop."""


_Left = dict[int, _Sketch]
"""The pairs of one file that have not been found in the other yet, in file order."""
_SIGNS: Sequence[Callable[[_Sketch], Hashable]] = (
    lambda one: one.name and (one.name, one.source),
    lambda one: one.source,
    lambda one: one.name,
    lambda one: one.target,
)


def compare(older: Document, newer: Document, report: Report) -> list[Listed]:
    """In the older file's order, and then what was added. The order of the units is no change."""
    partners = _identical(older.index.keys[1 : older.index.size + 1], newer.index.keys[1 : newer.index.size + 1])
    report("Comparing", 0.1)
    old = _sketches(older, np.flatnonzero(partners == 0)[1:])
    report("Comparing", 0.4)
    new = _sketches(newer, np.setdiff1d(np.arange(1, newer.index.size + 1), partners))
    report("Comparing", 0.7)
    # Only the key or the context of these differs.
    for before, after in list(_matching(old, new, lambda one: (one.source, one.target))):
        partners[before] = after
    listed = [Listed(Outcome.SPLIT, (whole,), parts) for whole, parts in _wholes_and_parts(old, new)]
    listed += [Listed(Outcome.JOINED, parts, (whole,)) for whole, parts in _wholes_and_parts(new, old)]
    listed += [Listed(CHANGED, (a,), (b,)) for sign in _SIGNS for a, b in _matching(old, new, sign)]
    for one in listed:
        partners[list(one.before)] = one.after[-1]
    listed += _in_the_same_place(old, new, partners)
    listed += [Listed(REMOVED, (at,)) for at in old]
    return sorted(listed, key=lambda one: one.before) + [Listed(ADDED, (), (at,)) for at in new]


def _identical(old: NDArray[np.int64], new: NDArray[np.int64]) -> NDArray[np.intp]:
    """By the older id, the newer id with the same content, or 0. The nth copy goes with the nth."""
    old_order, new_order = np.argsort(old, kind="stable"), np.argsort(new, kind="stable")
    old, new = old[old_order], new[new_order]
    places = np.searchsorted(new, old) + np.arange(len(old)) - np.searchsorted(old, old)
    found = places < np.searchsorted(new, old, side="right")
    partners = np.zeros(len(old) + 1, np.intp)
    partners[old_order[found] + 1] = new_order[places[found]] + 1
    return partners


def _sketches(document: Document, ids: NDArray[np.intp]) -> _Left:
    def key(segment: Segment) -> int:
        return key_of(segment.text, *(tag.markup for tag in segment.tags)) if segment.text else 0

    return {
        record.id: _Sketch(
            key_of(language_of(record.pair.source_lang).code, language_of(record.pair.target_lang).code),
            record.pair.details.key or record.pair.details.label,
            key(record.pair.source),
            key(record.pair.target),
            "".join(record.pair.source.plain.split()),
        )
        for record in document.store.stream(ids)
    }


def _matching(old: _Left, new: _Left, sign: Callable[[_Sketch], Hashable]) -> Iterator[tuple[int, int]]:
    """Takes out the pairs that share the sign."""
    waiting: dict[Hashable, deque[int]] = {}
    for at, one in new.items():
        if value := sign(one):
            waiting.setdefault((one.languages, value), deque()).append(at)
    for at, one in list(old.items()):
        if others := waiting.get((one.languages, sign(one))):
            del old[at], new[other := others.popleft()]
            yield at, other


def _wholes_and_parts(wholes: _Left, parts: _Left) -> Iterator[tuple[int, tuple[int, ...]]]:
    """Takes out each pair whose source is that of several pairs in a row of the other file."""
    waiting: dict[tuple[int, str], deque[int]] = {}
    for at, one in wholes.items():
        waiting.setdefault((one.languages, one.letters), deque()).append(at)
    known = sorted(waiting)
    row = sorted((one.languages, at, one.letters) for at, one in parts.items())
    start = 0
    while start < len(row):
        languages, text, found = row[start][0], "", None
        for end in range(start, len(row)):
            text += row[end][2]
            nearest = bisect_left(known, (languages, text))
            if row[end][0] != languages or not row[end][2] or nearest == len(known):
                break
            if known[nearest][0] != languages or not known[nearest][1].startswith(text):
                break
            if end > start and waiting.get((languages, text)):
                found = end, text
                break
        if found:
            ids = tuple(at for _, at, _ in row[start : found[0] + 1])
            del wholes[whole := waiting[languages, found[1]].popleft()]
            for at in ids:
                del parts[at]
            yield whole, ids
        start = (found[0] if found else start) + 1


def _in_the_same_place(old: _Left, new: _Left, partners: NDArray[np.intp]) -> Iterator[Listed]:
    """Takes out the pairs of which both sides changed: they follow the same pair, and their sources are alike."""
    found_before = np.maximum.accumulate(np.where(partners > 0, np.arange(len(partners)), 0))
    latest = 0
    for at, one in list(old.items()):
        place = int(partners[max(found_before[at], latest)]) + 1
        if (other := new.get(place)) and other.languages == one.languages:
            likeness = fuzz.ratio(one.letters[:_LONGEST_COMPARED], other.letters[:_LONGEST_COMPARED])
            if likeness >= _LEAST_PERCENT_IN_PLACE:
                del old[at], new[place]
                partners[latest := at] = place
                yield Listed(CHANGED, (at,), (place,))
