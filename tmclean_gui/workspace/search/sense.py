"""How close texts are in meaning to what she has typed."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

_SAMPLED = 1000
# In a small file, the average is too much of each text's own meaning to be taken away in full.
_IMAGINED_TEXTS = 20


class Sense:
    """What all of a memory's texts have in common is taken away first, or each would resemble any query."""

    def __init__(self, text: str, sample: Sequence[str]) -> None:
        from tmclean_gui.classifier.meaning import sentence_vectors

        self._vectors_of = sentence_vectors
        vectors = sentence_vectors([text, *sample[:: len(sample) // _SAMPLED + 1]])
        self._common = vectors[1:].sum(axis=0) / (len(vectors) + _IMAGINED_TEXTS)
        (self._wanted,) = self._apart(vectors[:1])

    def percents(self, texts: Sequence[str]) -> NDArray[np.floating]:
        percents: NDArray[np.floating] = np.round(100 * self._apart(self._vectors_of(texts)) @ self._wanted)
        return percents.clip(0, 100)

    def _apart(self, vectors: NDArray[np.float32]) -> NDArray[np.float32]:
        """A text without words stays zero."""
        own = (vectors - self._common) * vectors.any(axis=1, keepdims=True)
        apart: NDArray[np.float32] = own / np.maximum(np.linalg.norm(own, axis=1, keepdims=True), 1e-6)
        return apart
