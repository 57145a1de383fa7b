"""How well sources and targets of a window fit. The model is too slow to ask about all, so likeness picks a few."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from tmclean_gui.classifier import meaning

Link = tuple[int, int]
"""The place of a source, and of a target."""

# The evidence at which a pair is as likely to be a loose translation as two unrelated sentences.
_UNDECIDED = 1.5
WORST_FIT = -5.0
_RIVALS = 5


class Fits:
    def __init__(self, pairs: Sequence[tuple[str, str]], survey: meaning.MeaningSurvey) -> None:
        """A side without words is the empty string."""
        self._sources, self._targets = zip(*pairs, strict=True)
        self._survey = survey
        self.size = len(pairs)
        self.known: dict[Link, float] = {}
        """In log odds: above 0, the target is more likely than not to belong to the source."""
        sources = _centred(meaning.sentence_vectors(self._sources, survey, 0))
        cosines = sources @ _centred(meaning.sentence_vectors(self._targets, survey, 1)).T
        # Some sentences are close to everything, and must not be everyone's first choice.
        self._likeness = 2 * cosines - _closeness(cosines)[:, None] - _closeness(cosines.T)

    def of(self, source: int, target: int) -> float:
        return self.known.get((source, target), WORST_FIT)

    def learn(self, links: Iterable[Link]) -> None:
        """Places outside the window are ignored."""
        places = range(self.size)
        new = sorted(
            (source, target)
            for source, target in set(links) - self.known.keys()
            if source in places and target in places and self._sources[source] and self._targets[target]
        )
        if new:
            texts = [(self._sources[source], self._targets[target]) for source, target in new]
            fits = np.maximum(_UNDECIDED - meaning.judge(texts, self._survey).evidence, WORST_FIT)
            self.known.update(zip(new, fits.tolist(), strict=True))

    def likeliest(self, sources: Sequence[int], targets: Sequence[int], count: int) -> list[Link]:
        """Among these, so many targets for each source, and as many sources for each target."""
        if not (sources and targets):
            return []
        likeness = self._likeness[np.ix_(sources, targets)]
        return [
            *((source, targets[at]) for source, row in zip(sources, _best(likeness, count), strict=True) for at in row),
            *(
                (sources[at], target)
                for target, row in zip(targets, _best(likeness.T, count), strict=True)
                for at in row
            ),
        ]


def _centred(vectors: NDArray[np.float32]) -> NDArray[np.float32]:
    """Without what all sentences of the window share, such as their language and subject."""
    centred = vectors - vectors.mean(0)
    directions: NDArray[np.float32] = centred / np.maximum(np.linalg.norm(centred, axis=1, keepdims=True), 1e-6)
    return directions


def _closeness(cosines: NDArray[np.float32]) -> NDArray[np.float32]:
    count = min(_RIVALS, len(cosines))
    closeness: NDArray[np.float32] = np.partition(cosines, -count, axis=1)[:, -count:].mean(1)
    return closeness


def _best(likeness: NDArray[np.float32], count: int) -> list[list[int]]:
    count = min(count, likeness.shape[1])
    places = likeness.argmax(1)[:, None] if count == 1 else np.argpartition(likeness, -count, axis=1)[:, -count:]
    listed: list[list[int]] = places.tolist()
    return listed
