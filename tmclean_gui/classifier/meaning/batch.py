"""Pairs made ready for measuring: cut to a bounded length, and tokenized."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import log

import numpy as np
from numpy.typing import NDArray

from tmclean_gui.classifier.meaning.clock import on_the_same_clock
from tmclean_gui.classifier.meaning.lexicon import FIRST_PIECE_ROW
from tmclean_gui.classifier.meaning.tokens import Tokens, tokenize

Pair = tuple[str, str]
Fingerprints = NDArray[np.uint64]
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
        pairs = [comparable(source, target) for source, target in whole_pairs]
        sources, targets = zip(*pairs, strict=True)
        ratios = np.array(list(map(log_length_ratio, map(len, sources), map(len, targets))), np.float32)
        return cls(pairs, tokenize(sources), tokenize(targets), ratios)

    @cached_property
    def fingerprints(self) -> Fingerprints:
        return pair_fingerprints(*self._text_fingerprints)

    @cached_property
    def distinct_units(self) -> NDArray[np.intp]:
        """Only the first with each source and each target, so that copies of a fault can't vouch for it."""
        sources, targets = (np.unique(side, return_index=True)[1] for side in self._text_fingerprints)
        return np.intersect1d(sources, targets)

    @cached_property
    def _text_fingerprints(self) -> list[Fingerprints]:
        return [text_fingerprints(side.rows, side.starts) for side in (self.sources, self.targets)]


@dataclass(frozen=True)
class Roll:
    """Some pairs, known by their fingerprints."""

    rising: Fingerprints

    @classmethod
    def of(cls, fingerprints: Fingerprints) -> "Roll":
        return cls(np.sort(fingerprints))

    def has(self, fingerprints: Fingerprints) -> NDArray[np.bool_]:
        return self.rising.searchsorted(fingerprints, "right") > self.rising.searchsorted(fingerprints)


def text_fingerprints(rows: NDArray[np.int32], starts: NDArray[np.intp]) -> Fingerprints:
    """The same for texts that differ only in order, case, punctuation, tags, addresses or large numbers."""
    mixed = (rows * (rows >= FIRST_PIECE_ROW)).astype(np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    return np.add.reduceat(mixed ^ (mixed >> np.uint64(29)), starts)


def pair_fingerprints(sources: Fingerprints, targets: Fingerprints) -> Fingerprints:
    return sources * np.uint64(3) + targets


def log_length_ratio(source_length: int, target_length: int) -> float:
    # The added characters calm the ratio of short labels.
    return log((target_length + 4) / (source_length + 4))


def comparable(source: str, target: str, most: int = LONGEST_SIDE) -> Pair:
    if (longest := max(len(source), len(target))) > most:
        # The same share of both sides, so that they still correspond and keep their ratio.
        source, target = source[: len(source) * most // longest], target[: len(target) * most // longest]
    return on_the_same_clock(source, target), on_the_same_clock(target, source)
