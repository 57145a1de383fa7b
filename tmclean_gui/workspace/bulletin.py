"""What the scan tells the window about a batch: a few arrays, however long the texts are."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tmclean_gui.checks.catalog import CHECKS
from tmclean_gui.checks.finding import Finding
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
        ("acceptance", "i8"),
        ("related", "i4", RELATED_WATCHED),
    ]
)
"""A finding without its words: enough to count, filter and sort by."""

Ids = NDArray[np.int32]
Marks = NDArray[np.void]


class Bulletin(NamedTuple):
    ids: Ids
    """The pairs that it is about."""
    keys: NDArray[np.int64] | None = None
    """Their content keys, when they have just been read."""
    marks: Marks | None = None
    """All their findings, in place of any earlier ones."""
    risks: NDArray[np.float32] | None = None


def ids_of(ids: Iterable[int]) -> Ids:
    return np.fromiter(ids, np.int32)


def marks_of(findings: Mapping[int, Sequence[Finding]], pairs: Mapping[int, Pair]) -> Marks:
    return np.array(
        [
            (
                pair_id,
                CHECK_NUMBERS[finding.check],
                finding.severity,
                bool(finding.fix and finding.fix.safe),
                Acceptance.of(pairs[pair_id], finding).key,
                # Padded with repeats; 0 is no pair's id, and is never rejected.
                ((finding.related or (0,)) * RELATED_WATCHED)[:RELATED_WATCHED],
            )
            for pair_id, found in findings.items()
            for finding in sorted(found, key=lambda finding: finding.check)
        ],
        MARK,
    )
