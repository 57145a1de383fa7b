import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import UnitCheck
from tmclean_gui.checks.finding import Finding, Fix, Severity
from tmclean_gui.checks.terms.speller import Speller, speller_at, spelling_for
from tmclean_gui.checks.terms.word_list import normal_word
from tmclean_gui.checks.terms.words import combining_marks, folded, word_pattern
from tmclean_gui.text.inflection import inflection_of
from tmclean_gui.text.length import UNSPACED_LETTERS

_SHORTEST, _LONGEST = 3, 40
_SHORTEST_PART = 4
_MOST_WITH_CANDIDATES = 3
_MOST_REPORTED = 10
_CODE_BEFORE = re.compile(r"(?:[_/\\@#$%=*`\d]|\w[.:(&~]|(?<!\w)[-.]|\w\ufffc)$")
_CODE_AFTER = re.compile(r"[_/\\@=*`\d(]|[.:&~\ufffc]\w|-(?!\w)")
_SENTENCE_START = re.compile(r"(?:^|[.!?…]\s|\n)\W*$")


class Spelling(UnitCheck):
    """A word of the target is not in the dictionary.

    It finds typing slips such as "Rechnnung", with the Hunspell dictionaries on your computer and those that you add.
    A language without a dictionary is not checked.

    It leaves alone your own words, words that the source has too, names, abbreviations, words in capitals, code, links
    and placeholders, and compounds of known words in languages that form them freely.

    The likeliest correction is suggested. The fix is never safe, since the word may be right and the dictionary short.
    """

    id = "spelling"
    title = "Spelling"
    severity = Severity.MINOR
    on_by_default = False

    def run(self, unit: Analysis) -> Iterator[Finding]:
        if not unit.references.dictionaries:
            return
        dictionary, own_words = spelling_for(unit.references, unit.target.language)
        if not dictionary:
            return
        speller, text, language = speller_at(dictionary), unit.target.prose, unit.target.language.primary
        if all(_is_fine(word, speller, language) for word in _word().findall(text)):
            return
        places: dict[str, list[tuple[int, int]]] = {}
        in_source = _SourceWords(unit.source.text)
        for match in _word().finditer(text):
            word = normal_word(match[0])
            if _is_fine(match[0], speller, language) or word.lower() in own_words or in_source.has(word):
                continue
            if not _is_excused(match, speller, language):
                places.setdefault(word, []).append(match.span())
        for number, word in enumerate([*places][:_MOST_REPORTED]):
            candidates = _candidates(word, speller, language) if number < _MOST_WITH_CANDIDATES else ()
            # With a capital and like no known word, it is a name.
            if candidates or not word[0].isupper():
                yield self._finding(unit, word, places[word], candidates)

    def _finding(self, unit: Analysis, word: str, places: list[tuple[int, int]], candidates: Sequence[str]) -> Finding:
        message, fix = f"“{word}” is not in the dictionary.", None
        if candidates:
            message += f" Perhaps {' or '.join(f'“{candidate}”' for candidate in candidates)}."
            fix = Fix(tuple(unit.target.edit(*place, candidates[0]) for place in places))
        return self.finding(message, (unit.target.span(*place) for place in places), fix)._replace(subject=word)


class _SourceWords:
    def __init__(self, text: str) -> None:
        written = word_pattern().findall(text)
        self._words = {*map(folded, written), *map(folded, _word().findall(text))}
        self._names = [folded(word) for word in written if len(word) > 2 and not word.islower()]

    def has(self, word: str) -> bool:
        """A name counts with an ending, or respelled."""
        parts = folded(word).split("'")
        if max(parts, key=len) in self._words or parts[0].removesuffix("s") in self._words:
            return True
        if f"{parts[-1]}s" in self._words:
            return True
        if not word[0].isupper():
            return False
        is_inflected = any(parts[0].startswith(name) and len(name) > 3 for name in self._names)
        return is_inflected or bool(process.extractOne(parts[0], self._names, scorer=OSA.distance, score_cutoff=0))


@cache
def _word() -> re.Pattern[str]:
    letters = rf"(?:[^\W\d_{UNSPACED_LETTERS}]++|[{combining_marks()}\u00ad\u200c]++)++"
    return re.compile(rf"{letters}(?:['’·]{letters})*+")


@lru_cache(maxsize=1 << 18)
def _is_fine(written: str, speller: Speller, language: str) -> bool:
    word = normal_word(written)
    if not _SHORTEST <= len(word) <= _LONGEST or not word[1:].islower() and word[1:] != word[1:].lower():
        return True
    if speller.knows(word):
        return True
    # Dictionaries that split words at an apostrophe list only the parts.
    if "'" in word:
        return all(_is_fine(part, speller, language) for part in word.split("'"))
    return any(speller.knows(last) or speller.knows(last.capitalize()) for _, last in _halves(word, speller, language))


def _halves(word: str, speller: Speller, language: str) -> Iterator[tuple[str, str]]:
    """Each way to read the word as a compound that begins with a known word."""
    if inflection_of(language).compounds:
        for cut in range(len(word) - _SHORTEST_PART, _SHORTEST_PART - 1, -1):
            first = word[:cut].capitalize()
            if speller.knows(first) or (first.endswith(("ungs", "ions", "eits", "äts")) and speller.knows(first[:-1])):
                yield word[:cut], word[cut:]


def _candidates(word: str, speller: Speller, language: str) -> Sequence[str]:
    if candidates := speller.candidates(word):
        return candidates
    first, last = next(_halves(word, speller, language), ("", ""))
    return [first + each.lower() for each in speller.candidates(last.capitalize())] if first else ()


def _is_excused(match: re.Match[str], speller: Speller, language: str) -> bool:
    """By what stands around it: it is code, half a word, an abbreviation or a name."""
    text, word, (start, end) = match.string, normal_word(match[0]), match.span()
    before = text[max(0, start - 12) : start]
    if _CODE_BEFORE.search(before) or _CODE_AFTER.match(text, end):
        return True
    if text[end : end + 1] == "." and speller.knows(f"{word}."):
        return True
    if hyphenated := _hyphenated(text, start, end):
        # Its first part may be a form that occurs nowhere else.
        return text[end : end + 1] == "-" or speller.knows(hyphenated) or word[0].isupper()
    if not word[0].isupper():
        return False
    if not inflection_of(language).capitalizes_nouns and not _SENTENCE_START.search(
        before if start < 12 else f"x{before}"
    ):
        return True
    return False


def _hyphenated(text: str, start: int, end: int) -> str:
    """The whole of the hyphenated word that this is a part of, or empty."""
    near = max(0, start - _LONGEST)
    wholes = re.finditer(r"\w+(?:-\w+)+", text[near : end + _LONGEST])
    return next((whole[0] for whole in wholes if whole.start() <= start - near < whole.end()), "")
