from collections.abc import Iterator
from functools import cache, lru_cache

import regex

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import UnitCheck
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.checks.side import Side
from tmclean_gui.classifier.language import Foreign, Vocabulary, foreign_language
from tmclean_gui.classifier.language_labels import accepted_labels, name_of, scripts_of
from tmclean_gui.classifier.language_model import known_labels
from tmclean_gui.classifier.language_words import is_plain, own_words
from tmclean_gui.text.language import Language
from tmclean_gui.text.length import word_count
from tmclean_gui.text.quotations import QUOTE

_SENTENCE_END = regex.compile(r"\p{Sentence_Terminal}\W*$")
_FEWEST_WORDS = 3
_GLANCE = 24


class WrongLanguage(UnitCheck):
    """A side that is clearly in another language than the file says.

    Such units come from importing into the wrong memory or from aligning the wrong files.

    The check needs a short sentence of running text. It passes over names, code, lists of terms, titles that one side
    alone quotes, words that both sides have, and text made of words that are common on that side of the memory. It does
    not tell Bosnian, Croatian and Serbian apart, nor Malay and Indonesian, Bokmål and Nynorsk, Persian and Dari, or the
    forms of Chinese. It says nothing about a side whose declared language or script the model does not know.
    """

    id = "wrong-language"
    title = "Wrong language"
    severity = Severity.MAJOR
    risk = 0.9
    explains = frozenset(
        {"length-ratio", "sentence-count", "garbled", "misaligned", "omission", "addition", "negation"}
        # These would judge the text by the rules of a language that it is not in.
        | {"spelling", "term", "term-drift", "formality", "number", "number-format", "unit", "quote-style"}
        | {"punctuation-space", "end-punctuation", "capitalization", "character-width", "repeated-word"}
    )

    def run(self, unit: Analysis) -> Iterator[Finding]:
        for side, found in zip(unit.sides, foreign_languages(unit), strict=True):
            if found and found.clear:
                message = f"The {side.role} reads as {name_of(found.label)}, not {side.language.name}."
                yield self.finding(message, [side.span()])


@lru_cache(maxsize=1)  # Two checks ask about the same unit in turn.
def foreign_languages(unit: Analysis) -> tuple[Foreign | None, Foreign | None]:
    source, target = unit.sides
    source_words, target_words = unit.conventions.vouching_words
    return _foreign(source, target, source_words), _foreign(target, source, target_words)


def _foreign(side: Side, other: Side, vocabulary: Vocabulary) -> Foreign | None:
    if (letters := _letters_of_no_other(side.language)) and letters.search(side.text, 0, _GLANCE):
        return None
    text = side.prose
    # What both sides quote is speech to be translated, and no title to be passed over.
    if QUOTE.search(other.text):
        text = QUOTE.sub(" ", text)
    found = foreign_language(text, other.prose, side.language, vocabulary)
    if found and not found.clear and _is_sentence_in_other_script(side, other, found.label):
        return found._replace(clear=True)
    return found


@cache
def _letters_of_no_other(language: Language) -> regex.Pattern[str] | None:
    """Kana or Greek letters, say. They spare asking the model, which is the slowest part of checking a unit."""
    own = accepted_labels(language)
    shared = {script for label in known_labels() - own for script in scripts_of(label)}
    scripts = {script for label in own for script in scripts_of(label)} - shared
    return regex.compile(_any_letter_of(scripts) + "{2}") if scripts else None


def _any_letter_of(scripts: set[str]) -> str:
    return "[" + "".join(rf"\p{{Script={script}}}" for script in sorted(scripts)) + "]"


def _is_sentence_in_other_script(side: Side, other: Side, label: str) -> bool:
    """The letters alone settle it then, however short the sentence is."""
    scripts = {script for own in accepted_labels(side.language) for script in scripts_of(own)}
    if not (scripts.isdisjoint(scripts_of(label)) and _SENTENCE_END.search(side.text[-4:])):
        return False
    if regex.search(_any_letter_of(scripts), side.prose):
        return False
    words = own_words(QUOTE.sub(" ", side.prose), other.prose)
    return word_count(" ".join(filter(is_plain, words))) >= _FEWEST_WORDS
