"""How alike in meaning two words are, in any languages, by the meaning model's word vectors."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from tmclean_gui.classifier.meaning.lexicon import split_word, vectors


def likeness(word: str, other: str) -> float:
    return float(_vector(word) @ _vector(other))


def likenesses(words: Iterable[str], others: Iterable[str]) -> NDArray[np.float32]:
    """A row for each word, and a column for each of the others."""
    table: NDArray[np.float32] = np.array([*map(_vector, words)]) @ np.array([*map(_vector, others)]).T
    return table


@lru_cache(maxsize=1 << 14)
def _vector(word: str) -> NDArray[np.float32]:
    total = vectors()[split_word(word.lower())].sum(axis=0, dtype=np.float32)
    vector: NDArray[np.float32] = total / max(float(np.linalg.norm(total)), 1.0)
    return vector
