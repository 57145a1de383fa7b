"""How tokens behave on one side of a memory: how common each is, and how well it usually finds a match."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tmclean_gui.classifier.meaning.alignment import Side
from tmclean_gui.classifier.meaning.tokens import ROW_MASK, Tokens

_MOST_TOKENS = 8000
_FEWEST_UNITS = 3
# A token in this share of the units weighs half as much as a rare one.
_HALF_WEIGHT_SHARE = 0.08
# So that a word does not look common for being in three units of ten.
_IMAGINED_UNITS = 60
_USUAL_SIMILARITY = 0.55
_IMAGINED_MATCHES = 5


@dataclass(frozen=True)
class TokenTable:
    """A value for the common tokens, and one for all the rest."""

    rows: NDArray[np.int32]
    values: NDArray[np.float32]
    default: float

    def of(self, rows: NDArray[np.int32]) -> NDArray[np.float32]:
        # Filling a table for the whole lexicon is quicker than a binary search for each token of a batch.
        table = np.full(rows.max() + 1, self.default, np.float32)
        in_range = self.rows < len(table)
        table[self.rows[in_range]] = self.values[in_range]
        return table[rows]


def learn_weights(tokens: Tokens) -> TokenTable:
    """Rare tokens carry the meaning; articles and endings seldom have a counterpart."""
    once_a_unit = np.unique(tokens.owners * (ROW_MASK + 1) + tokens.rows) & ROW_MASK
    rows, units = np.unique(once_a_unit, return_counts=True)
    common = np.argsort(-units, kind="stable")[: min(_MOST_TOKENS, np.count_nonzero(units >= _FEWEST_UNITS))]
    shares = units[common] / (len(tokens.counts) + _IMAGINED_UNITS)
    return TokenTable(rows[common].astype(np.int32), (1 / (1 + shares / _HALF_WEIGHT_SHARE)).astype(np.float32), 1)


def learn_usual_similarity(side: Side, common_rows: NDArray[np.int32]) -> TokenTable:
    """A term that the lexicon lacks matches badly in every unit, and so says nothing against any of them."""
    rows = side.tokens.rows
    overall = (side.similarity.sum() + _USUAL_SIMILARITY * _IMAGINED_MATCHES) / (len(rows) + _IMAGINED_MATCHES)
    sums, counts = np.bincount(rows, side.similarity)[common_rows], np.bincount(rows)[common_rows]
    means = (sums + overall * _IMAGINED_MATCHES) / (counts + _IMAGINED_MATCHES)
    return TokenTable(common_rows, means.astype(np.float32), float(overall))
