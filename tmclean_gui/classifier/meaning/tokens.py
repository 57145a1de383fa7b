"""Turns texts into flat arrays of lexicon rows, leaving out tags and placeholders."""

import unicodedata
from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
import regex
from numpy.typing import NDArray

from tmclean_gui.classifier.meaning.lexicon import literal_row, piece_rows, split_word

Values = NDArray[np.floating[Any]]
# A token is a lexicon row in the low bits, and these flags above them.
ROW_BITS = 20
ROW_MASK = (1 << ROW_BITS) - 1
WORD_START, CAPITALIZED, NUMBER, SENTENCE_END, PAUSE, SYMBOL = (1 << ROW_BITS + bit for bit in range(6))
_PUNCTUATION = SENTENCE_END | PAUSE | SYMBOL

# Soft hyphens, joiners and the marks of menu shortcuts (Da~tei, E&xit, Sa_ve) sit inside words.
_INSIDE_WORDS = "\u00ad\u200c\u200d~&_"
_WITHOUT_INSIDE_MARKS = str.maketrans("", "", _INSIDE_WORDS)
_LETTERS = r"[[\p{L}\p{M}]--\p{Han}]+"
_PARTS = regex.compile(
    rf"""
      (?P<address> (?:https?://|www\.) [!#-;=?-~]* [A-Za-z0-9] )
    | (?P<word> {_LETTERS} (?:[{_INSIDE_WORDS}]{_LETTERS})* | \p{{Han}} )
    | (?P<number> \d{{1,30}} )
    | </?[A-Za-z]\w{{0,20}}/?> | &\#?\w{{2,8}}; | \\[nt] | \{{\w{{0,40}}\}} | \([~&_][A-Za-z0-9]\)
    | %(?:\d\$|\(\w{{1,40}}\))?[\d.]{{0,4}}l{{0,2}}[sdifuS@] | %\d
    | (?P<end> \p{{Sentence_Terminal}}+ )
    | (?P<pause> \p{{Terminal_Punctuation}} )
    | (?P<symbol> [()（）|/+=*•©®™>»\[\]] )
    """,
    regex.VERBOSE | regex.VERSION1,
)
_PUNCTUATION_FLAGS = {"end": SENTENCE_END, "pause": PAUSE, "symbol": SYMBOL}
# Longer runs without a space are phrases of Chinese or Thai, which seldom come back.
_LONGEST_CACHED_RUN = 40
_MOST_CACHED_RUNS = 1 << 17


@dataclass(frozen=True)
class Tokens:
    """The tokens of many texts, end to end. Each text has at least one, if only the padding row."""

    rows: NDArray[np.int32]
    flags: NDArray[np.int32]  # those of punctuation are on the token that follows it
    owners: NDArray[np.intp]  # for each token, the index of its text
    starts: NDArray[np.intp]
    counts: NDArray[np.intp]
    punctuation: NDArray[np.intp]  # for each text, its sentence ends, pauses and symbols

    @cached_property
    def relative_places(self) -> NDArray[np.float32]:
        """How far through its text each token is, from 0 to 1."""
        offsets = np.arange(len(self.rows)) - self.starts[self.owners]
        return ((offsets + 0.5) / self.counts[self.owners]).astype(np.float32)

    def once_a_text(self) -> NDArray[np.intp]:
        """Each text's distinct rows, with the text's index in the bits above, in rising order."""
        keys = np.sort(self.owners << ROW_BITS | self.rows)
        return keys[np.diff(keys, prepend=-1) > 0]

    def has(self, flag: int) -> NDArray[np.bool_]:
        return (self.flags & flag).astype(np.bool_)

    def total(self, values: NDArray[np.generic]) -> NDArray[np.float32]:
        """Sums one value a token into one a text."""
        return np.add.reduceat(values, self.starts, dtype=np.float32)


def tokenize(texts: Sequence[str]) -> Tokens:
    packed = [b"".join(map(_packed_runs.__getitem__, text.split())) for text in texts]
    tokens = np.frombuffer(b"".join(packed), np.int32)
    owners = np.repeat(np.arange(len(texts)), [len(text) // tokens.itemsize for text in packed])
    marks = [np.bincount(owners[tokens & flag != 0], minlength=len(texts)) for flag in _PUNCTUATION_FLAGS.values()]
    in_words = tokens & _PUNCTUATION == 0
    counts = np.bincount(owners[in_words], minlength=len(texts))
    tokens = tokens | np.roll(tokens, 1) & _PUNCTUATION
    tokens = np.insert(tokens[in_words], np.cumsum(counts)[counts == 0], WORD_START)
    counts = np.maximum(counts, 1)
    owners = np.repeat(np.arange(len(texts)), counts)
    starts = np.cumsum(counts) - counts
    tokens[starts] |= SENTENCE_END
    return Tokens(tokens & ROW_MASK, tokens & ~ROW_MASK, owners, starts, counts, np.stack(marks, 1))


def words(text: str) -> Iterator[tuple[tuple[int, int], Sequence[int]]]:
    """Each word's range in the text, and its tokens. A Chinese character counts as a word."""
    for part in _PARTS.finditer(text):
        if (kind := part.lastgroup) and kind not in _PUNCTUATION_FLAGS:
            yield part.span(), _part_tokens(kind, part[0])


class _PackedRuns(dict[str, bytes]):
    """The tokens of each run of text between spaces. Looking one up takes half the time that `lru_cache` would."""

    def __missing__(self, run: str) -> bytes:
        tokens = array("i")
        for part in _PARTS.finditer(run):
            if kind := part.lastgroup:
                tokens.extend(_part_tokens(kind, part[0]))
        packed = tokens.tobytes()
        if len(run) <= _LONGEST_CACHED_RUN:
            if len(self) >= _MOST_CACHED_RUNS:
                self.clear()
            self[run] = packed
        return packed


_packed_runs = _PackedRuns()


@lru_cache(maxsize=1 << 13)
def _part_tokens(kind: str, text: str) -> Sequence[int]:
    if kind == "word":
        lower = text.lower()
        plain = lower if lower.isalpha() else lower.translate(_WITHOUT_INSIDE_MARKS)
        tokens = split_word(unicodedata.normalize("NFC", plain))
        if lower != text:
            tokens = [token | CAPITALIZED for token in tokens]
        tokens[0] |= WORD_START
        return tokens
    if kind == "number":
        # The lexicon has the small numbers, which are often written out on the other side.
        digits = "".join(str(unicodedata.decimal(digit, 0)) for digit in text).lstrip("0") or "0"
        return [(piece_rows().get(digits) or literal_row(digits)) | WORD_START | NUMBER]
    if kind == "address":
        return [literal_row(text) | WORD_START]
    return [_PUNCTUATION_FLAGS[kind]]
