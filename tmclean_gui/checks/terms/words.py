"""Words as terms are matched by them. In a script without spaces, and in Korean, each character is a word."""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import chain

from tmclean_gui.text.length import UNSPACED_LETTERS
from tmclean_gui.text.patterns import lazy_pattern

_SINGLE = f"{UNSPACED_LETTERS}\uac00-\ud7a3"
_IS_SINGLE = lazy_pattern(f"[{_SINGLE}]")
# Marks of a menu's access key, and invisible characters, do not divide a word.
_WITHIN = "&_~\u00ad\u200c\u200d"
_VOWEL_POINTS = (*range(0x591, 0x5C8), *range(0x64B, 0x653), 0x640)
_FOLDING = str.maketrans("ёأإآ", "еااا", _WITHIN + "\u0307" + "".join(map(chr, _VOWEL_POINTS)))
_LONGEST_USUAL_RUN = 16
_ACCENTS = lazy_pattern("[\u0300-\u036f]")


@cache
def combining_marks() -> str:
    """For a pattern's brackets: the combining marks, which are letters of a word although `\\w` leaves them out."""
    marks = (chr(code) for code in range(0x300, 0xE00))
    return "".join(mark for mark in marks if unicodedata.category(mark).startswith("M"))


@cache
def word_pattern() -> re.Pattern[str]:
    letter = rf"[^\W_{_SINGLE}]"
    return re.compile(
        rf"{letter}++(?:(?:[{combining_marks()}]++|[{_WITHIN}](?={letter})){letter}*+)*+(?:\+\+|#)?|[{_SINGLE}]"
    )


@lru_cache(maxsize=1 << 17)
def folded(word: str) -> str:
    return unicodedata.normalize("NFKC", word).casefold().translate(_FOLDING)


@lru_cache(maxsize=1 << 17)
def unaccented(word: str) -> str:
    return word if word.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFD", word)).replace("ı", "i")


def is_single(word: str) -> bool:
    """Whether this is a character that counts as a word, and so never changes its form."""
    return bool(_IS_SINGLE.match(word))


def _words(text: str) -> tuple[str, ...]:
    return tuple(map(folded, word_pattern().findall(text)))


_remembered_words = lru_cache(maxsize=1 << 17)(_words)


class Words:
    def __init__(self, text: str) -> None:
        self.text = text
        runs = text.split()
        # The runs between spaces recur, so their words are remembered; in a script without spaces they do not.
        is_spaced = len(text) < _LONGEST_USUAL_RUN * len(runs)
        self.folded = list(chain.from_iterable(map(_remembered_words, runs)) if is_spaced else _words(text))
        self._places: list[tuple[int, int]] = []

    def place(self, first: int, last: int) -> tuple[int, int]:
        """The range of the text from the word `first` to the word `last`."""
        if not self._places:
            self._places = [match.span() for match in word_pattern().finditer(self.text)]
        return self._places[first][0], self._places[last][1]
