"""Explains a doubt: which passages have no counterpart, and so what kind of fault it would be."""

from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise
from math import inf
from typing import NamedTuple

import numpy as np

from tmclean_gui.classifier.meaning.batch import log_length_ratio
from tmclean_gui.classifier.meaning.risk import MeaningSurvey
from tmclean_gui.classifier.meaning.word_links import Range, WordMatch, Words, words_of_pair

# A passage must lose more than its two ends cost. A stray word or two that the lexicon lacks stay under that.
_COST_IN_CLAUSE, _COST_AT_PUNCTUATION, _COST_AT_EDGE = 0.27, 0.12, 0.05
# Where no passage stands out, the costs are lowered to show the likeliest words.
_CAUTIONS = 1, 0.2
_LEAST_LENGTH_EXCESS = 0.1
# By how much a side's matches must outweigh its losses, as a share of both, for the fault to lie on the other side.
_LEAST_BALANCE = 0.22


class Fault(Enum):
    MISALIGNED = auto()
    OMISSION = auto()
    ADDITION = auto()


class Unmatched(NamedTuple):
    """The words of one side that have no counterpart."""

    passages: list[Range]
    words: int
    all_words: int


class Diagnosis(NamedTuple):
    fault: Fault
    source: Unmatched
    target: Unmatched


# Each of the meaning checks asks about the same pair in turn.
@lru_cache(maxsize=1)
def diagnose(source: str, target: str, survey: MeaningSurvey) -> Diagnosis:
    """What is wrong with the pair, supposing that something is."""
    here, there = words_of_pair(source, target)
    if not (here.spans and there.spans):
        return Diagnosis(Fault.MISALIGNED, _wholly_unmatched(here), _wholly_unmatched(there))
    source_losses, target_losses = _losses(WordMatch.of(here, there, survey), survey)
    for caution in _CAUTIONS:
        in_source = _unmatched(source, here.spans, source_losses, caution)
        in_target = _unmatched(target, there.spans, target_losses, caution)
        if in_source.words or in_target.words:
            break
    excess = log_length_ratio(len(source), len(target)) - survey.norms.length_ratio
    if excess >= _LEAST_LENGTH_EXCESS and in_target.words and _is_matched(in_source, source_losses):
        return Diagnosis(Fault.ADDITION, in_source, in_target)
    if excess <= -_LEAST_LENGTH_EXCESS and in_source.words and _is_matched(in_target, target_losses):
        return Diagnosis(Fault.OMISSION, in_source, in_target)
    return Diagnosis(Fault.MISALIGNED, in_source, in_target)


def _is_matched(unmatched: Unmatched, losses: list[float]) -> bool:
    return 2 * unmatched.words <= unmatched.all_words and -sum(losses) > _LEAST_BALANCE * sum(map(abs, losses))


def _wholly_unmatched(side: Words) -> Unmatched:
    return Unmatched([(side.spans[0][0], side.spans[-1][1])] if side.spans else [], len(side.spans), len(side.spans))


def _losses(match: WordMatch, survey: MeaningSurvey) -> list[list[float]]:
    """For each word of each side, how far it falls short of having a counterpart; negative where it has one."""
    wording = survey.norms.wording
    own = wording.learned_from.has(match.fingerprint)
    forward, backward = match.similarity.max(1), match.similarity.max(0)
    claims = 2 * forward - backward[match.similarity.argmax(1)], 2 * backward - forward[match.similarity.argmax(0)]
    return [
        np.add.reduceat(-expectations.of(words.rows, claimed, own).support(claimed), words.starts).tolist()
        for words, claimed, expectations in zip((match.source, match.target), claims, wording.expectations, strict=True)
    ]


def _unmatched(text: str, spans: list[Range], losses: list[float], caution: float) -> Unmatched:
    """Chooses the stretches of words with the greatest loss in all, at a cost for each start and each end of one."""
    gaps = (text[end:start] for (_, end), (start, _) in pairwise(spans))
    costs = [_COST_AT_EDGE, *(_COST_AT_PUNCTUATION if gap.strip(" -'’") else _COST_IN_CLAUSE for gap in gaps)]
    # The best scores of the words so far, with the last one outside a stretch or inside one.
    outside, inside = 0.0, -inf
    closed: tuple[Range, ...] = ()
    before, first = closed, 0
    for index, (loss, cost) in enumerate(zip([*losses, 0], [*costs, _COST_AT_EDGE], strict=True)):
        if inside - cost > outside:
            outside, closed = inside - cost, (*before, (first, index))
        elif outside - cost > inside:
            inside, before, first = outside - cost, closed, index
        inside += loss / caution
    passages = [(spans[start][0], spans[end - 1][1]) for start, end in closed]
    return Unmatched(passages, sum(end - start for start, end in closed), len(spans))
