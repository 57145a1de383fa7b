"""Picks the words of a text that say something about its language."""

from collections.abc import Iterable

from tmclean_gui.text.length import UNSPACED_LETTERS
from tmclean_gui.text.patterns import lazy_unicode_pattern

_LETTER = rf"[[\p{{L}}\p{{M}}]--[{UNSPACED_LETTERS}]]"
# Letters that touch a digit or an operator, or a dot between letters, belong to code, a path or a file name.
_CODE_SIGN = r"[0-9_/\\=@#$%<>{}*+^|`]"
_WORD = lazy_unicode_pattern(
    rf"(?V1)(?<!{_LETTER}|{_CODE_SIGN}|[a-z][.:-]|--){_LETTER}++(?:['’-]{_LETTER}++)*+(?!{_CODE_SIGN}|[.:][a-z]|[(\[])"
    rf"|[[{UNSPACED_LETTERS}]&&[\p{{L}}\p{{M}}]]+"
)
# A title, a term or a gloss. Quoted speech ends in a mark of its own, and is left in.
_CITED = lazy_unicode_pattern(
    r"""(?<![a-z])["“„«»「『《(（][^"“”„«»「」『』《》()（）]{1,90}(?<![.,!?。！？]\s?)["”“»«」』》)）]"""
)
_LIST_MARK = lazy_unicode_pattern(r"[,;|/•·>、]|\s[-–]\s")
_DENSE = lazy_unicode_pattern(r"[\p{Han}\p{Hangul}\p{Hiragana}\p{Katakana}\p{Ethiopic}]")


def own_words(text: str, counterpart: str) -> list[str]:
    """The words that are neither code, nor cited, nor on the other side too, where names and titles would be."""
    shared = set(_WORD.findall(counterpart.lower()))
    return [word for word in _WORD.findall(_CITED.sub(" ", text)) if word.lower() not in shared]


def is_plain(word: str) -> bool:
    """False for what may be a name: any word with a capital."""
    return word == word.lower()


def length_of(words: Iterable[str]) -> int:
    """In letters of an alphabet. A character that writes a syllable or a word counts as two."""
    letters = "".join(words)
    return len(letters) + len(_DENSE.findall(letters))


def is_list(text: str) -> bool:
    """True for terms in a row, which have none of the small words that give a language away."""
    items = [item for item in _LIST_MARK.split(text) if item.strip()]
    return len(items) > 2 and all(len(item.split()) <= 3 and length_of(item.split()) < 24 for item in items)
