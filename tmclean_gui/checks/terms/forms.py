"""Whether a word is a form of a term's word.

Finding a term in a text is strict, and accepting a text as having it is lenient: both keep false alarms down.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, lru_cache

from rapidfuzz.distance import Prefix

from tmclean_gui.checks.terms.words import folded, is_single, unaccented, word_pattern
from tmclean_gui.text.common_words import function_words
from tmclean_gui.text.inflection import inflection_of
from tmclean_gui.text.patterns import lazy_pattern

_VOWELS = "aeiouyаеиоуыэюяіьαεηιουωاويةהוי"
_WITHOUT_VOWELS = str.maketrans("", "", _VOWELS)
_LAST_VOWEL = lazy_pattern(f"[eoaео](?=[^{_VOWELS}]$)")
_HEBREW_FINALS = str.maketrans("ךםןףץ", "כמנפצ")
_SHORTEST_PART = 5
_LONGEST_WORD = 60
_CACHED = 1 << 17
_STEMMED_AS = {"nb": "no", "nn": "no", "hr": "sr", "bs": "sr", "ms": "id", "nl": "dutch_porter"}


class Forms:
    """All words are folded."""

    def __init__(self, language: str) -> None:
        self.inflection = inflection_of(language)
        self.function_words = function_words(language)
        self._stemmer = _stemmer_of(language)
        self.stem = lru_cache(_CACHED)(self._stem)
        self.resembles = lru_cache(_CACHED)(self._resembles)

    def words_of(self, term: str) -> tuple[str, ...]:
        if ending := self.inflection.citation_ending:
            term = re.sub(ending, "", term)
        return tuple(map(folded, word_pattern().findall(term)))

    def keys_of_term(self, word: str) -> set[str]:
        """A form shares a key with it: the word, `=stem`, `root-` before any ending, or `root+` before a vowel."""
        if self.inflection.endings or len(word) < 3:
            return {word}
        root = _root(word)
        # Short roots begin too many other words, which only matters where there is nothing better.
        is_telling = len(root) >= (_SHORTEST_PART if self._stemmer else _SHORTEST_PART - 1)
        return {word, f"={self.stem(word)}", f"{root}-" if is_telling else f"{root}+"}

    def keys_of_word(self, word: str) -> Iterator[str]:
        yield word
        if not 3 <= len(word) <= _LONGEST_WORD:
            return
        if self.inflection.endings:
            yield from self._listed_bases(word)
            return
        for base in self._without_particles(word):
            yield from (base, f"={self.stem(base)}")
            bare, longest = _bare(base), self.inflection.longest_ending
            if not self._stemmer and bare[-1:] in _VOWELS:
                yield f"{bare[:-1]}+"
            # What follows a root is an ending only if it is short; a stemmer knows the long ones.
            for cut in range(min(longest, 2 if self._stemmer else 3 if longest < 5 else 5) + 1):
                yield f"{bare[: len(bare) - cut]}-"

    def is_inflected(self, word: str, term_word: str) -> bool:
        """Given a shared key. A stemmer also joins words that are merely related, such as Rechner and rechnen."""
        if word == term_word or self.inflection.endings or self.inflection.particles:
            return True
        shared = Prefix.similarity(_bare(word), _bare(term_word))
        dropped = len(_bare(term_word)) - shared
        return (
            shared >= 3
            and dropped <= 2
            and len(word) - shared <= (3 if dropped == 2 else self.inflection.longest_ending)
        )

    def parts_of(self, word: str) -> Iterator[str]:
        """What may be the first or the last word of a compound."""
        if self.inflection.compounds and len(word) <= _LONGEST_WORD:
            for cut in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1):
                yield from (word[:cut], word[cut:])

    def _listed_bases(self, word: str) -> Iterator[str]:
        yield self.inflection.irregular.get(word, word)
        for ending in self.inflection.endings:
            if word.endswith(ending):
                base = word.removesuffix(ending)
                spellings = {base, f"{base}e", base[:-1] + "y" * base.endswith("i"), base[:-1]}
                for spelling in spellings:
                    is_cut = len(spelling) < len(base) and base[-1:] != base[-2:-1]
                    if not is_cut and (self.stem(spelling) == self.stem(word) or (ending, spelling) == ("s", base)):
                        yield spelling

    def _without_particles(self, word: str) -> Iterator[str]:
        yield word
        for particle in self.inflection.particles:
            if word.startswith(particle) and len(word) - len(particle) >= 3:
                yield word.removeprefix(particle)

    def _stem(self, word: str) -> str:
        word = self.inflection.irregular.get(word, word)
        return self._stemmer(word) if self._stemmer else word

    def _resembles(self, word: str, term_word: str) -> bool:
        if word == term_word or is_single(term_word) or len(word) > _LONGEST_WORD:
            return word == term_word
        if self.stem(word) == self.stem(term_word):
            return True
        # The article that a glossary gives comes and goes in a sentence.
        bases = [_bare(base) for base in self._without_particles(term_word)]
        bases += [
            _bare(term_word.removesuffix(old) + new)
            for old, new in self.inflection.stem_changes
            if term_word.endswith(old)
        ]
        if any(self._begins_alike(_bare(form), base) for form in self._without_particles(word) for base in bases):
            return True
        consonants = _bare(self.stem(term_word)).translate(_WITHOUT_VOWELS)
        if len(consonants) >= 3 and consonants == _bare(self.stem(word)).translate(_WITHOUT_VOWELS):
            return True
        return self._contains(_bare(word), term_word)

    def _begins_alike(self, word: str, term_word: str) -> bool:
        shared, length = Prefix.similarity(word, term_word), len(term_word)
        needed = length if length < 3 else max(3, length - (1 if length < 6 else 2 if length < 10 else 3))
        if self.inflection.longest_ending > 3 and length > 3:
            needed = min(needed, max(3, length - 2))
        if shared >= min(needed, max(2, len(_root(term_word)))):
            return len(word) - shared <= self.inflection.longest_ending + (length > 4)
        # A vowel may drop out before an ending: день, дня; pes, psa.
        shortened = _LAST_VOWEL.sub("", _root(term_word))
        return len(shortened) > 1 and word.startswith(shortened) and 0 < len(word) - len(shortened) <= 3

    def _contains(self, word: str, term_word: str) -> bool:
        root = min(_root(term_word), _root(self.stem(term_word)), key=len)
        # A double consonant may become single: viikko, viikon.
        root = root[:-1] if len(root) > 4 and root[-1] == root[-2] else root
        if len(root) < len(term_word) - 3 or len(root) < 3:
            root = _bare(term_word)[: max(3, len(term_word) - 3)]
        if self.inflection.changes_initial and len(root) > 3 and 0 <= word.find(root[1:]) <= 5:
            return True
        if not self.inflection.compounds or len(root) < 2:
            return False
        spellings = (word, *(word.replace(infix, "", 1) for infix in self.inflection.infixes))
        return any(root in each and each[: each.rfind(root)] not in self.inflection.derivations for each in spellings)


@cache
def forms_of(language: str) -> Forms:
    return Forms(language)


def _stemmer_of(language: str) -> Callable[[str], str] | None:
    import Stemmer

    with suppress(KeyError):
        stem: Callable[[str], str] = Stemmer.Stemmer(_STEMMED_AS.get(language, language), 0).stemWord
        return stem
    return None


@lru_cache(_CACHED)
def _bare(word: str) -> str:
    return unaccented(word).translate(_HEBREW_FINALS)


def _root(word: str) -> str:
    bare = _bare(word)
    return bare[:-2] + bare[-2:].rstrip(_VOWELS) if len(bare) > 5 else bare[:-1] + bare[-1:].rstrip(_VOWELS)
