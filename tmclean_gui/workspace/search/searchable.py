"""A segment's text as a search sees it, and the way back to the segment's own offsets."""

import re

from tmclean_gui.text.segment import TAG

# In scripts without spaces a word may end anywhere.
WORD_CHARACTER = (
    r"(?:(?![\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}ー\U00010000-\U0010ffff])\w)"
)
"""For the `regex` module."""
FIXED_SPACES = "\u00a0\u202f"

# A tag between two spaces must not leave a double space behind.
_LEFT_OUT = re.compile(f"(?<= ){TAG}+ |{TAG}")
_ALIKE = {"İ": "i", "ı": "i", "ς": "σ"} | dict.fromkeys(FIXED_SPACES, " ")


def searchable(text: str) -> str:
    return _LEFT_OUT.sub("", text) if TAG in text else text


def folded(text: str) -> str:
    """Character for character, so that offsets hold. `casefold` would also make one word of Maße and Masse."""
    # İ is the one letter whose lower case is longer.
    text = text.replace("İ", "i").lower()
    for special, usual in _ALIKE.items():
        text = text.replace(special, usual)
    return text


def range_in_segment(text: str, start: int, end: int) -> tuple[int, int]:
    """Takes a range of `searchable(text)` that is not empty."""
    for gap in _LEFT_OUT.finditer(text):
        if gap.start() >= end:
            break
        start += len(gap[0]) * (gap.start() <= start)
        end += len(gap[0])
    return start, end
