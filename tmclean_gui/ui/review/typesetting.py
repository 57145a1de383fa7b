"""The direction and the font that a segment's language needs."""

import regex
from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QTextOption

from tmclean_gui.text.direction import is_right_to_left
from tmclean_gui.text.language import language_of

# Chinese, Japanese and Korean share characters that each draws differently, and Qt would go by the system's language.
# The usual fonts of Windows, macOS and Linux:
_FAMILIES = {  # Not translated: names of fonts.
    "Jpan": ["Yu Gothic UI", "Hiragino Sans", "Noto Sans CJK JP"],
    "Kore": ["Malgun Gothic", "Apple SD Gothic Neo", "Noto Sans CJK KR"],
    "Hans": ["Microsoft YaHei UI", "PingFang SC", "Noto Sans CJK SC"],
    "Hant": ["Microsoft JhengHei UI", "PingFang TC", "Noto Sans CJK TC"],
}
_KANA = regex.compile(r"[\p{Hiragana}\p{Katakana}]")
_QUOTED_RIGHT_TO_LEFT = regex.compile(r"“([^“”]*[\p{Bidi_Class=R}\p{Bidi_Class=AL}][^“”]*)”")
_JOINS_NEXT = regex.compile(r"(?<=\p{Joining_Type=Dual_Joining}\p{Mn}*)")
_JOINS_PREVIOUS = regex.compile(r"[\p{Joining_Type=Dual_Joining}\p{Joining_Type=Right_Joining}]")


def are_joined(before: str, after: str) -> bool:
    """Whether the letters on both sides of the cut connect, as in an Arabic word."""
    return bool(_JOINS_PREVIOUS.match(after) and _JOINS_NEXT.match(before, len(before)))


def with_quotes_isolated(message: str) -> str:
    """An Arabic or Hebrew quotation would otherwise turn the words and numbers around it, or the whole sentence."""
    isolated = _QUOTED_RIGHT_TO_LEFT.sub("“\u2068\\1\u2069”", message)
    return f"\u200e{isolated}" if isolated != message and message.startswith("“") else isolated


def font_for(font: QFont, text: str, language: str) -> QFont:
    script = language_of(language).script if language else "Jpan" if _KANA.search(text) else ""  # Not translated
    fitting = QFont(font)
    if script in _FAMILIES:
        fitting.setFamilies([font.family(), *_FAMILIES[script]])
    return fitting


def option_for(text: str, language: str, shows_spaces: bool) -> QTextOption:
    """Qt would go by the first letter, which in Arabic may well be that of a Latin name."""
    is_mirrored = is_right_to_left(text, language)
    edge = Qt.AlignmentFlag.AlignRight if is_mirrored else Qt.AlignmentFlag.AlignLeft
    option = QTextOption(edge | Qt.AlignmentFlag.AlignAbsolute)
    option.setTextDirection(Qt.LayoutDirection.RightToLeft if is_mirrored else Qt.LayoutDirection.LeftToRight)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    if shows_spaces:
        option.setFlags(QTextOption.Flag.ShowTabsAndSpaces)
    return option
