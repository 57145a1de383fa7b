"""Measures how well one side of each pair is covered by the other."""

import numpy as np
from numpy.typing import NDArray

from tmclean_gui.classifier.meaning.alignment import Side
from tmclean_gui.classifier.meaning.habits import Expected
from tmclean_gui.classifier.meaning.tokens import CAPITALIZED, NUMBER, PAUSE, SENTENCE_END, WORD_START, Tokens, Values

Features = dict[str, Values]
# Most chance matches stay below this.
_WEAK_MATCH = 0.3


def side_features(side: Side, other: Side, expected: Expected) -> Features:
    tokens, weights, similarity = side.tokens, side.weights, side.similarity
    claim, usual = side.claims, expected.in_translation
    mass, counts = tokens.total(weights), tokens.counts.astype(np.float32)

    def mean(values: Values, among: Values) -> Values:
        # Where there is next to nothing to average, the result leans to the middle.
        return (tokens.total(among * values) + 0.005) / (tokens.total(among) + 0.01)

    indices = np.arange(len(weights))
    mutual = other.partners[side.partners] == indices
    identical: NDArray[np.bool_] = other.tokens.rows[side.partners] == tokens.rows
    place = tokens.relative_places
    drift = np.abs(place - other.tokens.relative_places[side.partners])
    starts_word = tokens.has(WORD_START)
    words = tokens.total(starts_word)
    whole_word = starts_word & np.append(starts_word[1:], True)
    numbers, capitalized = tokens.has(NUMBER), tokens.has(CAPITALIZED) & (indices != tokens.starts[tokens.owners])
    shortfall = np.maximum(usual - claim, 0) * weights
    return {
        "cover": mean(similarity, weights),
        "claim": mean(claim, weights),
        "mutual": tokens.total(weights * similarity * mutual) / mass,
        "weak": tokens.total(weights * (similarity < _WEAK_MATCH)) / mass,
        "surprise": mean(claim - usual, np.sqrt(weights)),
        "shortfall": tokens.total(shortfall) / mass,
        "translated_cover": mean(claim, weights * ~identical),
        "translated_surprise": mean(claim - usual, weights * usual * ~identical),
        "identical_lower_case": tokens.total(identical & whole_word & ~tokens.has(CAPITALIZED | NUMBER)),
        "identical": tokens.total(weights * identical) / mass,
        "drift": mean(drift, weights * similarity * mutual),
        "head_cover": mean(claim, weights * np.maximum(1 - 4 * place, 0)),
        "tail_cover": mean(claim, weights * np.maximum(4 * place - 3, 0)),
        "worst_third": _worst_third(tokens, claim, weights),
        "lost_numbers": tokens.total(numbers & ~identical),
        "kept_numbers": tokens.total(numbers & identical),
        "lost_names": tokens.total(capitalized * shortfall),
        "capitalized": np.divide(tokens.total(capitalized), counts),
        "mass": mass,
        "words": words,
        "pieces_per_word": counts / words,
        "learned": tokens.total(weights * side.learned) / mass,
        **_support_features(side, expected),
    }


def _support_features(side: Side, expected: Expected) -> Features:
    """Each piece counts for as much as it can tell a translation from another text in this memory."""
    tokens, telling, support = side.tokens, expected.telling, expected.support(side.claims)
    worth = telling**2
    all_worth, all_support = tokens.total(worth), tokens.total(support)
    gap = _widest_gap(tokens, -support)
    features: Features = {
        "worth": all_worth,
        "support": all_support,
        "mean_support": all_support / (all_worth + 0.02),
        "best_piece": np.maximum.reduceat(support, tokens.starts),
        "worst_piece": np.minimum.reduceat(support, tokens.starts),
        "unsupported": gap,
        "unsupported_share": gap / (all_worth + 0.02),
    }
    for name, flags in (("sentence", SENTENCE_END), ("clause", SENTENCE_END | PAUSE)):
        starts = np.flatnonzero(tokens.has(flags))
        means = np.add.reduceat(support, starts) / (np.add.reduceat(worth, starts) + 0.2)
        features[f"{name}_support"] = np.minimum.reduceat(means, starts.searchsorted(tokens.starts))
    return features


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
