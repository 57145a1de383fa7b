"""The personal model: a small correction to the risk, learned from the units that she accepted and rejected."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tmclean_gui.classifier import meaning

Values = NDArray[np.float32]
Traits = Mapping[str, Values]
"""By name, one value for each pair. A name begins with its kind."""

RISK = "risk:"
FEWEST_OF_EACH = 3
"""With fewer good or bad examples than this, the order stays as it is."""
# How far each kind of trait is expected to move the log odds. They are small: a hundred decisions are little evidence.
_SPREADS = {"risk": 0.1, "meaning": 0.04, "topic": 0.05, "check": 1.5}
# A check that she has met less often than this gets a smaller spread: a decision or two on it may be chance.
_OFTEN = 20
_INTERCEPT_SPREAD = 3.0
_SUREST = 1e-5
_FURTHEST = 4
_NEWTON_STEPS = 25


def traits_of(
    pairs: Sequence[tuple[str, str]], risks: Values, checks: Sequence[set[str]], survey: meaning.MeaningSurvey
) -> Traits:
    """`checks` names the checks that found something in each pair."""
    traits = {RISK: log_odds(risks)}
    traits |= {f"meaning:{name}": values for name, values in meaning.judge(pairs, survey).features.items()}
    topics = sum(meaning.sentence_vectors([pair[side] for pair in pairs], survey, side) for side in (0, 1))
    traits |= {f"topic:{number}": values for number, values in enumerate(np.transpose(topics))}
    for check in set().union(*checks):
        traits[f"check:{check}"] = np.array([check in found for found in checks], np.float32)
    return traits


def log_odds(risks: Values) -> Values:
    bounded = np.clip(risks.astype(np.float64), _SUREST, 1 - _SUREST)
    odds: Values = np.log(bounded / (1 - bounded)).astype(np.float32)
    return odds


class PersonalModel(NamedTuple):
    """A logistic regression that starts from the risk, and leaves it only as far as her decisions demand."""

    names: Sequence[str]
    centres: Values
    scales: Values
    weights: NDArray[np.float64]

    @classmethod
    def fit(cls, examples: Traits, is_bad: NDArray[np.bool_]) -> "PersonalModel | None":
        if min(np.count_nonzero(is_bad), np.count_nonzero(~is_bad)) < FEWEST_OF_EACH:
            return None
        names = [name for name in examples if name.partition(":")[0] in _SPREADS]
        table = np.column_stack([examples[name] for name in names])
        is_yes_or_no = np.array([name.startswith("check:") for name in names])
        scales = np.where(is_yes_or_no, 1, table.std(axis=0) + 1e-3)
        model = cls(names, table.mean(axis=0), scales, np.zeros(len(names) + 1))
        acquaintance = np.where(is_yes_or_no, table.sum(axis=0).clip(1, _OFTEN) / _OFTEN, 1)
        spreads = np.append(acquaintance * [_SPREADS[name.partition(":")[0]] for name in names], _INTERCEPT_SPREAD)
        return model._replace(weights=_likeliest(model._inputs(examples), examples[RISK], is_bad, spreads**-2))

    def ranks(self, traits: Traits) -> Values:
        """The log odds that she would reject each pair."""
        ranks: Values = traits[RISK] + (self._inputs(traits) @ self.weights).astype(np.float32)
        return ranks

    def _inputs(self, traits: Traits) -> NDArray[np.float64]:
        absent = np.zeros_like(traits[RISK])
        table = np.column_stack([traits.get(name, absent) for name in self.names])
        standard = np.clip((table - self.centres) / self.scales, -_FURTHEST, _FURTHEST)
        return np.column_stack([standard, np.ones(len(table))])


def _likeliest(
    inputs: NDArray[np.float64], offsets: Values, is_bad: NDArray[np.bool_], penalties: NDArray[np.float64]
) -> NDArray[np.float64]:
    """Newton's method in short steps. Importing scikit-learn for this would cost 1.7 s and 60 MB of installer."""
    weights = np.zeros(len(penalties))
    for _ in range(_NEWTON_STEPS):
        chances = 0.5 + 0.5 * np.tanh((offsets + inputs @ weights) / 2)
        slope = inputs.T @ (chances - is_bad) + penalties * weights
        curvature = (inputs.T * (chances * (1 - chances))) @ inputs + np.diag(penalties)
        step = np.linalg.solve(curvature, slope)
        weights -= step / max(1, np.abs(step).max())
    return weights
