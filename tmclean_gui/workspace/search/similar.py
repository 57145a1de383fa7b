"""The good units whose source is closest to a given one's."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

import numpy as np
from rapidfuzz import fuzz

from tmclean_gui.checks.finding import Verdict
from tmclean_gui.text.pair import Pair
from tmclean_gui.workspace.bulletin import Ids, ids_of
from tmclean_gui.workspace.decision import Decision
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.entry import Entry
from tmclean_gui.workspace.progress import Report, Work
from tmclean_gui.workspace.search.block import Block, Mask
from tmclean_gui.workspace.search.digest import MOST_IN_A_THREAD, Digest
from tmclean_gui.workspace.search.searchable import folded, searchable
from tmclean_gui.workspace.search.signatures import likeness, signatures_of
from tmclean_gui.workspace.store import Store

LEAST_PERCENT = 60
_CANDIDATES, _COMPARED_CHARACTERS = 200, 2000


class Similar(NamedTuple):
    id: int
    percent: int
    """100 only for the very same text."""
    pair: Pair
    """As it stands after her edits."""


def similar(document: Document, entry: Entry, most: int) -> Work[list[Similar]]:
    """Best first, from the entry's own lane. The work is meant for a thread.

    It finds nothing until the document is read, nor in a large one until its digest is built.
    """
    if not document.is_read:
        return lambda _: []
    is_good = document.index.verdicts[: document.index.size + 1] == Verdict.KEEP.value
    return partial(_similar, Digest.of(document), entry, is_good, document.history.decisions, most)


def _similar(
    digest: Digest, entry: Entry, is_good: Mask, decisions: Mapping[int, Decision], most: int, report: Report
) -> list[Similar]:
    if digest.size <= MOST_IN_A_THREAD:
        digest.build(report)
    elif not digest.is_built:
        return []
    wanted = searchable(entry.pair.source.text)
    is_candidate = is_good & (digest.column("lane") == entry.record.lane)
    is_candidate[[0, entry.id]] = False
    ids = _candidates(digest, wanted, is_candidate, report)
    with Store(digest.cache) as store:
        records = store.records(ids)
    seen, found = {(entry.pair.source.text, entry.pair.target.text)}, []
    for record in records:
        decision = decisions.get(record.id) or Decision()
        pair = decision.applied_to(record.pair)
        texts = pair.source.text, pair.target.text
        if texts not in seen and pair.target.plain.strip() and not decision.change.rejection:
            seen.add(texts)
            found.append(Similar(record.id, _percent(wanted, searchable(pair.source.text)), pair))
    return sorted((one for one in found if one.percent >= LEAST_PERCENT), key=lambda one: -one.percent)[:most]


def _candidates(digest: Digest, source: str, is_candidate: Mask, report: Report) -> Ids:
    (signature,) = signatures_of(Block.of(ids_of([0]), [source], is_folded=True))
    parts = [np.zeros(1, np.float32)]
    for signatures in digest.signatures():
        report("Looking for similar units", 0)
        parts.append(likeness(signatures, signature))
    ids = np.flatnonzero(is_candidate)
    if len(ids) > _CANDIDATES:
        ids = ids[np.argpartition(-np.concatenate(parts)[ids], _CANDIDATES)[:_CANDIDATES]]
    return ids.astype(np.int32)


def _percent(one: str, other: str) -> int:
    if one == other:
        return 100 if one.strip() else 0
    return min(99, int(fuzz.ratio(folded(one[:_COMPARED_CHARACTERS]), folded(other[:_COMPARED_CHARACTERS]))))
