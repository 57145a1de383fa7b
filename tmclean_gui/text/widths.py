"""The characters that Chinese, Japanese and Korean text has in a full and a half width."""

import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from tmclean_gui.text.patterns import lazy_pattern

_IDEOGRAPH = "[\u3041-\u30ff\u3400-\u9fff]"
# A half-width mark counts only beside Chinese or Japanese text; in Latin text and numbers it is always right.
_RUN = lazy_pattern(
    r"(?P<digits>[0-9]+|[０-９]+)|(?P<letters>[A-Za-z]+|[Ａ-Ｚａ-ｚ]+)|(?P<katakana>[ァ-ヺー]+|[ｦ-ﾟ]+)"
    rf"|(?P<brackets>[（）]|\((?={_IDEOGRAPH})|(?<={_IDEOGRAPH})\))|(?P<colons>[：；]|(?<={_IDEOGRAPH})[:;])"
    rf"|(?P<commas>，|(?<={_IDEOGRAPH}),)|(?P<marks>[？！]|(?<={_IDEOGRAPH})[?!])"
)
_TO_FULL = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}
SCRIPTS_WITH_WIDTHS = {"Jpan", "Hans", "Hant", "Kore"}


class WidthRun(NamedTuple):
    kind: str
    full: bool
    start: int
    text: str

    @property
    def other_width(self) -> str:
        """Empty for full-width katakana, which nothing should turn into the half-width ones."""
        if self.text.isascii():
            return self.text.translate(_TO_FULL)
        other = unicodedata.normalize("NFKC", self.text)
        return "" if other == self.text else other


def width_runs(text: str) -> Iterator[WidthRun]:
    for run in _RUN.finditer(text):
        yield WidthRun(str(run.lastgroup), unicodedata.east_asian_width(run[0][0]) in "FW", run.start(), run[0])
