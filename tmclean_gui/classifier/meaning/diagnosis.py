"""Explains a doubt: which passages have no counterpart, and so what kind of fault it would be."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tmclean_gui.classifier.meaning.batch import log_length_ratio
from tmclean_gui.classifier.meaning.coverage import Values, word_scores
from tmclean_gui.classifier.meaning.risk import MeaningSurvey
from tmclean_gui.classifier.meaning.word_links import Range, WordMatch, Words

# A word counts as lost below this share of its usual similarity.
_LOST_BELOW = 0.66
# What a passage must lose to be shown. A stray word or two that the lexicon lacks stay under it.
_PASSAGE_COST = 0.3
_LEAST_LENGTH_EXCESS = 0.1
_MOST_LOST_OF_THE_SHORTER = 0.4
_LEAST_IMBALANCE = 0.12


class Fault(Enum):
    MISALIGNED = auto()
    OMISSION = auto()
    ADDITION = auto()


class Unmatched(NamedTuple):
    """The words of one side that have no counterpart."""

    passages: list[Range]
    words: int
    all_words: int

    @property
    def share(self) -> float:
        return self.words / self.all_words if self.all_words else 1


class Diagnosis(NamedTuple):
    fault: Fault
    source: Unmatched
    target: Unmatched


# Each of the meaning checks asks about the same pair in turn.
@lru_cache(maxsize=1)
def diagnose(source: str, target: str, survey: MeaningSurvey) -> Diagnosis:
    """What is wrong with the pair, supposing that something is."""
    match = WordMatch.of(source, target, survey)
    if not match.similarity.size:
        return Diagnosis(Fault.MISALIGNED, _wholly_unmatched(match.source), _wholly_unmatched(match.target))
    in_source = _unmatched(match.source.spans, _losses(match.source, match.similarity, survey, 0))
    in_target = _unmatched(match.target.spans, _losses(match.target, match.similarity.T, survey, 1))
    excess = log_length_ratio(len(source), len(target)) - survey.norms.length_ratio
    longer, shorter = (in_target, in_source) if excess > 0 else (in_source, in_target)
    is_partial = (
        abs(excess) >= _LEAST_LENGTH_EXCESS
        and shorter.share <= _MOST_LOST_OF_THE_SHORTER
        and longer.share - shorter.share >= _LEAST_IMBALANCE
    )
    fault = Fault.MISALIGNED if not is_partial else Fault.ADDITION if excess > 0 else Fault.OMISSION
    return Diagnosis(fault, in_source, in_target)


def _wholly_unmatched(side: Words) -> Unmatched:
    return Unmatched([(side.spans[0][0], side.spans[-1][1])] if side.spans else [], len(side.spans), len(side.spans))


def _losses(words: Words, similarity: Values, survey: MeaningSurvey, side: int) -> list[float]:
    """For each word, how far it falls short of having a counterpart; negative where it has one."""
    # A piece whose best match has a better one may have none of its own.
    claims = 2 * similarity.max(1) - similarity.max(0)[similarity.argmax(1)]
    usual = survey.norms.similarities[side].of(words.rows)
    weights = np.maximum.reduceat(survey.norms.rarities[side].weights(words.rows), words.starts)
    losses: list[float] = (-word_scores(claims - _LOST_BELOW * usual, words.starts) * weights).tolist()
    return losses


def _unmatched(spans: list[Range], losses: list[float]) -> Unmatched:
    """Chooses the stretches of words with the greatest loss in all, at a cost for each stretch."""
    outside, inside = 0.0, float("-inf")
    closed: tuple[Range, ...] = ()
    before, first = closed, 0
    for index, loss in enumerate([*losses, 0]):
        if inside > outside:
            outside, closed = inside, (*before, (first, index))
        # Nothing needs to set off a passage from the start or the end of its text, so it costs less there.
        opened = outside - _PASSAGE_COST * (1 if index else 0.6)
        if opened >= inside:
            inside, before, first = opened, closed, index
        inside += loss + (0.4 * _PASSAGE_COST if index == len(losses) - 1 else 0)
    passages = [(spans[start][0], spans[end - 1][1]) for start, end in closed]
    return Unmatched(passages, sum(end - start for start, end in closed), len(spans))
