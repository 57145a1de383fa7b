from collections.abc import Iterator
from functools import cache

import regex

from tmclean_gui.checks.analysis import Analysis, shared
from tmclean_gui.checks.check import UnitCheck
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.checks.side import Side
from tmclean_gui.classifier.language import Foreign, Vocabulary, foreign_language, is_too_slight, is_vouched_for
from tmclean_gui.classifier.language_labels import accepted_labels, name_of, scripts_of
from tmclean_gui.classifier.language_model import known_labels
from tmclean_gui.classifier.language_words import is_plain, own_words
from tmclean_gui.text.language import Language
from tmclean_gui.text.length import word_count
from tmclean_gui.text.patterns import lazy_unicode_pattern
from tmclean_gui.text.quotations import QUOTE

_SENTENCE_END = lazy_unicode_pattern(r"\p{Sentence_Terminal}\W*$")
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
        in_source, in_target = foreign_languages(unit)
        for side, found in (unit.source, in_source), (unit.target, in_target):
            if found and found.clear:
                message = f"The {side.role} reads as {name_of(found.label)}, not {side.language.name}."
                yield self.finding(message, [side.span()])


@shared
def foreign_languages(unit: Analysis) -> tuple[Foreign | None, Foreign | None]:
    """A mere guess counts only beside a doubt about the other side, so the model is not asked for one alone."""
    source, target = unit.sides
    source_words, target_words = unit.conventions.vouching_words
    source_text, target_text = _in_doubt(source, target, source_words), _in_doubt(target, source, target_words)
    if not (source_text or target_text) or (_is_label(source) and _is_label(target)):
        return None, None
    in_source = in_target = None
    if source_text and (target_text or _may_be_clear(source, source_words)):
        in_source = _foreign(source_text, source, target, source_words)
    if target_text and (in_source or _may_be_clear(target, target_words)):
        in_target = _foreign(target_text, target, source, target_words)
    return in_source, in_target


def _in_doubt(side: Side, other: Side, vocabulary: Vocabulary) -> str:
    """The text to show to the model. Empty where its letters or its words settle the language."""
    if (letters := _letters_of_no_other(side.language)) and letters.search(side.text, 0, _GLANCE):
        return ""
    text = side.prose
    # What both sides quote is speech to be translated, and no title to be passed over.
    if QUOTE.search(side.signs) and QUOTE.search(other.signs):
        text = QUOTE.sub(" ", text)
    return "" if is_vouched_for(text, side.tokens, side.language, vocabulary) else text


def _is_label(side: Side) -> bool:
    """Too short for either check to accuse it."""
    return len(side.tokens) < _FEWEST_WORDS and len(side.text) < _GLANCE and word_count(side.text) < _FEWEST_WORDS


def _may_be_clear(side: Side, vocabulary: Vocabulary) -> bool:
    return not (is_too_slight(side.prose, side.tokens, vocabulary) and _has_own_script(side))


def _foreign(text: str, side: Side, other: Side, vocabulary: Vocabulary) -> Foreign | None:
    found = foreign_language(text, other.prose, side.language, vocabulary)
    if found and not found.clear and _is_sentence_in_other_script(side, other, found.label):
        return found._replace(clear=True)
    return found


@cache
def _letters_of_no_other(language: Language) -> regex.Pattern[str] | None:
    """Kana or Greek letters, say. They spare asking the model, which is the slowest part of checking a unit."""
    own = accepted_labels(language)
    shared = {script for label in known_labels() - own for script in scripts_of(label)}
    scripts = _scripts_of_language(language) - shared
    return regex.compile(_any_letter_of(scripts) + "{2}") if scripts else None


def _any_letter_of(scripts: frozenset[str]) -> str:
    return "[" + "".join(rf"\p{{Script={script}}}" for script in sorted(scripts)) + "]"


@cache
def _scripts_of_language(language: Language) -> frozenset[str]:
    return frozenset(script for label in accepted_labels(language) for script in scripts_of(label))


@cache
def _own_letter(language: Language) -> regex.Pattern[str] | None:
    scripts = _scripts_of_language(language)
    return regex.compile(_any_letter_of(scripts)) if scripts else None


def _has_own_script(side: Side) -> bool:
    letter = _own_letter(side.language)
    return bool(letter and letter.search(side.prose))


def _is_sentence_in_other_script(side: Side, other: Side, label: str) -> bool:
    """The letters alone settle it then, however short the sentence is."""
    is_other = _scripts_of_language(side.language).isdisjoint(scripts_of(label))
    if not (is_other and _SENTENCE_END.search(side.text[-4:])) or _has_own_script(side):
        return False
    words = own_words(QUOTE.sub(" ", side.prose), other.prose)
    return word_count(" ".join(filter(is_plain, words))) >= _FEWEST_WORDS
