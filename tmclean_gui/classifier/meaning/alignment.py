"""Finds each token's best match on the other side of its pair."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tmclean_gui.classifier.meaning.lexicon import VECTOR_LENGTH, vectors
from tmclean_gui.classifier.meaning.tokens import Tokens, Values
from tmclean_gui.classifier.meaning.translations import Links

# A side is padded to the next of these widths. That depends on the side alone, so neither do its sums on the batch.
_WIDTHS = np.array([4, 8, 16, 24, 32, 48, 64, 96, *(int(128 * 1.5**step) for step in range(12))])
# Small enough for the processor's cache.
_TOKENS_AT_ONCE = 4096
# What a match loses for lying at the opposite end of its text. It pairs repeated words off in order.
DISTANCE_COST = 0.15 * VECTOR_LENGTH**2


@dataclass(frozen=True)
class Side:
    """The sources or the targets of a batch, with one value a token in each array."""

    tokens: Tokens
    weights: NDArray[np.float32]
    similarity: NDArray[np.float32]  # to the best match, from 0 to 1
    partners: NDArray[np.intp]  # the best match's index among the other side's tokens
    # The similarity, lowered where the best match has a better one: then the token may have no counterpart of its own.
    claims: NDArray[np.float32]
    learned: NDArray[np.float32]  # how much of the similarity is owed to the memory's own translations


@dataclass(frozen=True)
class Alignment:
    source: Side
    target: Side
    cosines: NDArray[np.float32]  # for each pair, between the weighted sums of its sides


def align(
    sources: Tokens,
    targets: Tokens,
    source_weights: NDArray[np.float32],
    target_weights: NDArray[np.float32],
    links: Links | None = None,
) -> Alignment:
    source, target = _unaligned(sources, source_weights), _unaligned(targets, target_weights)
    cosines = np.zeros(len(sources.counts), np.float32)
    for pairs, source_width, target_width in _groups_of_like_size(sources, targets):
        source_block, target_block = _Block(source, pairs, source_width), _Block(target, pairs, target_width)
        products = source_block.vectors @ target_block.vectors.transpose(0, 2, 1)
        products -= np.abs(source_block.offsets[:, :, None] - target_block.offsets[:, None, :])
        source_block.record_best(products, targets)
        target_block.record_best(products.transpose(0, 2, 1), sources)
        cosines[pairs] = (source_block.direction() * target_block.direction()).sum(1)
    if links:
        distances = np.abs(sources.relative_places[links.sources] - targets.relative_places[links.targets])
        offers = links.similarity - distances * np.float32(DISTANCE_COST / VECTOR_LENGTH**2)
        _take_better(source, links.sources, links.targets, offers)
        _take_better(target, links.targets, links.sources, offers)
    for side, other in ((source, target), (target, source)):
        side.claims[:] = 2 * side.similarity - other.similarity[side.partners]
    return Alignment(source, target, cosines)


def _unaligned(tokens: Tokens, weights: NDArray[np.float32]) -> Side:
    similarity, claims, learned = np.zeros((3, len(tokens.rows)), np.float32)
    return Side(tokens, weights, similarity, np.zeros(len(tokens.rows), np.intp), claims, learned)


def _take_better(side: Side, places: NDArray[np.intp], others: NDArray[np.intp], offers: Values) -> None:
    in_lexicon = side.similarity.copy()
    np.maximum.at(side.similarity, places, offers)
    taken = offers == side.similarity[places]
    side.partners[places[taken]] = others[taken]
    side.learned[:] = side.similarity - in_lexicon


def _groups_of_like_size(sources: Tokens, targets: Tokens) -> Iterator[tuple[NDArray[np.intp], int, int]]:
    sizes = np.searchsorted(_WIDTHS, sources.counts) * len(_WIDTHS) + np.searchsorted(_WIDTHS, targets.counts)
    for size in np.unique(sizes):
        source_width, target_width = (int(_WIDTHS[index]) for index in divmod(size, len(_WIDTHS)))
        pairs = np.flatnonzero(sizes == size)
        step = max(1, _TOKENS_AT_ONCE // (source_width + target_width))
        for start in range(0, len(pairs), step):
            yield pairs[start : start + step], source_width, target_width


class _Block:
    """One side of some pairs, padded to a rectangle."""

    def __init__(self, side: Side, pairs: NDArray[np.intp], width: int) -> None:
        self.side, self.pairs = side, pairs
        self.filled = np.arange(width) < side.tokens.counts[pairs, None]
        self.places = (side.tokens.starts[pairs, None] + np.arange(width)) * self.filled
        self.offsets = side.tokens.relative_places[self.places] * self.filled * np.float32(DISTANCE_COST)
        self.vectors = vectors().take(side.tokens.rows[self.places] * self.filled, axis=0).astype(np.float32)

    def record_best(self, products: NDArray[np.float32], others: Tokens) -> None:
        best = products.argmax(2)
        pairs, columns = self.filled.nonzero()
        best, places = best[self.filled], self.places[self.filled]
        self.side.similarity[places] = (products[pairs, columns, best] / VECTOR_LENGTH**2).clip(0, 1)
        pairs = self.pairs[pairs]
        self.side.partners[places] = others.starts[pairs] + np.minimum(best, others.counts[pairs] - 1)

    def direction(self) -> NDArray[np.float32]:
        sums = (self.side.weights[self.places][:, None] @ self.vectors)[:, 0]
        directions: NDArray[np.float32] = sums / (np.linalg.norm(sums, axis=1, keepdims=True) + 1)
        return directions
