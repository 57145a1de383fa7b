"""Weighs LaBSE's features together with the fast model's evidence."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from tmclean_gui.bundled import MODELS
from tmclean_gui.classifier import meaning
from tmclean_gui.classifier.deep.features import Features, Norms, Values, pair_features
from tmclean_gui.classifier.deep.labse import Comparison

PATH = MODELS / "deep" / "combiner.npz"
# In standard deviations. A network's answer is worthless far from what it was trained on.
_FURTHEST_INPUT = 5
# A memory's usual cosine where LaBSE has no grasp of a language, and where it has a firm one.
_GRASP = (0.65, 0.86)
# With fewer of its pieces translated than this, a target is close to a copy.
_HARDLY_TRANSLATED = 0.25
# It clears good units more firmly than the fast model, so between these shares the odds can be raised more and more.
_DIRTINESS, _RAISED_ODDS = (0.06, 0.15), 1.4


@dataclass(frozen=True)
class Combiner:
    """A linear model, corrected by one hidden layer."""

    feature_names: NDArray[np.str_]
    means: Values
    deviations: Values
    direct_weights: Values
    hidden_weights: Values
    hidden_biases: Values
    last_weights: Values
    bias: Values

    def standardize(self, features: Features) -> NDArray[np.float64]:
        table = np.stack([features[name] for name in self.feature_names], axis=1, dtype=np.float64)
        return np.clip((table - self.means) / self.deviations, -_FURTHEST_INPUT, _FURTHEST_INPUT)

    def evidence(self, features: Features) -> Values:
        """On the fast model's scale: the log odds that each pair is bad, were its memory half bad."""
        fast = features["fast_evidence"]
        grasp = np.interp(features["cosine"] - features["relative_cosine"], _GRASP, (0, 1))
        both = fast + grasp * (self._log_odds(features) - fast)
        # Whether a copy should have been translated is another check's question.
        is_copy = features["translated"] < _HARDLY_TRANSLATED
        return np.asarray(np.where(is_copy, np.minimum(both, fast), both), np.float32)

    def _log_odds(self, features: Features) -> Values:
        inputs = self.standardize(features)
        hidden = np.maximum(inputs @ self.hidden_weights + self.hidden_biases, 0)
        return np.asarray(inputs @ self.direct_weights + hidden @ self.last_weights + self.bias, np.float32)


@cache
def combiner() -> Combiner:
    with np.load(PATH) as arrays:
        return Combiner(**arrays)


def all_features(comparisons: Sequence[Comparison], norms: Norms, fast: meaning.Judgement) -> Features:
    return pair_features(comparisons, norms) | {"fast_evidence": fast.evidence}


def evidence(comparisons: Sequence[Comparison], norms: Norms, fast: meaning.Judgement) -> Values:
    return combiner().evidence(all_features(comparisons, norms, fast))


def bad_share(deep_evidence: Values, fast_evidence: Values) -> float:
    """Of a whole language pair. The deep evidence is NaN where it is not known yet."""
    best_evidence = np.where(np.isnan(deep_evidence), fast_evidence, deep_evidence)
    share = max(map(meaning.estimate_bad_share, (best_evidence, fast_evidence)))
    odds = share / (1 - share) * float(np.interp(share, _DIRTINESS, (1, _RAISED_ODDS)))
    return odds / (1 + odds)
