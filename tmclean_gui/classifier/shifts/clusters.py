"""Where a run may lie, going by the evidence against each unit alone."""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

# By how many units in a row: the evidence that they must add up to. One bad unit is never enough.
_SUSPICIOUS = {2: 7.0, 5: 7.0, 12: 10.0}
_LEAST_EVIDENCE, _MOST_EVIDENCE = -1.5, 4.5
# The units at the ends of a run may look sound, and so may a whole passage of a long one.
_MARGIN, _WIDEST_MARGIN, _MARGIN_SHARE = 10, 150, 0.1
# Pairing costs the square of the length, so a long cluster is cut up. Targets are still found this far across a cut.
_LONGEST_PART, _REACH = 1200, 300


class Window(NamedTuple):
    seen: range
    owned: range
    """The places that it speaks for. Windows may see the same place, but only one owns it."""


def windows(evidence: NDArray[np.float32]) -> Iterator[Window]:
    """`evidence` is in file order, and NaN for the units that were not judged."""
    for start, end in _clusters(np.nan_to_num(evidence).clip(_LEAST_EVIDENCE, _MOST_EVIDENCE)):
        cuts = np.linspace(start, end, ceil((end - start) / _LONGEST_PART) + 1).astype(int).tolist()
        for left, right in pairwise(cuts):
            yield Window(range(max(start, left - _REACH), min(end, right + _REACH)), range(left, right))


def _clusters(doubt: NDArray[np.float32]) -> list[list[int]]:
    totals = np.concatenate([[0], np.cumsum(doubt, dtype=np.float64)])
    suspects: list[NDArray[np.intp]] = [
        np.flatnonzero(totals[width:] - totals[:-width] >= least)[:, None] + np.array([0, width])
        for width, least in _SUSPICIOUS.items()
    ]
    cores = _merged(np.concatenate(suspects), len(doubt))
    margins = (_MARGIN_SHARE * np.diff(cores)).clip(_MARGIN, _WIDEST_MARGIN).astype(np.intp)
    clusters: list[list[int]] = _merged(cores + np.hstack([-margins, margins]), len(doubt)).tolist()
    return clusters


def _merged(spans: NDArray[np.intp], size: int) -> NDArray[np.intp]:
    """Each row is a start and an end."""
    opening, closing = (np.bincount(edge, minlength=size + 1) for edge in spans.clip(0, size).T)
    return np.flatnonzero(np.diff(np.cumsum(opening - closing) > 0, prepend=False)).reshape(-1, 2)
