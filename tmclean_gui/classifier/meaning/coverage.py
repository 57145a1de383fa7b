"""Measures how well one side of each pair is covered by the other."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from tmclean_gui.classifier.meaning.alignment import Side
from tmclean_gui.classifier.meaning.tokens import CAPITALIZED, NUMBER, WORD_START, Tokens

Values = NDArray[np.floating[Any]]
Features = dict[str, Values]
# Chance matches stay below the first; few but translations reach the second.
WEAK_MATCH, STRONG_MATCH = 0.3, 0.55


def side_features(side: Side, other: Side, usual_similarity: Values) -> Features:
    tokens, weights, similarity = side.tokens, side.weights, side.similarity
    mass, counts = tokens.total(weights), tokens.counts.astype(np.float32)

    def mean(values: Values, among: Values) -> Values:
        # Where there is next to nothing to average, the result leans to the middle.
        return (tokens.total(among * values) + 0.005) / (tokens.total(among) + 0.01)

    indices = np.arange(len(weights))
    # A token that shares its partner with a better match, or with a repeat of itself, may have none of its own.
    mutual = other.partners[side.partners] == indices
    claim = 2 * similarity - other.similarity[side.partners]
    identical: NDArray[np.bool_] = other.tokens.rows[side.partners] == tokens.rows
    steps = np.diff(side.partners, prepend=0)
    in_sequence = (np.abs(steps) <= 2) & (steps != 0) & (indices != tokens.starts[tokens.owners])
    place = tokens.relative_places
    drift = np.abs(place - other.tokens.relative_places[side.partners])
    starts_word = tokens.has(WORD_START)
    whole_word = starts_word & np.append(starts_word[1:], True)
    numbers, capitalized = tokens.has(NUMBER), tokens.has(CAPITALIZED) & (indices != tokens.starts[tokens.owners])
    shortfall = np.maximum(usual_similarity - claim, 0) * weights
    return {
        "cover": mean(similarity, weights),
        "claim": mean(claim, weights),
        "mutual": tokens.total(weights * similarity * mutual) / mass,
        "weak": tokens.total(weights * (similarity < WEAK_MATCH)) / mass,
        "strong": tokens.total(weights * (similarity > STRONG_MATCH)) / mass,
        "surprise": mean(similarity - usual_similarity, np.sqrt(weights)),
        "shortfall": tokens.total(shortfall) / mass,
        "whole_word_cover": mean(claim, weights * whole_word),
        "translated_cover": mean(claim, weights * ~identical),
        "translated_surprise": mean(claim - usual_similarity, weights * usual_similarity * ~identical),
        "identical_lower_case": tokens.total(identical & whole_word & ~tokens.has(CAPITALIZED | NUMBER)),
        "identical": tokens.total(weights * identical) / mass,
        "in_sequence": np.divide(tokens.total(in_sequence * similarity), counts),
        "drift": mean(drift, weights * similarity * mutual),
        "head_cover": mean(claim, weights * np.maximum(1 - 4 * place, 0)),
        "tail_cover": mean(claim, weights * np.maximum(4 * place - 3, 0)),
        "worst_third": _worst_third(tokens, claim, weights),
        "widest_gap": _widest_gap(tokens, (usual_similarity - claim - 0.15) * np.sqrt(weights)),
        "lost_whole_words": tokens.total(weights * whole_word * (claim < WEAK_MATCH)),
        "lost_numbers": tokens.total(numbers & ~identical),
        "kept_numbers": tokens.total(numbers & identical),
        "lost_names": tokens.total(capitalized * shortfall),
        "capitalized": np.divide(tokens.total(capitalized), counts),
        "mass": mass,
        **_word_features(side, claim, usual_similarity),
    }


def _word_features(side: Side, claim: Values, usual_similarity: Values) -> Features:
    tokens = side.tokens
    starts_word = tokens.has(WORD_START)
    starts = np.flatnonzero(starts_word)
    first_words = np.searchsorted(starts, tokens.starts)
    claims = word_scores(claim, starts)
    weights = np.maximum.reduceat(side.weights, starts)
    # It tells more when a word that the lexicon knows well goes unmatched.
    losses = np.maximum(word_scores(usual_similarity, starts) - claims, 0) * weights
    mass = np.add.reduceat(weights, first_words)
    words = tokens.total(starts_word)
    return {
        "word_claim": np.add.reduceat(weights * claims, first_words) / mass,
        "word_shortfall": np.add.reduceat(losses**2, first_words) / mass,
        "worst_shortfall": np.maximum.reduceat(losses, first_words),
        "lost_words": np.add.reduceat(weights * (claims < WEAK_MATCH), first_words),
        "pieces_per_word": tokens.counts.astype(np.float32) / words,
        "words": words,
    }


def word_scores(piece_scores: Values, word_starts: NDArray[np.intp]) -> Values:
    """Between the best piece and the mean: a stem may match where its ending doesn't, but so may a piece by chance."""
    sizes = np.add.reduceat(np.ones(piece_scores.shape[-1], np.float32), word_starts)
    means = np.add.reduceat(piece_scores, word_starts, axis=-1) / sizes
    return (np.maximum.reduceat(piece_scores, word_starts, axis=-1) + means) / 2


def _running_sums(values: Values) -> NDArray[np.int64]:
    """In thousandths, since rounding errors would carry over from one pair of the batch to the next."""
    return np.concatenate([[0], np.cumsum((values * 1000).astype(np.int64))])


def _worst_third(tokens: Tokens, values: Values, weights: Values) -> Values:
    """The lowest weighted mean of any stretch a third as long as the text."""
    widths = (tokens.counts + 2) // 3
    firsts = np.minimum(np.arange(len(values)), (tokens.starts + tokens.counts - widths)[tokens.owners])
    ends = firsts + widths[tokens.owners]
    sums, masses = _running_sums(values * weights), _running_sums(weights)
    means = (sums[ends] - sums[firsts]) / (masses[ends] - masses[firsts])
    return np.minimum.reduceat(means, tokens.starts).astype(np.float32)


def _widest_gap(tokens: Tokens, losses: Values) -> Values:
    """The greatest sum of any stretch of a text, which finds a dropped clause."""
    sums = _running_sums(losses)
    # Each text lies far below the one before it, so that the running minimum starts afresh.
    depths = tokens.owners * (1 << 32)
    gaps = sums[1:] - depths - np.minimum.accumulate(sums[:-1] - depths)
    return (np.maximum.reduceat(gaps, tokens.starts) / 1000).astype(np.float32)
