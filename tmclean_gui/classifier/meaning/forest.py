"""Boosted decision trees, stored as arrays and evaluated in NumPy."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from tmclean_gui.classifier.meaning.coverage import Features
from tmclean_gui.classifier.meaning.lexicon import FOLDER

# Small enough for the processor's cache.
_PAIRS_AT_ONCE = 128


@dataclass(frozen=True)
class Forest:
    """Full binary trees of one depth, a row each. Node 1 is the root, and node n has the children 2n and 2n + 1."""

    feature_names: NDArray[np.str_]
    features: NDArray[np.int32]
    thresholds: NDArray[np.float32]
    leaves: NDArray[np.float32]

    def log_odds(self, features: Features) -> NDArray[np.float32]:
        table = np.stack([features[name] for name in self.feature_names], axis=1, dtype=np.float32)
        return np.concatenate(
            [self._descend(table[start : start + _PAIRS_AT_ONCE]) for start in range(0, len(table), _PAIRS_AT_ONCE)]
        )

    def _descend(self, table: NDArray[np.float32]) -> NDArray[np.float32]:
        trees, width = self.leaves.shape
        tree_starts = np.arange(trees) * width
        pair_starts = np.arange(len(table))[:, None] * table.shape[1]
        nodes = 2 + (table[:, self.features[:, 1]] > self.thresholds[:, 1])
        for _ in range(width.bit_length() - 2):
            places = nodes + tree_starts
            goes_right = table.take(self.features.take(places) + pair_starts) > self.thresholds.take(places)
            nodes += nodes
            nodes += goes_right
        sums: NDArray[np.float32] = self.leaves.take(nodes + (tree_starts - width)).sum(1)
        return sums


@cache
def forest() -> Forest:
    with np.load(FOLDER / "forest.npz") as arrays:
        return Forest(**arrays)
