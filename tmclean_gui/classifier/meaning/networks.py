"""A few small neural networks, stored as arrays and evaluated in NumPy."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from tmclean_gui.classifier.meaning.coverage import Features
from tmclean_gui.classifier.meaning.lexicon import FOLDER
from tmclean_gui.classifier.meaning.tokens import Values

# In standard deviations. A network's answer is worthless far from what it was trained on.
_FURTHEST_INPUT = 5


def compress(table: Values) -> Values:
    """Brings counts to the scale of shares."""
    return np.copysign(np.log1p(np.abs(table)), table)


def standardize(table: Values, means: Values, deviations: Values) -> Values:
    return np.clip((compress(table) - means) / deviations, -_FURTHEST_INPUT, _FURTHEST_INPUT)


@dataclass(frozen=True)
class Networks:
    """Networks with two hidden layers, stacked along the first axis of each weight and bias."""

    feature_names: NDArray[np.str_]
    means: Values
    deviations: Values
    first_weights: Values
    first_biases: Values
    second_weights: Values
    second_biases: Values
    last_weights: Values
    last_biases: Values

    def log_odds(self, features: Features) -> NDArray[np.float32]:
        # In single precision, how a matrix product rounds would show, and that depends on the size of the batch.
        table = np.stack([features[name] for name in self.feature_names], axis=1, dtype=np.float64)
        hidden = np.maximum(standardize(table, self.means, self.deviations) @ self.first_weights + self.first_biases, 0)
        hidden = np.maximum(hidden @ self.second_weights + self.second_biases, 0)
        return np.asarray((hidden @ self.last_weights + self.last_biases).mean(0)[:, 0], np.float32)


@cache
def networks() -> Networks:
    with np.load(FOLDER / "networks.npz") as arrays:
        return Networks(**arrays)
