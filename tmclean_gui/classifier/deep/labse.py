"""Runs LaBSE on pairs, and compares the two sides of each."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from typing import NamedTuple

import numpy as np
import regex
from more_itertools import constrained_batches
from numpy.typing import NDArray

from tmclean_gui.classifier.deep import layout

# Longer pairs are judged by their opening.
LONGEST_SIDE = 192
_MOST_CHARACTERS = 12 * LONGEST_SIDE
# A batch cannot be interrupted, so it must be small enough for Cancel.
_TOKENS_AT_ONCE = 320
_SECONDS_BETWEEN_PULSES = 0.1
# Tags and what is not a character; the marks of menu shortcuts, as in Da~tei and E&xit.
_NOT_TEXT, _SHORTCUT = regex.compile(r"[\ufffc\p{Cs}]"), regex.compile(r"[~&](?=\p{L})(?!\w+;)")
# The tokenizer gives up on a word of over 100 characters, and in Thai or Khmer a whole clause is one word.
_LONG_RUN = regex.compile(r"[\p{L}\p{M}]{90}")

Pieces = tuple[int, ...]


class Comparison(NamedTuple):
    cosine: float
    """Between the sentences' vectors."""
    source: NDArray[np.int32]
    target: NDArray[np.int32]
    similarities: NDArray[np.float32]
    """A row for each piece of the source, and a column for each piece of the target."""


class _Reading(NamedTuple):
    sentence: NDArray[np.float32]
    tokens: NDArray[np.float32]


class Labse:
    def __init__(self, folder: Path, threads: int) -> None:
        """Each thread takes whole batches, so that their number changes no result."""
        from ctranslate2 import Encoder
        from tokenizers import Tokenizer

        from tmclean_gui.classifier.deep.upper_layers import UpperLayers

        self._tokenizer = Tokenizer.from_file(str(folder / layout.TOKENIZER)).compile()
        self._lower = Encoder(str(folder), compute_type="int8", inter_threads=threads, intra_threads=1)
        self._upper = UpperLayers(folder / layout.UPPER_LAYERS)
        self._threads = threads

    def compare(self, pairs: Sequence[tuple[str, str]], pulse: Callable[[], object]) -> list[Comparison]:
        """`pulse` is called several times a second, and may raise to stop. Memory grows with the number of pairs."""
        sides = [self._pieces(*pair) for pair in pairs]
        # Texts of like length need little padding.
        texts = sorted(dict.fromkeys(text for pair in sides for text in pair), key=len, reverse=True)
        batches = constrained_batches(texts, _TOKENS_AT_ONCE, strict=False)
        pool = ThreadPoolExecutor(self._threads)
        try:
            futures = [pool.submit(self._read, batch) for batch in batches]
            pulse()
            while wait(futures, _SECONDS_BETWEEN_PULSES).not_done:
                pulse()
        finally:
            pool.shutdown(cancel_futures=True)
        readings = dict(zip(texts, (reading for future in futures for reading in future.result()), strict=True))
        return [
            Comparison(
                float(readings[source].sentence @ readings[target].sentence),
                np.array(source[1:-1], np.int32),
                np.array(target[1:-1], np.int32),
                readings[source].tokens @ readings[target].tokens.T,
            )
            for source, target in sides
        ]

    def _pieces(self, source: str, target: str) -> tuple[Pieces, Pieces]:
        """Each side between its opening and closing marks. Both lose the same share, so that they still correspond."""
        share = min(1, _MOST_CHARACTERS / max(len(source), len(target), 1))
        texts = [_as_prose(text[: round(len(text) * share)]) for text in (source, target)]
        sides = [self._tokenizer.encode(text, encode_special_tokens=True).ids for text in texts]
        share = min(1, LONGEST_SIDE / max(map(len, sides)))
        source_pieces, target_pieces = (
            (first, *(pieces[: round(len(pieces) * share)] or [first]), last) for first, *pieces, last in sides
        )
        return source_pieces, target_pieces

    def _read(self, batch: Sequence[Pieces]) -> list[_Reading]:
        padded = np.array(self._lower.forward_batch(list(map(list, batch))).last_hidden_state)
        texts = [states[: len(pieces)] for states, pieces in zip(padded, batch, strict=True)]
        return [
            _Reading(sentence, states[1:-1] / np.linalg.norm(states[1:-1], axis=1, keepdims=True))
            for sentence, states in zip(self._upper.sentence_vectors(texts), texts, strict=True)
        ]


def _as_prose(text: str) -> str:
    # LaBSE knows few words in capitals, and would read a heading letter by letter.
    text = text.capitalize() if text.isupper() else text
    return _LONG_RUN.sub(r"\g<0> ", _SHORTCUT.sub("", _NOT_TEXT.sub(" ", text)))
