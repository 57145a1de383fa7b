"""Pairs made ready for measuring: cut to a bounded length, and tokenized."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tmclean_gui.classifier.meaning.tokens import Tokens, tokenize

Pair = tuple[str, str]
# Aligning costs the square of the length, and the opening of a long unit tells enough.
LONGEST_SIDE = 2000


@dataclass(frozen=True)
class Batch:
    pairs: Sequence[Pair]
    sources: Tokens
    targets: Tokens
    log_length_ratios: NDArray[np.float32]

    @classmethod
    def of(cls, whole_pairs: Sequence[Pair]) -> "Batch":
        pairs = [_opening(source, target) for source, target in whole_pairs]
        sources, targets = zip(*pairs, strict=True)
        # The added characters calm the ratio of short labels.
        source_lengths, target_lengths = (np.array(list(map(len, side))) + 4 for side in (sources, targets))
        ratios = np.log(target_lengths / source_lengths).astype(np.float32)
        return cls(pairs, tokenize(sources), tokenize(targets), ratios)


def _opening(source: str, target: str) -> Pair:
    """The same share of both sides, so that they still correspond and keep their ratio."""
    longest = max(len(source), len(target))
    if longest <= LONGEST_SIDE:
        return source, target
    return source[: len(source) * LONGEST_SIDE // longest], target[: len(target) * LONGEST_SIDE // longest]
