"""The ways in which whole-memory checks gather pairs: those with the same key form a group."""

import unicodedata
from collections.abc import Callable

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
    source, target = letters_of(pair.source.text), letters_of(pair.target.text)
    return f"{source}\0{target}".casefold() if source and target else ""


def letters_of(text: str) -> str:
    """Without spaces, punctuation, digits and tags. Symbols stay, since C++ is not C."""
    # Bytes are sifted many times faster than characters, and most texts need no more.
    letters = text.encode().translate(None, _ASCII_NON_LETTERS).decode()
    return letters if letters.isalpha() else letters.translate(_SIEVE)


class _Sieve(dict[int, int | None]):
    def __missing__(self, code: int) -> int | None:
        category = unicodedata.category(chr(code))
        self[code] = None if category[0] in "PZ" or category in ("Nd", "Cc") or chr(code) == TAG else code
        return self[code]


_SIEVE = _Sieve()
_ASCII_NON_LETTERS = bytes(code for code in range(128) if _SIEVE[code] is None)
