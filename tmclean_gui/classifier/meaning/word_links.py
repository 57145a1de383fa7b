"""Matches the words of a single pair, and keeps their places in the text."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tmclean_gui.classifier.meaning.alignment import DISTANCE_COST
from tmclean_gui.classifier.meaning.batch import Fingerprints, comparable, pair_fingerprints, text_fingerprints
from tmclean_gui.classifier.meaning.lexicon import VECTOR_LENGTH, vectors
from tmclean_gui.classifier.meaning.risk import MeaningSurvey, blank_survey
from tmclean_gui.classifier.meaning.tokens import ROW_MASK, Values, words

Range = tuple[int, int]  # of code points
# Matching costs the square of the length.
LONGEST_MATCHED = 5000
_LEAST_MUTUAL_LINK, _LEAST_ONE_WAY_LINK = 0.36, 0.5
# A word that shares its counterpart, as the parts of a compound do, must match it nearly as well as the best one does.
_SHARED_LINK = 0.7
_WHOLE_TEXT = np.zeros(1, np.intp)


class Words(NamedTuple):
    spans: list[Range]
    rows: NDArray[np.int32]
    starts: NDArray[np.intp]  # for each word, its first place among the rows

    @classmethod
    def of(cls, text: str) -> "Words":
        spans, tokens, starts = [], list[int](), []
        for span, word_tokens in words(text):
            spans.append(span)
            starts.append(len(tokens))
            tokens += word_tokens
        return cls(spans, np.array(tokens, np.int32) & ROW_MASK, np.array(starts, np.intp))


@dataclass(frozen=True)
class WordMatch:
    source: Words
    target: Words
    similarity: Values  # of each piece of the source to each of the target
    fingerprint: Fingerprints

    @classmethod
    def of(cls, source: Words, target: Words, survey: MeaningSurvey) -> "WordMatch":
        """Each side must have a word."""
        source_vectors, target_vectors = (vectors().take(side.rows, 0).astype(np.float32) for side in (source, target))
        similarity = source_vectors @ target_vectors.T / VECTOR_LENGTH**2
        fingerprint = pair_fingerprints(*(text_fingerprints(side.rows, _WHOLE_TEXT) for side in (source, target)))
        translations = survey.norms.wording.translations
        links = translations.in_pair(source.rows, target.rows, translations.learned_from.has(fingerprint))
        similarity[links.sources, links.targets] = links.similarity
        similarity -= np.abs(_offsets(source)[:, None] - _offsets(target))
        return cls(source, target, similarity, fingerprint)


def words_of_pair(source: str, target: str) -> tuple[Words, Words]:
    source, target = comparable(source, target, LONGEST_MATCHED)
    return Words.of(source), Words.of(target)


def counterparts(source: str, target: str, survey: MeaningSurvey | None = None) -> list[tuple[Range, Range]]:
    """The words that translate each other, in the source's order. A word may have several counterparts, or none."""
    here, there = words_of_pair(source, target)
    if not (here.spans and there.spans):
        return []
    similarity = WordMatch.of(here, there, survey or blank_survey()).similarity
    forward = _word_scores(np.maximum.reduceat(similarity, there.starts, axis=1).T, here.starts).T
    backward = _word_scores(np.maximum.reduceat(similarity, here.starts), there.starts)
    scores = np.maximum(forward, backward)
    of_source, of_target = scores.max(1, keepdims=True), scores.max(0, keepdims=True)
    mutual = (scores == of_source) & (scores == of_target) & (scores >= _LEAST_MUTUAL_LINK)
    shared = (scores == np.minimum(of_source, of_target)) & (scores >= _SHARED_LINK * np.maximum(of_source, of_target))
    links = np.argwhere(mutual | (shared & (scores >= _LEAST_ONE_WAY_LINK)))
    return [(here.spans[row], there.spans[column]) for row, column in links.tolist()]


def _word_scores(piece_scores: Values, word_starts: NDArray[np.intp]) -> Values:
    """Between the best piece and the mean: a stem may match where its ending doesn't, but so may a piece by chance."""
    sizes = np.add.reduceat(np.ones(piece_scores.shape[-1], np.float32), word_starts)
    means = np.add.reduceat(piece_scores, word_starts, axis=-1) / sizes
    return (np.maximum.reduceat(piece_scores, word_starts, axis=-1) + means) / 2


def _offsets(side: Words) -> Values:
    return np.arange(0.5, len(side.rows), dtype=np.float32) * (DISTANCE_COST / VECTOR_LENGTH**2 / len(side.rows))
