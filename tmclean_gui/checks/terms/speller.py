"""A Hunspell dictionary, and her own words beside it."""

import warnings
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import islice
from pathlib import Path
from typing import Any

from langcodes import get as language_tag

from tmclean_gui.checks.references import Reference, References
from tmclean_gui.checks.terms.varieties import closeness
from tmclean_gui.checks.terms.word_list import read_words
from tmclean_gui.errors import UserError, naming
from tmclean_gui.formats.imports.language_names import language_coded
from tmclean_gui.text.language import Language, language_of

_MOST_EDITS = 4000
_MOST_LOOKUPS = 300
_MOST_CANDIDATES = 3
# Hunspell's kinds of edit, by how often a typist or a misspeller makes the slip that they undo.
_LIKELY_EDITS = ("replchars", "mapchars", "swapchar", "extrachar", "forgotchar", "badcharkey", "badchar")


class Speller:
    def __init__(self, word_file: Path) -> None:
        from spylls.hunspell import Dictionary

        with naming(word_file), warnings.catch_warnings():
            # The library leaves its files to the garbage collector, and real affix rules make odd patterns.
            warnings.simplefilter("ignore")
            try:
                self._dictionary: Any = Dictionary.from_files(str(word_file.with_suffix("")))
            except OSError:
                raise
            except Exception as error:
                # It has no error of its own for a malformed file.
                raise UserError(f"this is not a Hunspell dictionary that can be read ({error}).") from None
            if not self._dictionary.dic.words:
                raise UserError("the dictionary holds no words.")
        self.knows = lru_cache(1 << 18)(self._knows)
        self.candidates = lru_cache(1 << 14)(self._candidates)

    def _knows(self, word: str) -> bool:
        return bool(self._dictionary.lookup(word))

    def _candidates(self, word: str) -> Sequence[str]:
        """The known words one slip away. Hunspell's search for further ones would take seconds a word."""
        by_kind: dict[str, list[str]] = {kind: [] for kind in _LIKELY_EDITS}
        for edit in islice(self._dictionary.suggester.edits(word), _MOST_EDITS):
            if getattr(edit, "kind", "") in by_kind and edit.text[1:] == edit.text[1:].lower() and " " not in edit.text:
                by_kind[edit.kind].append(edit.text)
        own = set(_trigrams(word))
        edits = dict.fromkeys([word.capitalize(), *(text for texts in by_kind.values() for text in texts)])
        plausible = (
            text
            for text in edits
            if text[0].isupper() >= word[0].isupper()
            and all(trigram in own or trigram in self._usual_trigrams for trigram in _trigrams(text))
        )
        good = (text for text in islice(plausible, _MOST_LOOKUPS) if text != word and self._may_be_suggested(text))
        return list(islice(good, _MOST_CANDIDATES))

    def _may_be_suggested(self, word: str) -> bool:
        return any(self._dictionary.lookuper.good_forms(word, allow_nosuggest=False, compound_forms=False))

    @cached_property
    def _usual_trigrams(self) -> set[str]:
        """Those of the dictionary's words, which rule out most edits without a look-up."""
        endings = (suffix.add for suffixes in self._dictionary.aff.SFX.values() for suffix in suffixes)
        return set(_trigrams(" ".join({*(word.stem for word in self._dictionary.dic.words), *endings})))


def _trigrams(text: str) -> Iterator[str]:
    text = text.lower()
    return (text[at : at + 3] for at in range(len(text) - 2))


@lru_cache(maxsize=6)
def speller_at(dictionary: Reference) -> Speller:
    return Speller(dictionary.path)


def language_of_dictionary(path: Path) -> str:
    """The standard code for de_DE_frami.dic, sr-Latn.dic or fr-classique.dic; empty where the name has none."""
    parts = path.stem.replace("_", "-").split("-")
    return next(filter(None, (language_coded("-".join(parts[:length])) for length in (3, 2, 1))), "")


@lru_cache(maxsize=256)
def dictionary_for(dictionaries: tuple[Reference, ...], language: Language) -> Reference | None:
    """That of the same region, or else of none, or else of the language's main region. The first wins a tie."""

    def rank(dictionary: Reference) -> tuple[int, bool]:
        have = language_of(language_of_dictionary(dictionary.path))
        near = closeness(have, language)
        return near, bool(near) and have.region == language_tag(have.primary).maximize().territory

    best = max(dictionaries, key=rank, default=None)
    return best if best and rank(best)[0] else None


@lru_cache(maxsize=256)
def spelling_for(references: References, language: Language) -> tuple[Reference | None, frozenset[str]]:
    """The dictionary, and her own words in lower case."""
    lists = (each.path for each in references.word_lists if language_of(each.path.stem).is_like(language))
    own_words = frozenset(word.lower() for path in lists for word in read_words(path))
    return dictionary_for(references.dictionaries, language), own_words
