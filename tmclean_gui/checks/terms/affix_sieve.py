"""Rules out most non-words many times faster than a Hunspell look-up, by ignoring which affix goes with which stem."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

_Affixes = dict[str, dict[str, list[Any]]]
"""The library's affixes in lower case, by what they add and then by what they replace."""


class AffixSieve:
    def __init__(self, dictionary: Any) -> None:
        suffixes = list(chain.from_iterable(dictionary.aff.SFX.values()))
        inner = [suffix for suffix in suffixes if not dictionary.aff.SFX.keys().isdisjoint(suffix.flags)]
        following = {flag for suffix in inner for flag in suffix.flags}
        self._stems = {word.stem.lower() for word in dictionary.dic.words}
        self._prefixes = _indexed(chain.from_iterable(dictionary.aff.PFX.values()))
        self._prefixes.setdefault("", {}).setdefault("", [])
        self._suffixes, self._inner_suffixes = _with_tails(_indexed(suffixes)), _with_tails(_indexed(inner))
        self._outer_suffixes = _with_tails(_indexed(suffix for suffix in suffixes if suffix.flag in following))
        self._longest_prefix = max(map(len, self._prefixes))
        self._passes_all = bool(dictionary.aff.COMPLEXPREFIXES)

    def passes(self, word: str) -> bool:
        """False only where no stem, with a prefix and up to two suffixes, can spell the word."""
        word = word.lower()
        for cut in range(min(len(word), self._longest_prefix) + 1):
            for replaced in self._prefixes.get(word[:cut], ()):
                rest = replaced + word[cut:]
                if rest in self._stems or next(self._removable(rest), None):
                    return True
        return self._passes_all

    def lookup(self, backwards: str) -> list[Any]:
        """Stands in for the library's index of suffixes, which also offers the many that leave no stem."""
        word = backwards[::-1]
        suffixes = {id(suffix): suffix for alike in self._removable(word.lower()) for suffix in alike}
        return sorted((suffix for suffix in suffixes.values() if word.endswith(suffix.add)), key=lambda s: len(s.add))

    def _removable(self, word: str) -> Iterator[list[Any]]:
        """The suffixes that leave a stem, or a stem with another suffix."""
        for base, suffixes in _without(word, self._suffixes):
            if base in self._stems:
                yield suffixes
        for base, suffixes in _without(word, self._outer_suffixes):
            for stem, _ in _without(base, self._inner_suffixes):
                if stem in self._stems:
                    yield suffixes
                    break


def _indexed(affixes: Iterable[Any]) -> _Affixes:
    index: _Affixes = {}
    for affix in affixes:
        index.setdefault(affix.add.lower(), {}).setdefault(affix.strip.lower(), []).append(affix)
    return index


def _with_tails(suffixes: _Affixes) -> _Affixes:
    """With every end of a suffix as a key, a search from a word's end can stop at the first that is missing."""
    return {added[cut:]: {} for added in suffixes for cut in range(len(added) + 1)} | suffixes


def _without(word: str, suffixes: _Affixes) -> Iterator[tuple[str, list[Any]]]:
    cut = len(word)
    while cut >= 0 and (by_replaced := suffixes.get(word[cut:])) is not None:
        for replaced, alike in by_replaced.items():
            yield word[:cut] + replaced, alike
        cut -= 1
