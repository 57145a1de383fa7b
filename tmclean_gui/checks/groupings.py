"""The ways in which whole-memory checks gather pairs: those with the same key form a group."""

import unicodedata
from collections.abc import Callable
from functools import cache

from tmclean_gui.text.pair import Pair
from tmclean_gui.text.segment import TAG

Grouping = Callable[[Pair], str]
"""An empty key puts the pair in no group."""


def same_source(pair: Pair) -> str:
    return " ".join(pair.source.plain.split()) or pair.source.text


def same_target(pair: Pair) -> str:
    return " ".join(pair.target.plain.split())


def same_text(pair: Pair) -> str:
    source, target = pair.source, pair.target
    return "\0".join([source.text, target.text, *[tag.markup for tag in source.tags + target.tags]])


def same_letters(pair: Pair) -> str:
    key = letters_of(f"{pair.source.text}\0{pair.target.text}", folded=True)
    return "" if key[0] == "\0" or key[-1] == "\0" else key


def letters_of(text: str, folded: bool = False) -> str:
    """Without spaces, punctuation, digits and tags. Symbols stay, since C++ is not C."""
    # Bytes are sifted many times faster than characters, so only what lies beyond ASCII gets a closer look.
    sifted = text.encode().translate(_LOWER_CASE if folded else None, _ASCII_NON_LETTERS)
    letters = sifted.decode()
    if letters.isascii():
        return letters
    rest = sifted.translate(None, _ASCII).decode()
    if not rest.isalpha():
        for character in filter(_is_no_letter, set(rest)):
            letters = letters.replace(character, "")
    return letters.casefold() if folded and rest != rest.casefold() else letters


@cache
def _is_no_letter(character: str) -> bool:
    category = unicodedata.category(character)
    return category[0] in "PZ" or category in ("Nd", "Cc") or character == TAG


_ASCII = bytes(range(128))
_LOWER_CASE = bytes(range(256)).lower()
# NUL is in no text, and parts the source from the target.
_ASCII_NON_LETTERS = bytes(code for code in _ASCII[1:] if _is_no_letter(chr(code)))
