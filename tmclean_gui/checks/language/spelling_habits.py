"""The letter sequences that each side of a memory is written with."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tmclean_gui.checks.side import Side
from tmclean_gui.text.patterns import lazy_pattern

# Vowel signs are not letters to `re`, so a word is whatever lies between spaces, digits and punctuation.
_WORD = lazy_pattern(r"[^\s\x00-@\[-`{-¿\u2000-\u303f\uff00-\uffff]{1,40}")
# With thousands of characters, no sample could show their sequences.
_SYLLABLE = lazy_pattern("[\u1200-\u137f\u3040-\u9fff\uac00-\ud7a3]")
# Hebrew and Arabic are now and then written with their vowel points.
_OPTIONAL_VOWELS = lazy_pattern("[\u0591-\u05c7\u064b-\u0652]")
_FEWEST_SEGMENTS = 200
_MOST_SEGMENTS = 1500
_SEPARATOR = "\n"


class Habits(NamedTuple):
    sequences: str = ""
    """Those seen in more than one segment, one a line. Empty where the memory is too small to tell."""
    strangeness: float = 0.0
    """The share of a segment's sequences that are normally not among them."""


@lru_cache(maxsize=10_000)
def sequences_in(word: str) -> tuple[str, ...]:
    if _SYLLABLE.search(word):
        return tuple(word)
    edged = f" {_OPTIONAL_VOWELS.sub('', word.lower())} "
    return tuple(edged[at : at + 3] for at in range(len(edged) - 2))


def words_of(side: Side) -> list[str]:
    return _WORD.findall(side.prose)


@lru_cache(maxsize=16)
def familiar_sequences(habits: Habits) -> frozenset[str]:
    return frozenset(habits.sequences.split(_SEPARATOR))


def survey_spelling(sample: Sequence[tuple[Side, Side]]) -> tuple[Habits, Habits]:
    """The habits of the sources and of the targets."""
    thinned = sample[:: len(sample) // _MOST_SEGMENTS + 1]
    return _survey([source for source, _ in thinned]), _survey([target for _, target in thinned])


def _survey(sides: Sequence[Side]) -> Habits:
    segments = {side.text: words_of(side) for side in sides}.values()
    if len(segments) < _FEWEST_SEGMENTS:
        return Habits()
    seen: set[str] = set()
    repeated: set[str] = set()
    total = 0
    for words in segments:
        own = set().union(*map(sequences_in, words))
        repeated |= own & seen
        seen |= own
        total += len(own)
    # Good and Turing: what was seen once tells how much of a new segment will be unseen.
    return Habits(_SEPARATOR.join(sorted(repeated)), (len(seen) - len(repeated)) / (total or 1))
