"""How tokens behave on one side of a memory: how common each is, and how well it usually finds a match.

Both start from the token's habits in text at large, which is all that a small memory has to go on.
"""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tmclean_gui.classifier.meaning.alignment import Side
from tmclean_gui.classifier.meaning.lexicon import FOLDER, vectors
from tmclean_gui.classifier.meaning.tokens import ROW_MASK, Tokens, Values

_MOST_TOKENS = 7000
_FEWEST_UNITS = 3
# A token in this share of the units weighs half as much as a rare one.
_HALF_WEIGHT_SHARE = 0.08
# How much evidence the general habits count for.
_IMAGINED_UNITS, _IMAGINED_MATCHES = 100, 6
USUAL_SIMILARITY = 0.52
# How a claim usually stands to the general similarity, and what a rare piece claims by chance.
_USUAL_EXCESS, _USUAL_CHANCE = 0.03, 0.17
_LEAST_TELLING = 0.02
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
    rows, units = np.unique(tokens.once_a_text() & ROW_MASK, return_counts=True)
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


class Expected(NamedTuple):
    """For each token, the claim that it would make on a translation of its text, and on some other text."""

    in_translation: Values
    by_chance: Values

    @property
    def telling(self) -> Values:
        """A piece that matches anything, or that never matches, says nothing either way."""
        return np.maximum(self.in_translation - self.by_chance, _LEAST_TELLING)

    def support(self, claims: Values) -> Values:
        """In proportion to the log of how much likelier the claim is in a translation than by chance."""
        return self.telling * (claims - (self.in_translation + self.by_chance) / 2)


@dataclass(frozen=True)
class Expectations:
    """A term that the lexicon lacks matches badly in every unit, and so says nothing against any of them."""

    places: TokenTable  # in the arrays below, whose last value serves all other tokens
    counts: Values
    claims: Values  # their sum
    by_chance: Values
    above_general: float

    @classmethod
    def learn(cls, side: Side, learned_from: NDArray[np.bool_], mismatched: Side, trust: float) -> "Expectations":
        """`mismatched` was aligned with other units' texts. `trust` is low where there were few of those."""
        counted = learned_from[side.tokens.owners]
        rows, claims = side.tokens.rows[counted], side.claims[counted]
        counts = np.bincount(rows)
        # It is the rare pieces that depend on this.
        say = _IMAGINED_MATCHES / (counts[rows] - 1 + _IMAGINED_MATCHES)
        excess = say @ (claims - general_similarity(rows)) + _USUAL_EXCESS * _IMAGINED_UNITS
        above_general = float(excess / (say.sum() + _IMAGINED_UNITS))
        distinct = np.flatnonzero(counts).astype(np.int32)
        places = TokenTable(distinct, np.arange(len(distinct), dtype=np.float32), len(distinct))

        def totals(rows: NDArray[np.int32], values: Values | None = None) -> Values:
            sums = np.bincount(places.of(rows).astype(np.intp), values, len(distinct) + 1).astype(np.float32)
            sums[-1] = 0
            return sums

        rare = mismatched.weights**4
        of_rare = _USUAL_CHANCE + trust * (float(rare @ mismatched.claims / rare.sum()) - _USUAL_CHANCE)
        chance_rows = mismatched.tokens.rows
        by_chance = of_rare + trust * totals(chance_rows, mismatched.claims - of_rare) / (
            totals(chance_rows) + _IMAGINED_MATCHES
        )
        return cls(places, totals(rows), totals(rows, claims), by_chance, above_general)

    def of(self, rows: NDArray[np.int32], claims: Values, own: NDArray[np.bool_]) -> Expected:
        """A token of a unit that was learned from is marked `own`, and is left out of its own evidence."""
        places = self.places.of(rows).astype(np.intp)
        counts = self.counts[places]
        own = own & (counts > 0)
        general = general_similarity(rows) + self.above_general
        usual = (self.claims[places] - own * claims + _IMAGINED_MATCHES * general) / (counts - own + _IMAGINED_MATCHES)
        return Expected(usual, self.by_chance[places])
