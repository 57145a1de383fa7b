"""Matches the words of a single pair, and keeps their places in the text."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tmclean_gui.classifier.meaning.alignment import DISTANCE_COST
from tmclean_gui.classifier.meaning.batch import opening
from tmclean_gui.classifier.meaning.coverage import Values, word_scores
from tmclean_gui.classifier.meaning.lexicon import VECTOR_LENGTH, vectors
from tmclean_gui.classifier.meaning.risk import MeaningSurvey, blank_survey
from tmclean_gui.classifier.meaning.tokens import words

Range = tuple[int, int]  # of code points
# Matching costs the square of the length.
LONGEST_MATCHED = 5000
_LEAST_MUTUAL_LINK, _LEAST_ONE_WAY_LINK = 0.33, 0.5
# A word that shares its counterpart, as the parts of a compound do, must match it nearly as well as the best one does.
_SHARED_LINK = 0.7


class Words(NamedTuple):
    spans: list[Range]
    rows: NDArray[np.int32]
    starts: NDArray[np.intp]  # for each word, its first place among the rows

    @classmethod
    def of(cls, text: str) -> "Words":
        spans, rows, starts = [], list[int](), []
        for span, word_rows in words(text):
            spans.append(span)
            starts.append(len(rows))
            rows += word_rows
        return cls(spans, np.array(rows, np.int32), np.array(starts, np.intp))


@dataclass(frozen=True)
class WordMatch:
    source: Words
    target: Words
    similarity: Values  # of each piece of the source to each of the target

    @classmethod
    def of(cls, source_text: str, target_text: str, survey: MeaningSurvey) -> "WordMatch":
        source, target = map(Words.of, opening(source_text, target_text, LONGEST_MATCHED))
        source_vectors, target_vectors = (vectors()[side.rows].astype(np.float32) for side in (source, target))
        products = source_vectors @ target_vectors.T
        products -= np.abs(_offsets(source)[:, None] - _offsets(target))
        return cls(source, target, products / VECTOR_LENGTH**2)


def counterparts(source: str, target: str, survey: MeaningSurvey | None = None) -> list[tuple[Range, Range]]:
    """The words that translate each other, in the source's order. A word may have several counterparts, or none."""
    match = WordMatch.of(source, target, survey or blank_survey())
    if not match.similarity.size:
        return []
    forward = word_scores(np.maximum.reduceat(match.similarity, match.target.starts, axis=1).T, match.source.starts).T
    backward = word_scores(np.maximum.reduceat(match.similarity, match.source.starts), match.target.starts)
    scores = np.maximum(forward, backward)
    of_source, of_target = scores.max(1, keepdims=True), scores.max(0, keepdims=True)
    mutual = (scores == of_source) & (scores == of_target) & (scores >= _LEAST_MUTUAL_LINK)
    shared = (scores == np.minimum(of_source, of_target)) & (scores >= _SHARED_LINK * np.maximum(of_source, of_target))
    links = np.argwhere(mutual | (shared & (scores >= _LEAST_ONE_WAY_LINK)))
    return [(match.source.spans[row], match.target.spans[column]) for row, column in links.tolist()]


def _offsets(side: Words) -> Values:
    return np.arange(0.5, len(side.rows), dtype=np.float32) * (DISTANCE_COST / max(len(side.rows), 1))
