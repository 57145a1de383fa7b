import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import UnitCheck
from tmclean_gui.checks.finding import Finding, Fix, Severity
from tmclean_gui.checks.terms.speller import Speller, speller_at, spelling_for
from tmclean_gui.checks.terms.word_list import normal_word
from tmclean_gui.checks.terms.words import combining_marks, folded, unaccented, word_pattern
from tmclean_gui.text.inflection import inflection_of
from tmclean_gui.text.length import UNSPACED_LETTERS
from tmclean_gui.text.patterns import lazy_pattern

_SHORTEST, _LONGEST = 3, 40
_SHORTEST_PART = 4
_SHORTEST_MENDED = 5
_MOST_WITH_CANDIDATES = 3
_MOST_REPORTED = 10
_CODE_BEFORE = lazy_pattern(r"(?:[_/\\@#$%=*`\d]|\w[.:(&~]|(?<!\w)[-.]|\w\ufffc)$")
_CODE_AFTER = lazy_pattern(r"[_/\\@=*`\d(-]|[.:&~\ufffc]\w")
_FIRST_PART = lazy_pattern(r"\w+-$")
_SENTENCE_START = lazy_pattern(r"(?:^|[.!?…]\s|\n)\W*$")


class Spelling(UnitCheck):
    """A word of the target is not in the dictionary.

    It finds typing slips such as "Rechnnung", with the Hunspell dictionaries on your computer and those that you add.
    A word that is more than one slip from any known word is more often rare than wrong, and gets only a note. A
    language without a dictionary is not checked.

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
        if all(_is_plain(word, speller) for word in _word().findall(text)):
            return
        places: dict[str, list[tuple[int, int]]] = {}
        in_source = _SourceWords(unit.source.text)
        # The cheap excuses come first, since a compound is slow to look up.
        for match in _word().finditer(text):
            if len(places) == _MOST_REPORTED:
                break
            word = normal_word(match[0])
            if _is_plain(match[0], speller) or word.lower() in own_words or in_source.has(word):
                continue
            if not (_is_name(match, unit) or _is_fragment(match, speller) or _is_composed(word, speller, language)):
                places.setdefault(word, []).append(match.span())
        for number, word in enumerate(places):
            is_searched = number < _MOST_WITH_CANDIDATES
            candidates = _candidates(word, speller, language) if is_searched else ()
            spans = [unit.target.span(*place) for place in places[word]]
            message = f"“{word}” is not in the dictionary."
            if candidates:
                message += f" Perhaps {' or '.join(f'“{candidate}”' for candidate in candidates)}."
                fix = Fix(tuple(unit.target.edit(*place, candidates[0]) for place in places[word]))
                yield self.finding(message, spans, fix)._replace(subject=word)
            else:
                # Nearly every slip leaves a word one letter from the right one.
                severity = Severity.NOTE if is_searched else self.severity
                yield self.finding(message, spans, severity=severity)._replace(subject=word)


class _SourceWords:
    def __init__(self, text: str) -> None:
        written = word_pattern().findall(text)
        self._words = {*map(folded, written), *map(folded, _word().findall(text))}
        self._names = {unaccented(folded(word)) for word in written if len(word) > 3 and not word.islower()}

    def has(self, word: str) -> bool:
        """A name counts with an ending, or with its accents."""
        longest = max(folded(word).replace("’", "'").split("'"), key=len)
        if not self._words.isdisjoint((folded(word), longest, longest.removesuffix("s"), f"{longest}s")):
            return True
        bare = unaccented(longest)
        return word[0].isupper() and any(bare[:length] in self._names for length in range(4, len(bare) + 1))


@cache
def _word() -> re.Pattern[str]:
    letters = rf"(?:[^\W\d_{UNSPACED_LETTERS}]++|[{combining_marks()}\u00ad\u200c]++)++"
    return re.compile(rf"{letters}(?:['’·]{letters})*+")


@lru_cache(maxsize=1 << 18)
def _is_plain(written: str, speller: Speller) -> bool:
    """Whether it is listed, or is too short, too long or too full of capitals to be an ordinary word."""
    word = normal_word(written)
    return not _SHORTEST <= len(word) <= _LONGEST or word[1:] != word[1:].lower() or speller.lists(word)


@lru_cache(maxsize=1 << 18)
def _is_composed(word: str, speller: Speller, language: str) -> bool:
    # Dictionaries that split words at an apostrophe list only the parts.
    if "'" in word and all(_is_plain(part, speller) for part in word.split("'")):
        return True
    if any(speller.lists(last.capitalize()) for _, last in _halves(word, speller, language)):
        return True
    return speller.knows(word)


def _halves(word: str, speller: Speller, language: str) -> Iterator[tuple[str, str]]:
    """Each way to read the word as a compound that begins with a known word, the longest first."""
    if inflection_of(language).compounds:
        for cut in range(len(word) - _SHORTEST_PART, _SHORTEST_PART - 1, -1):
            first = word[:cut].capitalize()
            if speller.lists(first) or speller.lists(first.removesuffix("s")):
                yield word[:cut], word[cut:]


@lru_cache(maxsize=1 << 14)
def _candidates(word: str, speller: Speller, language: str) -> Sequence[str]:
    elided, apostrophe, rest = word.rpartition("'")
    if len(rest) > len(elided) > 0:
        return [elided + apostrophe + each for each in speller.candidates(rest)]
    if candidates := speller.candidates(word):
        return candidates
    if not inflection_of(language).compounds:
        return ()
    # A slip in a compound leaves one of its halves whole.
    cuts = range(_SHORTEST_MENDED, len(word) - _SHORTEST_MENDED + 1)
    first, last = next(((a, b) for a, b in _halves(word, speller, language) if len(a) in cuts), ("", ""))
    mended = [first + each.lower() for each in speller.candidates(last.capitalize())] if first else []
    if not mended and (cut := next((cut for cut in cuts if speller.lists(word[cut:].capitalize())), 0)):
        link = "s" * word[:cut].endswith("s")
        mended = [each + link + word[cut:] for each in speller.candidates(word[:cut].removesuffix("s"))]
    return [each for each in mended if speller.knows(each)]


def _is_name(match: re.Match[str], unit: Analysis) -> bool:
    if not match[0][0].isupper() or inflection_of(unit.target.language.primary).capitalizes_nouns:
        return False
    # A name that opens a sentence is told by the source's having it, which cannot be seen in another script.
    if unit.source.language.script != unit.target.language.script:
        return True
    return not _SENTENCE_START.search(match.string, max(0, match.start() - 12), match.start())


def _is_fragment(match: re.Match[str], speller: Speller) -> bool:
    """Whether it is a piece of code, an abbreviation, or a part of a hyphenated word that need not stand alone."""
    text, (start, end) = match.string, match.span()
    if _CODE_BEFORE.search(text, max(0, start - 3), start) or _CODE_AFTER.match(text, end):
        return True
    if text.startswith(".", end) and speller.lists(f"{match[0]}."):
        return True
    hyphenated = _FIRST_PART.search(text, max(0, start - _LONGEST), start)
    return bool(hyphenated and (hyphenated[0][-2].isdigit() or speller.lists(hyphenated[0] + match[0])))
