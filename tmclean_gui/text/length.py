"""Lengths that can be compared across scripts."""

from tmclean_gui.text.patterns import lazy_pattern
from tmclean_gui.text.segment import TAG

# How many Latin characters one character does the work of, from translations of the same news text.
_DENSITY = {"Hans": 3.4, "Hant": 3.4, "Hani": 3.4, "Jpan": 2.3, "Kore": 2.3, "Ethi": 1.6}

UNSPACED_LETTERS = "\u0e00-\u0eff\u0f40-\u0fbc\u1000-\u109f\u1780-\u17d3\u3041-\u30ff\u3400-\u9fff"
"""For a character class: Thai, Lao, Tibetan, Burmese, Khmer, kana and Han, which have no spaces between words."""

# Without a dictionary, two Han characters, three kana or five letters of the other scripts stand for a word.
_UNSPACED_WORD = lazy_pattern(f"[\u3400-\u9fff]{{1,2}}|[\u3041-\u30ff]{{1,3}}|[{UNSPACED_LETTERS}]{{1,5}}")
_LETTER = lazy_pattern(r"[^\W\d_]")


def weighted_length(text: str, script: str) -> float:
    """About how long `text` would be in Latin letters. Tags have no length."""
    if TAG in text:
        text = text.replace(TAG, "")
    if density := _DENSITY.get(script):
        narrow = len(text.encode("ascii", "ignore"))
        return narrow + density * (len(text) - narrow)
    return len(text)


def characters_for(length: float, script: str) -> int:
    """About how many characters of `script` have this weighted length."""
    return round(length / _DENSITY.get(script, 1))


def word_count(text: str) -> int:
    """Numbers and symbols are not words. The count is an estimate in scripts without spaces."""
    spaced, unspaced_words = _UNSPACED_WORD.subn(" ", text)
    return unspaced_words + sum(1 for token in spaced.split() if _LETTER.search(token))
