"""A Hunspell dictionary, and her own words beside it."""

import io
import re
import warnings
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import chain, islice
from pathlib import Path
from typing import Any

from more_itertools import unique_everseen

from tmclean_gui.checks.references import Reference, References
from tmclean_gui.checks.terms.affix_sieve import AffixSieve
from tmclean_gui.checks.terms.varieties import closeness
from tmclean_gui.checks.terms.word_list import read_words
from tmclean_gui.checks.terms.words import unaccented
from tmclean_gui.errors import UserError, naming
from tmclean_gui.formats.imports.language_names import language_coded
from tmclean_gui.text.language import Language, language_of

_MOST_LETTERS = 40
_MOST_LOOKUPS = 1200
_MOST_CANDIDATES = 3


class Speller:
    def __init__(self, word_file: Path) -> None:
        with naming(word_file), warnings.catch_warnings():
            # Real affix rules make patterns that Python warns about.
            warnings.simplefilter("ignore")
            try:
                self._dictionary = _load(word_file)
            except OSError:
                raise
            except Exception as error:
                # The library has no error of its own for a malformed file.
                raise UserError(f"this is not a Hunspell dictionary that can be read ({error}).") from None
            if not self._dictionary.dic.words:
                raise UserError("the dictionary holds no words.")
        if table := self._dictionary.aff.ICONV:
            self._dictionary.aff.ICONV = _where_needed(table)
        self._sieve = self._dictionary.aff.suffixes_index = AffixSieve(self._dictionary)
        self.knows = lru_cache(1 << 18)(self._knows)
        self.lists = lru_cache(1 << 18)(self._lists)
        self.candidates = lru_cache(1 << 14)(self._candidates)

    def _knows(self, word: str) -> bool:
        return bool(self._dictionary.lookup(word))

    def _lists(self, word: str) -> bool:
        """Whether it is a plain word with its affixes, which takes a fraction of the time that compounds take."""
        if convert := self._dictionary.aff.ICONV:
            word = convert(word)
        if not self._sieve.passes(word):
            return False
        forms = self._dictionary.lookuper.good_forms(word, allow_nosuggest=False, compound_forms=False)
        return any(forms) and not self._dictionary.dic.has_flag(word, self._dictionary.aff.FORBIDDENWORD, for_all=True)

    def _candidates(self, word: str) -> Sequence[str]:
        """The known words one slip away. Hunspell's search for further ones would take seconds a word."""
        cased = (
            edit.capitalize() if word[0].isupper() else edit for edit in unique_everseen(self._edits(word.lower()))
        )
        tried = chain([word.capitalize()], islice(cased, _MOST_LOOKUPS))
        return list(islice((each for each in tried if each != word and self._lists(each)), _MOST_CANDIDATES))

    def _edits(self, word: str) -> Iterator[str]:
        """The commonest slips first."""
        cuts = [(word[:at], word[at:]) for at in range(len(word), -1, -1)]
        letters = [letter for letter in self._letters if letter.islower()]
        for head, tail in cuts[1:]:
            yield from (head + each + tail[1:] for each in letters if unaccented(each) == unaccented(tail[0]))
            yield head + tail[1:] if head[-1:] == tail[0] else head + tail[0] + tail
        for mistake in self._dictionary.aff.REP:
            if mistake.replacement.isalpha():
                found = mistake.regexp.finditer(word)
                yield from (word[: each.start()] + mistake.replacement + word[each.end() :] for each in found)
        yield from (head + tail[1] + tail[0] + tail[2:] for head, tail in cuts[2:])
        yield from (head + letter + tail for letter in letters for head, tail in cuts)
        yield from (head + tail[1:] for head, tail in cuts[1:])
        yield from (head + letter + tail[1:] for letter in letters for head, tail in cuts[1:])

    @cached_property
    def _letters(self) -> list[str]:
        """The commonest first."""
        counts = Counter("".join(word.stem for word in self._dictionary.dic.words).lower())
        return [letter for letter, _ in counts.most_common(_MOST_LETTERS) if letter.isalpha()]


def _where_needed(table: Any) -> Callable[[str], str]:
    """The library tries every conversion at every letter, and few words need any."""
    convertible = re.compile("|".join(pattern.pattern for _, pattern, _ in table.table))
    return lambda word: str(table(word)) if convertible.search(word) else word


def _load(word_file: Path) -> Any:
    from spylls.hunspell import Dictionary, readers
    from spylls.hunspell.readers.file_reader import FileReader

    class ClosingReader(FileReader):  # type: ignore[misc]
        """The library's own leaves its files open, and Windows could then neither move nor delete them."""

        def _open(self, path: Path, encoding: str) -> io.TextIOWrapper:
            return io.TextIOWrapper(io.BytesIO(path.read_bytes()), encoding, "surrogateescape")

    affixes, context = readers.read_aff(ClosingReader(word_file.with_suffix(".aff")))
    words = readers.read_dic(ClosingReader(word_file, context.encoding), aff=affixes, context=context)
    return Dictionary(affixes, words)


@lru_cache(maxsize=6)
def speller_at(dictionary: Reference) -> Speller:
    try:
        return Speller(dictionary.path)
    except UserError as error:
        raise UserError(f"{error} Add another dictionary for its language, or switch spelling off.") from None


def language_of_dictionary(path: Path) -> str:
    """The standard code for de_DE_frami.dic, sr-Latn.dic or fr-classique.dic; empty where the name has none."""
    parts = path.stem.replace("_", "-").split("-")
    return next(filter(None, (language_coded("-".join(parts[:length])) for length in (3, 2, 1))), "")


@lru_cache(maxsize=256)
def dictionary_for(dictionaries: tuple[Reference, ...], language: Language) -> Reference | None:
    """That of the same region, or else of none, or else of the language's main region. The first wins a tie."""
    from langcodes import get as language_tag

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
