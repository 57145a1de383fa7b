"""How tokens behave on one side of a memory: how common each is, and how well it usually finds a match.

Both start from the token's habits in text at large, which is all that a small memory has to go on.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from tmclean_gui.classifier.meaning.alignment import Side
from tmclean_gui.classifier.meaning.lexicon import FOLDER, vectors
from tmclean_gui.classifier.meaning.tokens import ROW_MASK, Tokens

_MOST_TOKENS = 7000
_FEWEST_UNITS = 3
# A token in this share of the units weighs half as much as a rare one.
_HALF_WEIGHT_SHARE = 0.08
# How much evidence the general habits count for.
_IMAGINED_UNITS, _IMAGINED_MATCHES = 100, 6
USUAL_SIMILARITY = 0.52
# For more tokens than this, filling a table of all rows is quicker than a binary search for each.
_MOST_SEARCHES = 3000


@dataclass(frozen=True)
class TokenTable:
    """A value for the common tokens, and one for all the rest."""

    rows: NDArray[np.int32]  # rising
    values: NDArray[np.float32]
    default: float = 0

    def for_all_rows(self) -> NDArray[np.float32]:
        table = np.full(len(vectors()), self.default, np.float32)
        table[self.rows] = self.values
        return table

    def of(self, rows: NDArray[np.int32]) -> NDArray[np.float32]:
        if len(rows) > _MOST_SEARCHES:
            return self.for_all_rows()[rows]
        if not len(self.rows):
            return np.full(len(rows), self.default, np.float32)
        places = self.rows[:-1].searchsorted(rows)
        return np.where(self.rows[places] == rows, self.values[places], np.float32(self.default))


@cache
def _general_habits() -> dict[str, NDArray[np.float32]]:
    with np.load(FOLDER / "habits.npz") as arrays:
        return {
            "shares": TokenTable(arrays["rows"], arrays["shares"]).for_all_rows(),
            "similarities": TokenTable(arrays["rows"], arrays["similarities"], USUAL_SIMILARITY).for_all_rows(),
        }


def general_similarity(rows: NDArray[np.int32]) -> NDArray[np.float32]:
    return _general_habits()["similarities"][rows]


def units_per_token(tokens: Tokens) -> tuple[NDArray[np.int32], NDArray[np.intp]]:
    """The distinct rows, and how many texts have each."""
    once_a_unit = np.unique(tokens.owners.astype(np.int64) * (ROW_MASK + 1) + tokens.rows) & ROW_MASK
    rows, units = np.unique(once_a_unit, return_counts=True)
    return rows.astype(np.int32), units


@dataclass(frozen=True)
class Rarity:
    units: TokenTable
    all_units: int

    @classmethod
    def learn(cls, tokens: Tokens) -> "Rarity":
        rows, units = units_per_token(tokens)
        common = np.argsort(-units, kind="stable")[: min(_MOST_TOKENS, np.count_nonzero(units >= _FEWEST_UNITS))]
        common.sort()
        return cls(TokenTable(rows[common], units[common].astype(np.float32)), len(tokens.counts))

    def weights(self, rows: NDArray[np.int32]) -> NDArray[np.float32]:
        """Rare tokens carry the meaning; articles and endings seldom have a counterpart."""
        units = self.units.of(rows) + _general_habits()["shares"][rows] * _IMAGINED_UNITS
        half_weight_units = np.float32((self.all_units + _IMAGINED_UNITS) * _HALF_WEIGHT_SHARE)
        return np.asarray(half_weight_units / (half_weight_units + units), np.float32)


@dataclass(frozen=True)
class UsualSimilarity:
    """A term that the lexicon lacks matches badly in every unit, and so says nothing against any of them."""

    above_general: TokenTable

    @classmethod
    def learn(cls, side: Side, rarity: Rarity) -> "UsualSimilarity":
        rows, common = side.tokens.rows, rarity.units.rows
        excess = side.similarity - general_similarity(rows)
        overall = float(excess.sum()) / (len(rows) + _IMAGINED_UNITS)
        sums, counts = np.bincount(rows, excess)[common], np.bincount(rows)[common]
        means = (sums + overall * _IMAGINED_MATCHES) / (counts + _IMAGINED_MATCHES)
        return cls(TokenTable(common, means.astype(np.float32), overall))

    def of(self, rows: NDArray[np.int32]) -> NDArray[np.float32]:
        return general_similarity(rows) + self.above_general.of(rows)
