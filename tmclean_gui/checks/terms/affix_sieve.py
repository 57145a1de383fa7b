"""Rules out most non-words many times faster than a Hunspell look-up, by ignoring which affix goes with which stem."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

_Affixes = dict[str, set[str]]
"""What an affix adds, with what it may have replaced."""


class AffixSieve:
    def __init__(self, dictionary: Any) -> None:
        suffixes = list(chain.from_iterable(dictionary.aff.SFX.values()))
        self._stems = {word.stem.lower() for word in dictionary.dic.words}
        self._prefixes = _indexed(chain.from_iterable(dictionary.aff.PFX.values()))
        self._suffixes = _indexed(suffixes)
        continued = dictionary.aff.SFX.keys()
        self._inner_suffixes = _indexed(suffix for suffix in suffixes if not continued.isdisjoint(suffix.flags))
        self._longest_prefix = max(map(len, self._prefixes))
        self._passes_all = bool(dictionary.aff.COMPLEXPREFIXES)

    def passes(self, word: str) -> bool:
        """False only where no stem, with a prefix and up to two suffixes, can spell the word."""
        word = word.lower()
        for cut in range(min(len(word), self._longest_prefix) + 1):
            for replaced in self._prefixes.get(word[:cut], ()):
                for base in _without(replaced + word[cut:], self._suffixes):
                    if base in self._stems:
                        return True
                    if len(self._inner_suffixes) > 1 and not self._stems.isdisjoint(
                        _without(base, self._inner_suffixes)
                    ):
                        return True
        return self._passes_all


def _indexed(affixes: Iterable[Any]) -> _Affixes:
    index: _Affixes = {"": {""}}
    for affix in affixes:
        index.setdefault(affix.add.lower(), set()).add(affix.strip.lower())
    return index


def _without(word: str, suffixes: _Affixes) -> Iterator[str]:
    return (word[:cut] + each for cut in range(len(word), -1, -1) for each in suffixes.get(word[cut:], ()))
