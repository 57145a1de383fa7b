"""Pairs made ready for measuring: cut to a bounded length, and tokenized."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import log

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
        pairs = [opening(source, target) for source, target in whole_pairs]
        sources, targets = zip(*pairs, strict=True)
        ratios = np.array(list(map(log_length_ratio, map(len, sources), map(len, targets))), np.float32)
        return cls(pairs, tokenize(sources), tokenize(targets), ratios)


def log_length_ratio(source_length: int, target_length: int) -> float:
    # The added characters calm the ratio of short labels.
    return log((target_length + 4) / (source_length + 4))


def opening(source: str, target: str, most: int = LONGEST_SIDE) -> Pair:
    """The same share of both sides, so that they still correspond and keep their ratio."""
    longest = max(len(source), len(target))
    if longest <= most:
        return source, target
    return source[: len(source) * most // longest], target[: len(target) * most // longest]
