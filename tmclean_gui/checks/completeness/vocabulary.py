"""Which source words a memory translates, and which it leaves as they are."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tmclean_gui.checks.side import Side
from tmclean_gui.text.common_words import function_words, telltale_words
from tmclean_gui.text.length import UNSPACED_LETTERS
from tmclean_gui.text.patterns import lazy_pattern

LETTERS = rf"[^\W\d_{UNSPACED_LETTERS}]"
"""A pattern for one letter of a script that has spaces between its words."""

_WORD = lazy_pattern(f"{LETTERS}{{2,}}")
_MOST_WORDS = 1500
_FEWEST_USES = 3
_LONGEST_BY_CHANCE = 4
_TRANSLATED_UP_TO = 0.15
_KEPT_FROM = 0.5
_LEAST_IN_LOWER_CASE = 0.2


class Vocabulary(NamedTuple):
    """Words in lower case, joined by spaces to keep the data small."""

    translated: str = ""
    kept: str = ""


class KnownWords(NamedTuple):
    translated: frozenset[str]
    kept: frozenset[str]
    telltale: frozenset[str]
    """The translated words that could hardly be words of the target language too."""


def survey_vocabulary(sample: Sequence[tuple[Side, Side]]) -> Vocabulary:
    uses: Counter[str] = Counter()
    copies: Counter[str] = Counter()
    spellings: Counter[str] = Counter()
    # Repeats of one pair would vouch for each other.
    for source, target in dict.fromkeys((s.prose, t.prose) for s, t in sample if s.text != t.text):
        as_written = _WORD.findall(source)
        spellings.update(as_written)
        words = dict.fromkeys(map(str.lower, as_written)).keys()
        uses.update(words)
        # A longer word may have been kept with an ending, or inside a compound.
        folded = target.lower()
        whole_words = set(_WORD.findall(folded))
        copies.update(word for word in words if word in (folded if len(word) > _LONGEST_BY_CHANCE else whole_words))
    shares = {word: copies[word] / count for word, count in uses.most_common(_MOST_WORDS) if count >= _FEWEST_USES}
    # A word that nearly always has a capital may be a name, which can be translated in one place and not in another.
    ordinary = (word for word in shares if spellings[word] >= _LEAST_IN_LOWER_CASE * uses[word])
    return Vocabulary(
        " ".join(word for word in ordinary if shares[word] <= _TRANSLATED_UP_TO),
        " ".join(word for word, share in shares.items() if share >= _KEPT_FROM),
    )


@lru_cache(maxsize=64)
def known_words(vocabulary: Vocabulary, source_language: str, target_language: str) -> KnownWords:
    """The memory's own words, with those that any memory of these languages translates."""
    kept = frozenset(vocabulary.kept.split())
    usual = telltale_words(source_language, target_language)
    translated = frozenset(vocabulary.translated.split()) | (usual - kept)
    telltale = frozenset(word for word in translated - function_words(target_language) if len(word) > 1)
    return KnownWords(translated, kept, telltale)
