"""Turns the evidence into the chance that a pair is wrong, given how dirty its memory is."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import ceil, log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tmclean_gui.classifier.meaning.batch import LONGEST_SIDE, Batch, Pair
from tmclean_gui.classifier.meaning.coverage import Features
from tmclean_gui.classifier.meaning.features import Norms, learn_norms, pair_features
from tmclean_gui.classifier.meaning.forest import forest
from tmclean_gui.classifier.meaning.networks import networks

SAMPLE_SIZE = 8000
REVIEW_RISK = 0.15
REMOVE_RISK = 0.998

# Bounds the survey's time, and the memory that long units take.
_CHARACTERS_AT_ONCE = 1_400_000
# From the share of bad units that is seen to the share that is assumed. A sample can't prove a memory spotless; where
# some faults are plain, more lie hidden; and past the last, good units would be flagged for the company they keep.
_ASSUMED_SHARES = {0.025: 0.025, 0.05: 0.11, 0.15: 0.17, 0.25: 0.2}
_IMAGINED_UNITS, _IMAGINED_SHARE = 50, 0.005
# The share decides the fate of doubtful units. A few blatant faults say little about those, and many doubts say a lot.
_MOST_TELLING, _SUSPICION = 1.5, 1.0
# Many doubts without plain faults among them mean a little-known language or a free style, not a dirty memory. Between
# these shares of plain faults, the doubts count more and more.
_PLAIN_FAULT, _PLAIN_SHARES = 2.5, (0.01, 0.03)
_ESTIMATION_ROUNDS = 60
_NETWORKS_SAY = 0.7
_MOST_AGAINST_A_COPY = -1
# Wrong labels in training make the judges too modest about blatant faults, so evidence past this counts for more.
_BLATANT, _BLATANT_BONUS = 3, 0.8


@dataclass(frozen=True, eq=False)
class MeaningSurvey:
    """What one language pair of a memory is like."""

    norms: Norms
    bad_share: float


class Judgement(NamedTuple):
    evidence: NDArray[np.float32]
    """For each pair, the log odds that it is bad, were its memory half bad."""
    features: dict[str, NDArray[np.float32]]
    """What the evidence rests on, with a value for each pair under each name."""


def survey(pairs: Sequence[Pair]) -> MeaningSurvey:
    """Studies an evenly spread sample of up to SAMPLE_SIZE pairs."""
    size = min(SAMPLE_SIZE, len(pairs), ceil(len(pairs) * _CHARACTERS_AT_ONCE / max(_characters(pairs), 1)))
    sample = [pairs[index * len(pairs) // size] for index in range(size)] or [("", "")]
    norms, features = learn_norms(Batch.of(sample))
    return MeaningSurvey(norms, estimate_bad_share(_evidence(features)))


@cache
def blank_survey() -> MeaningSurvey:
    """Stands in where no memory has been studied: it knows only text at large."""
    return survey([])


def risks(pairs: Sequence[Pair], survey: MeaningSurvey) -> NDArray[np.float32]:
    """For each pair, the chance that it is not a correct translation."""
    return chances(judge(pairs, survey).evidence, survey.bad_share)


def judge(pairs: Sequence[Pair], survey: MeaningSurvey) -> Judgement:
    evidence = np.zeros(len(pairs), np.float32)
    features = {str(name): np.zeros(len(pairs), np.float32) for name in networks().feature_names}
    step = _share_count(pairs)
    for first in range(min(step, len(pairs))):
        measured = pair_features(Batch.of(pairs[first::step]), survey.norms)
        evidence[first::step] = _evidence(measured)
        for name, values in features.items():
            values[first::step] = measured[name]
    return Judgement(evidence, features)


def estimate_bad_share(evidence: NDArray[np.float32]) -> float:
    """The share of bad units to assume: what the many doubts suggest, and no less than the faults that are plain."""
    seen = _self_consistent_share(np.minimum(evidence, _MOST_TELLING) + np.float32(_SUSPICION))
    suggested = float(np.interp(seen, list(_ASSUMED_SHARES), list(_ASSUMED_SHARES.values())))
    plain_share = np.count_nonzero(evidence > _PLAIN_FAULT) / (len(evidence) + _IMAGINED_UNITS)
    suggested = float(np.interp(plain_share, _PLAIN_SHARES, (min(_ASSUMED_SHARES.values()), suggested)))
    return min(max(suggested, _self_consistent_share(evidence)), max(_ASSUMED_SHARES.values()))


def _self_consistent_share(evidence: NDArray[np.float32]) -> float:
    """By expectation-maximization: the share that equals the mean of the chances that follow from it."""
    share = _IMAGINED_SHARE
    for _ in range(_ESTIMATION_ROUNDS):
        expected = float(chances(evidence, share).sum())
        share = (expected + _IMAGINED_SHARE * _IMAGINED_UNITS) / (len(evidence) + _IMAGINED_UNITS)
    return share


def chances(evidence: NDArray[np.float32], bad_share: float) -> NDArray[np.float32]:
    odds_against: NDArray[np.float32] = np.exp(-evidence - log(bad_share / (1 - bad_share)))
    return np.reciprocal(1 + odds_against)


def _share_count(pairs: Sequence[Pair]) -> int:
    """Into how many even shares the pairs must be dealt for each to be of a manageable size."""
    return max(1, ceil(_characters(pairs) / _CHARACTERS_AT_ONCE))


def _characters(pairs: Sequence[Pair]) -> int:
    return sum(min(len(source) + len(target), 2 * LONGEST_SIDE) for source, target in pairs)


def _evidence(features: Features) -> NDArray[np.float32]:
    """The log odds that a pair is bad, were its memory half bad."""
    # The networks rank better; the trees keep their head on units unlike any in training.
    evidence = _NETWORKS_SAY * networks().log_odds(features) + (1 - _NETWORKS_SAY) * forest().log_odds(features)
    evidence += _BLATANT_BONUS * np.maximum(evidence - _BLATANT, 0)
    # A copy means what its source means. Whether it should have been translated is another check's question.
    return np.where(features["identical"] == 1, np.minimum(evidence, _MOST_AGAINST_A_COPY), evidence).astype(np.float32)
