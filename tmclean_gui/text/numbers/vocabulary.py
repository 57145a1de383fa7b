"""Looks up the word beside a number, whatever its ending."""

import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from tmclean_gui.text.patterns import lazy_pattern

Meaning = TypeVar("Meaning")

# Not \w, which would end a word at each vowel sign of an Indian script.
LETTER = r"[^\s\d!-@\[-`{-¿×÷\u2000-\u2bff\u3000-\u3004\u3008-\u3020\uff00-\uff20\ufffc،؛؟٪।。・]"
WORD = lazy_pattern(f"{LETTER}+")
_UNSPACED = lazy_pattern(r"[\u0e00-\u109f\u1780-\u17ff\u3040-\u9fff\uac00-\ud7af]")
_ACCENT = lazy_pattern(r"[\u0300-\u0304\u0307\u093c]")
_SHORTEST_STEM = 4
_LONGEST_ENDING = 5
_LONGEST_WORD = 24


def is_unspaced(word: str) -> bool:
    """True in scripts that put no space between a word and the next, or its particles."""
    return _UNSPACED.match(word) is not None


def _plain(word: str) -> str:
    """Lower case without accents, which move or change with the ending in Greek and Czech."""
    lower = word.lower()
    return lower if is_unspaced(word) else _ACCENT.sub("", unicodedata.normalize("NFD", lower))


class Entry(NamedTuple, Generic[Meaning]):
    meaning: Meaning
    length: int
    """How much of the word it covers."""
    exact: bool


class Vocabulary(Generic[Meaning]):
    """Where two meanings have the same form, the first counts. Symbols keep their case and take no endings."""

    def __init__(self, names: Iterable[tuple[str, Meaning]], symbols: Iterable[tuple[str, Meaning]] = ()) -> None:
        self._symbols: dict[str, Meaning] = {}
        self._names: dict[str, Meaning] = {}
        for symbol, meaning in symbols:
            self._symbols.setdefault(symbol, meaning)
        for name, meaning in names:
            self._names.setdefault(_plain(name), meaning)
        self._stems = {name[:-1]: meaning for name, meaning in reversed(self._names.items())} | self._names
        self.find: Callable[[str], Entry[Meaning] | None] = lru_cache(maxsize=8192)(self._find)

    def _find(self, word: str) -> Entry[Meaning] | None:
        if word in self._symbols:
            return Entry(self._symbols[word], len(word), True)
        lower = _plain(word[:_LONGEST_WORD])
        if lower in self._names:
            return Entry(self._names[lower], len(word), True)
        unspaced = is_unspaced(word)
        shortest = 1 if unspaced else max(_SHORTEST_STEM, len(word) - _LONGEST_ENDING)
        for length in range(len(lower), shortest - 1, -1):
            start = lower[:length]
            if unspaced and start in self._names:
                return Entry(self._names[start], length, True)
            if not unspaced and start in self._stems:
                return Entry(self._stems[start], len(word), False)
        # A symbol with the next word glued to it: 5kgの.
        if not word.isascii() and (glued := _UNSPACED.search(word, 1)) and not unspaced:
            return self._find(word[: glued.start()])
        return None
