"""Whether a text runs from right to left."""

import regex

from tmclean_gui.text.language import language_of

_LETTER = regex.compile(r"\p{L}")
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]")
_RIGHT_TO_LEFT_SCRIPTS = {"Adlm", "Arab", "Aran", "Hebr", "Nkoo", "Rohg", "Syrc", "Thaa"}


def is_right_to_left(text: str, language: str = "") -> bool:
    """An Arabic sentence may begin with a Latin name, and a side may not be in the language it is labelled with."""
    is_usual = bool(language) and language_of(language).script in _RIGHT_TO_LEFT_SCRIPTS
    if not text.strip():
        return is_usual
    if text.isascii() or not _RIGHT_TO_LEFT.search(text):
        return False
    if is_usual or ((first := _LETTER.search(text)) and _RIGHT_TO_LEFT.match(first[0])):
        return True
    return not language and 2 * len(_RIGHT_TO_LEFT.findall(text)) > len(_LETTER.findall(text))
