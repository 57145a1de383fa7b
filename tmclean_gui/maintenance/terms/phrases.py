"""The stretches of a text that could be terms."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import regex

from tmclean_gui.checks.terms.forms import forms_of
from tmclean_gui.checks.terms.words import folded
from tmclean_gui.text.inflection import determiners
from tmclean_gui.text.language import language_of

_UNSPACED = r"\p{Han}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_LETTER = rf"[[\p{{L}}\p{{M}}\p{{N}}]--[{_UNSPACED}\p{{Hiragana}}\p{{Katakana}}ー]]"
_TOKEN = regex.compile(
    # Addresses, code and placeholders come first, so that their parts are not taken for words.
    r"(?P<other>``.*?``|:[\w:]+:`[^`]*`|https?://\S+|[%$\\]\w+|\{[^{}]*\}|</?\w[^<>]*>|\w+(?:[._]\w+)+(?<=[a-z\d]))"
    rf"|(?P<elided>(?i:[cdjlmnst]|qu|dell|all|nell|dall|sull|un)(?=['’]\p{{L}}))['’]"
    rf"|(?P<word>{_LETTER}+(?:[-'’]{_LETTER}+)*|[\p{{Katakana}}ー]+)"
    rf"|(?P<letter>[{_UNSPACED}]\p{{M}}*)"
    r"|(?P<particle>\p{Hiragana}+)"
    r"|(?P<other>\S)",
    regex.VERSION1,
)
# A word counts as two characters of a script without spaces.
_LONGEST = 9
# No term begins or ends with these, which do the work of function words in Chinese.
_GRAMMAR = frozenset("的了和与或是在及为将这那其也都而并被把从对于之我你他她它们个吗呢吧很就")
# These may stand inside a term, as in “point of sale”.
_JOINING = regex.compile("of|de|del|da|do|di|du|des|d|della|dell|dos|das|van|à|a|en|la|las|los|l")


class Phrase(NamedTuple):
    key: str
    """The same for all its inflected forms."""
    start: int
    end: int
    is_announced: bool
    """It ends a run of content words that follows an article, as a noun does."""


class _Token(NamedTuple):
    key: str
    weight: int
    is_content: bool
    may_join: bool = False
    is_determiner: bool = False


_BREAK = _Token("", 0, False)


class Phrases:
    def __init__(self, language: str) -> None:
        self._language, self._forms = language, forms_of(language)
        self.knows_nouns = bool(determiners(language))
        self._token = lru_cache(1 << 16)(self._read)

    def of(self, text: str) -> Iterator[Phrase]:
        matches = list(_TOKEN.finditer(text))
        tokens = [*(self._token(match.lastgroup, match[0]) for match in matches), _BREAK]
        is_announced = False
        for first, token in enumerate(tokens):
            if not token.is_content:
                is_announced = token.is_determiner
                continue
            key, weight = "", 0
            for last in range(first, len(matches)):
                word = tokens[last]
                if not (word.is_content or word.may_join) or (weight := weight + word.weight) > _LONGEST:
                    break
                key += word.key
                if word.is_content and weight > 1:
                    ends_run = not tokens[last + 1].is_content
                    yield Phrase(key, matches[first].start(), matches[last].end(), is_announced and ends_run)

    def _read(self, kind: str, text: str) -> _Token:
        word = folded(text).rstrip("'’")
        if kind == "letter":
            return _Token(word, 1, word not in _GRAMMAR or self._language != "zh", may_join=word != "的")
        if kind not in ("word", "elided") or not any(map(str.isalpha, word)):
            return _BREAK
        is_determiner = word in determiners(self._language)
        if kind == "elided" or len(word) < 2 or is_determiner or word in self._forms.function_words:
            return _Token(f" {word} ", 0, False, bool(_JOINING.fullmatch(word)), is_determiner)
        # The stemmer would join “positive” and “position”, and English needs only its plural taken off.
        stem = word.removesuffix("s") if self._forms.inflection.endings else self._forms.stem(self._bare(word))
        return _Token(f" {stem} ", 2, True)

    def _bare(self, word: str) -> str:
        fitting = (one for one in self._forms.inflection.particles if len(one) > 1 and word.startswith(one))
        return word.removeprefix(max(fitting, key=len, default="")) if len(word) > 4 else word


@cache
def phrases_in(code: str) -> Phrases:
    return Phrases(language_of(code).primary)
