"""Explains a doubt: which words have no counterpart on the other side."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tmclean_gui.classifier.meaning.coverage import word_scores
from tmclean_gui.classifier.meaning.habits import UsualSimilarity
from tmclean_gui.classifier.meaning.lexicon import VECTOR_LENGTH, vectors
from tmclean_gui.classifier.meaning.risk import MeaningSurvey
from tmclean_gui.classifier.meaning.tokens import words

_COUNTERPART_SIMILARITY = 0.4
_ROWS_AT_ONCE = 512


class WordMatches(NamedTuple):
    words: int
    unmatched: list[tuple[int, int]]  # ranges of code points


def unmatched_words(source: str, target: str, survey: MeaningSurvey) -> tuple[WordMatches, WordMatches]:
    """The source's matches, then the target's."""
    source_words, target_words = _Words(source), _Words(target)
    source_usual, target_usual = survey.norms.similarities
    return source_words.match(target_words, source_usual), target_words.match(source_words, target_usual)


class _Words:
    def __init__(self, text: str) -> None:
        found = list(words(text))
        self.spans = [span for span, _ in found]
        self.sizes = np.array([len(rows) for _, rows in found], np.intp)
        self.rows = np.array([row for _, rows in found for row in rows], np.int32)

    def match(self, other: "_Words", usual: UsualSimilarity) -> WordMatches:
        if not self.spans or not other.spans:
            return WordMatches(len(self.spans), self.spans)
        similarity = _best_similarity(self.rows, other.rows)
        starts = np.cumsum(self.sizes) - self.sizes
        lost = word_scores(similarity, starts) < _COUNTERPART_SIMILARITY
        # A word that never has a counterpart, such as an article, is missed only along with a neighbour.
        expected = word_scores(usual.of(self.rows), starts) >= _COUNTERPART_SIMILARITY
        missed = np.pad(lost & expected, 1)
        unmatched = lost & (missed[:-2] | missed[1:-1] | missed[2:])
        return WordMatches(len(self.spans), [self.spans[index] for index in np.flatnonzero(unmatched)])


def _best_similarity(rows: NDArray[np.int32], other_rows: NDArray[np.int32]) -> NDArray[np.float32]:
    """Takes each distinct row once and a block at a time, so that even the longest segment is matched whole."""
    distinct, places = np.unique(rows, return_inverse=True)
    others = vectors()[np.unique(other_rows)].astype(np.float32).T
    best = [
        (vectors()[distinct[start : start + _ROWS_AT_ONCE]].astype(np.float32) @ others).max(1)
        for start in range(0, len(distinct), _ROWS_AT_ONCE)
    ]
    similarity: NDArray[np.float32] = np.concatenate(best)[places] / VECTOR_LENGTH**2
    return similarity
