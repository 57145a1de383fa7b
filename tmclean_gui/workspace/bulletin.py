"""What the scan tells the window about a batch: a few arrays, however long the texts are."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tmclean_gui.checks.catalog import CHECKS
from tmclean_gui.checks.doubt import Found
from tmclean_gui.text.pair import Pair
from tmclean_gui.workspace.acceptance import Acceptance

CHECK_IDS = tuple(CHECKS)
CHECK_NUMBERS = {check: number for number, check in enumerate(CHECK_IDS)}
RELATED_WATCHED = 3
MARK = np.dtype(
    [
        ("pair", "i4"),
        ("check", "u1"),
        ("severity", "u1"),
        ("safe", "?"),
        ("lowest", "i1"),
        ("highest", "i1"),
        ("acceptance", "i8"),
        ("related", "i4", RELATED_WATCHED),
    ]
)
"""A finding without its words: enough to count, filter and sort by. It shows from the lowest to the highest
sensitivity."""

Ids = NDArray[np.int32]
Marks = NDArray[np.void]


class Bulletin(NamedTuple):
    ids: Ids
    """The pairs that it is about."""
    keys: NDArray[np.int64] | None = None
    """Their content keys, when they have just been read."""
    marks: Marks | None = None
    """All their findings, in place of any earlier ones, by rising pair id."""
    risks: NDArray[np.float32] | None = None


def ids_of(ids: Iterable[int]) -> Ids:
    return np.fromiter(ids, np.int32)


def distinct(ids: Ids) -> Ids:
    """In rising order. `unique` is many times slower."""
    ids = np.sort(ids)
    return ids.compress(np.diff(ids, prepend=np.int32(0)) != 0)


def marks_of(findings: Mapping[int, Found], pairs: Mapping[int, Pair]) -> Marks:
    return np.array(
        [
            (
                pair_id,
                CHECK_NUMBERS[finding.check],
                finding.severity,
                bool(finding.fix and finding.fix.safe),
                lowest,
                highest,
                Acceptance.of(pairs[pair_id], finding).key,
                # Padded with repeats; 0 is no pair's id, and is never rejected.
                ((finding.related or (0,)) * RELATED_WATCHED)[:RELATED_WATCHED],
            )
            for pair_id, found in sorted(findings.items())
            for finding, lowest, highest in sorted(found.with_sensitivities(), key=lambda one: one[0].check)
        ],
        MARK,
    )
