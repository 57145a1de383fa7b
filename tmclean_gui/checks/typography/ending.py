"""How a side ends: its last mark, looking through closing quotes, brackets and tags."""

from typing import NamedTuple

from tmclean_gui.checks.side import Side
from tmclean_gui.text.abbreviations import ends_in_abbreviation
from tmclean_gui.text.patterns import lazy_pattern
from tmclean_gui.text.punctuation import BRACKETS, QUOTES, SPACES, Mark, punctuation_of
from tmclean_gui.text.segment import TAG, TagKind

_BLANK = SPACES + "\t\r\n\u3000\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u2069\ufeff"
_WRAPPING = _BLANK + QUOTES + "".join(BRACKETS.values()) + TAG + "*_"
# What may trail a finished sentence: a remark in brackets, a footnote number, a smiley or an emoji.
_TRAILER = lazy_pattern(
    r"(?:[(（\[][^()（）\[\]]*+[)）\]]|(?<=[^\d][.。])\d{1,3}|[:;]-?[()DP]|[☀-➿\ufe0f🌀-🫿]{1,9})\Z"
)
_LONGEST_TRAILER = 160


class Ending(NamedTuple):
    mark: Mark | None
    start: int
    end: int
    """Without a mark, `start` and `end` are both where one would go."""
    enclosed: bool
    """The side ends in a closing quote or bracket."""


def ending_of(side: Side) -> Ending:
    text = side.prose.rstrip(_BLANK)
    enclosed = text.rstrip(TAG + _BLANK)[-1:] in _WRAPPING
    found = _last_mark(side, text)
    if not found and (trailer := _TRAILER.search(text, max(len(text) - _LONGEST_TRAILER, 0))):
        found = _last_mark(side, text[: trailer.start()])
        enclosed = enclosed or bool(found)
    mark, start, end = found or (None, len(text), len(text))
    return Ending(mark, start, end, enclosed)


def may_be_abbreviation(side: Side, ending: Ending) -> bool:
    return side.text[ending.start : ending.end] == "." and ends_in_abbreviation(
        side.text[: ending.start], side.language
    )


def introduces_value(side: Side, ending: Ending) -> bool:
    """As in "Total: %d", where the colon is not the end at all."""
    rest = side.segment.slice(ending.end)
    only_closings = rest.text == side.prose[ending.end :] and all(tag.kind is TagKind.CLOSE for tag in rest.tags)
    return ending.mark in (Mark.COLON, Mark.COMMA) and not only_closings


def _last_mark(side: Side, text: str) -> tuple[Mark, int, int] | None:
    text = text.rstrip(_WRAPPING)
    if text.endswith(("..", ". .", "。。。", "・・・")):
        return Mark.ELLIPSIS, len(text.rstrip(". 。・")), len(text)
    mark = punctuation_of(side.language).mark_of(text[-1:])
    return (mark, len(text.rstrip(text[-1])), len(text)) if mark else None
