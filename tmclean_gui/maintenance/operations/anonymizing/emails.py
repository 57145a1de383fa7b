"""E-mail addresses, also where they are encoded for a link or written to fool a robot."""

import re
from collections.abc import Iterator

import regex

# In scripts without spaces, the words around an address touch it.
_LETTER = r"[[\p{L}\p{M}\d]--[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}\u30fc]]"
_AT = r"(?:[@＠]|%40|&\#0*64;|&\#x0*40;|&commat;|\s?[\[(]at[\])]\s?)"
_SIGN = re.compile(r"[@＠]|%40|&[#c]|\([aA]|\[[aA]")
# The n of \n, the 3A of %3A and the s of %s belong to no address.
_START = rf"(?:(?<![{_LETTER}_%])(?!(?<=\\)[nrt])|(?<=\\[nrt]|%[0-9a-f]{{2}}))"
_ADDRESS = regex.compile(
    rf"{_START}(?P<name>[{_LETTER}_][{_LETTER}_.+'’\-]{{0,63}}+){_AT}"
    rf"(?P<domain>(?:[{_LETTER}\-]{{1,63}}+\.){{1,8}}(?!(?:png|jpe?g|gif|svg|webp)\b)[{_LETTER}--\d]{{2,24}}+)",
    regex.V1 | regex.IGNORECASE,
)


def find_emails(text: str) -> Iterator[tuple[int, int, str]]:
    """Each address's range, and the address in its plain form."""
    for found in _ADDRESS.finditer(text) if _SIGN.search(text) else ():
        yield found.start(), found.end(), f"{found['name']}@{found['domain']}".lower()
