"""Damages the characters of a sound pair's target, as tools and exports do."""

import unicodedata
from html.entities import codepoint2name

from tests.benchmarks.faults.typography import either, replacing

# Windows passes the bytes that its code page lacks through as control characters.
WINDOWS_1252 = {byte: bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(0x80, 0xA0)}
BETWEEN_TAGS = r"[^\ufffc]+"


def misread(text, random):
    as_latin_1 = text.encode().decode("latin-1")
    return random.choice((as_latin_1, as_latin_1.translate(WINDOWS_1252), text.encode().decode("cp1251", "replace")))


def escaped(character, random):
    code = ord(character)
    return random.choice((f"&{codepoint2name.get(code, f'#{code}')};", f"&#{code};", f"&#x{code:X};"))


def decomposed(text, random):
    """Some Indic letters have no composed form that is normal, so taking them apart is no fault."""
    apart = unicodedata.normalize("NFD", text)
    return text if unicodedata.is_normalized("NFC", apart) else apart


FAULTS = {
    "mojibake": either(replacing(BETWEEN_TAGS, misread), replacing(r"[^ \ufffc]*[^\0-\x7f\ufffc][^ \ufffc]*", misread)),
    "escape": replacing("[\xa0-\xff\"'&’“”–]", escaped),
    "invisible": replacing(r"(?<=\w)", lambda _, random: random.choice("\u200b\u200b\ufeff\xad\u2060\x7f")),
    "normalization": replacing(BETWEEN_TAGS, decomposed),
}
