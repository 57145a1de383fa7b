"""Codes that mix letters and digits: part numbers, model names, standards."""

import re

from tmclean_gui.text.patterns import lazy_pattern

# A letter comes before a digit somewhere in it, so 5kg and 10th are not codes. Nor are mid-1990s, 18h30 and 1E-9.
_CODE = lazy_pattern(
    r"""(?<![A-Za-z0-9À-ɏ])(?<![A-Z0-9]-)
    [A-Za-z0-9]{1,40}+(?:-[A-Z0-9]{1,20}+(?![a-zß-ɏ])){0,8}+""",
    re.VERBOSE,
)
_LETTER_THEN_DIGIT = lazy_pattern(r"(?<![0-9])E-?[0-9]|[A-DF-Z]-?[0-9]|(?<![0-9])[a-z][0-9]")
_SIGN = lazy_pattern(r"[0-9](?<=[A-Za-z-].)(?<![^A-Z]-.)")


def find_codes(text: str) -> list[re.Match[str]]:
    if not _SIGN.search(text):
        return []
    return [code for code in _CODE.finditer(text) if _LETTER_THEN_DIGIT.search(code[0])]
