"""Decides whether a text is clearly in another language than the declared one."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from math import log
from typing import NamedTuple

import regex

from tmclean_gui.classifier.language_labels import accepted_labels, scripts_of
from tmclean_gui.classifier.language_model import FLOOR, identify, likeliest
from tmclean_gui.classifier.language_words import is_list, is_plain, length_of, own_words
from tmclean_gui.text.language import Language
from tmclean_gui.text.length import word_count
from tmclean_gui.text.patterns import lazy_unicode_pattern

_VOCABULARY_SIZE = 3000
_MOST_SURVEYED = 1500
_VOUCHING_SHARE = 0.6
_VOUCHED_CHARACTERS = 160
_TELLING_CHANCE = 0.8
_FEWEST_TELLING, _TELLING_AMONG = 3, 12
_LONGEST_SLIGHT = 80
_GLANCE = 48
_DENSE_GLANCE = 16
_DENSE_LABELS = frozenset({"ja", "ko", "zh"})
_MOST_CHARACTERS = 400

# The model averages over the text, so it is as sure of one word as of twenty. The shorter the text, the higher
# the odds against the declared language must be. Lengths are in letters and odds in natural logarithms.
_ODDS_BY_LENGTH = ((18, 9.0), (22, 7.0), (28, 5.0), (36, 4.0), (50, 3.0))
_LEAST_CHANCE = 0.6
_LEAST_PLAIN_SHARE = 0.35
_FEWEST_WORDS = 4
_FEWEST_PLAIN_WORDS = 3

_HIRAGANA = lazy_unicode_pattern(r"\p{Hiragana}")
_HAN_WORD = lazy_unicode_pattern(r"\p{Han}{2}")
_OTHER_LETTER = lazy_unicode_pattern(r"(?V1)[\p{L}--\p{Han}--\p{Latin}]")


class Vocabulary(NamedTuple):
    """Lower-case words, as spaces divide them, that are common on one side of a memory and in its language."""

    common: frozenset[str] = frozenset()
    telling: frozenset[str] = frozenset()
    """Those that the model takes for this language even alone, with a capital and without."""


class Foreign(NamedTuple):
    """What the model takes a text for, where that is not the declared language."""

    label: str
    clear: bool
    """False where this is only a guess, which means nothing without other evidence."""


def is_vouched_for(text: str, tokens: Sequence[str], declared: Language, vocabulary: Vocabulary) -> bool:
    """Whether its words alone show it to be in the declared language, which spares asking the model."""
    if len(vocabulary.telling.intersection(tokens[:_TELLING_AMONG])) >= _FEWEST_TELLING:
        return True
    words = _first_words(text)
    if sum(map(vocabulary.common.__contains__, words)) >= _VOUCHING_SHARE * len(words):
        return True
    # Chinese has no spaces, and so no words that vouch. Without kana, its characters can be nothing else.
    return "zh" in accepted_labels(declared) and bool(_HAN_WORD.search(text) and not _OTHER_LETTER.search(text))


def is_too_slight(text: str, tokens: Sequence[str], vocabulary: Vocabulary) -> bool:
    """Whether it has so few unusual words that the model's opinion of it could not be clear."""
    is_spaced = len(text) <= _LONGEST_SLIGHT and length_of([text]) == len(text)
    return is_spaced and _unusual_length(tokens, vocabulary) < _ODDS_BY_LENGTH[0][0]


def foreign_language(text: str, counterpart: str, declared: Language, vocabulary: Vocabulary) -> Foreign | None:
    """None where the text seems to be in the declared language, or the model does not know that language.

    `counterpart` is the other side of the pair. Both come with their links and placeholders masked.
    """
    accepted = accepted_labels(declared)
    if not accepted or _starts_in(accepted, text):
        return None
    text = text[:_MOST_CHARACTERS]
    words = own_words(text, counterpart[: 2 * _MOST_CHARACTERS])
    chances = identify(" ".join(words))
    label = next(iter(chances), None)
    if label is None or label in accepted or _script_fits(text, accepted, label):
        return None
    odds = log(chances[label] / (FLOOR + sum(chances.get(own, 0) for own in accepted)))
    length = _unusual_length(words, vocabulary)
    sure = chances[label] >= _LEAST_CHANCE and any(length >= n and odds >= least for n, least in _ODDS_BY_LENGTH)
    return Foreign(label, sure and _is_running_text(text, words))


def learn_vouching_words(sample: Sequence[tuple[str, str, Language]]) -> Vocabulary:
    """`sample` holds texts from one side of a memory, each with its counterpart and its declared language."""
    different = list(dict.fromkeys(sample))
    uses: list[str] = []
    foreign_uses: list[str] = []
    # Words in foreign texts count against, so a memory that is mislabelled in whole or part cannot vouch for itself.
    for text, counterpart, declared in different[:: len(different) // (_MOST_SURVEYED + 1) + 1]:
        if accepted := accepted_labels(declared):
            words = set(_first_words(text)).difference(counterpart.lower().split())
            (uses if _starts_in(accepted, text) else foreign_uses).extend(words)
    common = sorted((-count, word) for word, count in (Counter(uses) - Counter(foreign_uses)).items() if count > 1)
    kept = frozenset(word for _, word in common[:_VOCABULARY_SIZE])
    own = {label for _, _, declared in different for label in accepted_labels(declared)}
    telling = [word for word in kept if likeliest(word, _TELLING_CHANCE) in own]
    return Vocabulary(kept, frozenset(telling + [word.capitalize() for word in telling]))


def _first_words(text: str) -> list[str]:
    return text[:_VOUCHED_CHARACTERS].lower().split()


def _unusual_length(words: Sequence[str], vocabulary: Vocabulary) -> float:
    """A name says less than a plain word, and a word that this memory often uses says nothing against it."""
    unusual = [word for word in words if word.lower() not in vocabulary.common]
    return (length_of(unusual) + length_of(filter(is_plain, unusual))) / 2


def _starts_in(accepted: frozenset[str], text: str) -> bool:
    """A glance that clears nearly every good text, at a fraction of the cost of picking its words and reading them."""
    start = text[: _DENSE_GLANCE if accepted <= _DENSE_LABELS else _GLANCE]
    return likeliest(start) in accepted


def _is_running_text(text: str, words: list[str]) -> bool:
    """False for names, titles, addresses and lists, and for what is left of a text that is mostly copied or cited."""
    different = set(words)
    return (
        word_count(" ".join(different)) >= _FEWEST_WORDS
        and word_count(" ".join(filter(is_plain, different))) >= _FEWEST_PLAIN_WORDS
        and length_of(filter(is_plain, words)) >= _LEAST_PLAIN_SHARE * length_of(filter(str.isalpha, text))
        and not is_list(text)
    )


def _script_fits(text: str, accepted: frozenset[str], label: str) -> bool:
    """True where the letters speak for the declared language, whatever the model makes of the words."""
    if label == "zh" and "ja" in accepted:
        # Japanese can do without kana, but not with characters that Japanese character sets lack.
        return text.encode("cp932", "replace").count(b"?") - text.count("?") < 2
    if label == "ja" and "zh" in accepted:
        return not _HIRAGANA.search(text)
    scripts = frozenset(script for own in accepted for script in scripts_of(own))
    # Latin terms fill texts in every script, so a few letters of the declared script outweigh them.
    return scripts_of(label) == ("Latn",) and "Latn" not in scripts and bool(_word_in(scripts).search(text))


@cache
def _word_in(scripts: frozenset[str]) -> regex.Pattern[str]:
    return regex.compile("[" + "".join(rf"\p{{Script={script}}}" for script in scripts) + "]{2}")
