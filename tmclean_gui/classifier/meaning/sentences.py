"""One vector for a whole text, close to those of its translations and paraphrases."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from tmclean_gui.classifier.meaning.batch import LONGEST_SIDE
from tmclean_gui.classifier.meaning.lexicon import vectors
from tmclean_gui.classifier.meaning.risk import MeaningSurvey, blank_survey
from tmclean_gui.classifier.meaning.tokens import tokenize

_TEXTS_AT_ONCE = 500


def sentence_vectors(texts: Sequence[str], survey: MeaningSurvey | None = None, side: int = 0) -> NDArray[np.float32]:
    """Of unit length, or zero for a text without words. Rare words of the `side` (0 source, 1 target) weigh most."""
    rarity = (survey or blank_survey()).norms.wording.rarities[side]
    sums = np.zeros((len(texts), vectors().shape[1]), np.float32)
    for start in range(0, len(texts), _TEXTS_AT_ONCE):
        tokens = tokenize([text[:LONGEST_SIDE] for text in texts[start : start + _TEXTS_AT_ONCE]])
        weights = rarity.weights(tokens.rows)
        # Texts of one length make a rectangle, which a matrix product sums far quicker than `reduceat` would.
        for count in np.unique(tokens.counts):
            alike = np.flatnonzero(tokens.counts == count)
            places = tokens.starts[alike, None] + np.arange(count)
            sums[start + alike] = (weights[places][:, None] @ vectors()[tokens.rows[places]].astype(np.float32))[:, 0]
    sums /= np.maximum(np.linalg.norm(sums, axis=1, keepdims=True), 1e-6)
    return sums
