"""A segment cut into runs that each have one look. The grid and the pane both draw from these."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

import regex
from PySide6.QtGui import QGuiApplication, QTextCharFormat

from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.text.diff import word_diff
from tmclean_gui.text.direction import is_right_to_left
from tmclean_gui.text.edit import Role
from tmclean_gui.text.segment import Segment, compose
from tmclean_gui.ui.colours import Tone, tone, tone_of

# What would be invisible where it matters most: in a highlight or a diff.
_MADE_VISIBLE = str.maketrans(
    {" ": "␣", "\u00a0": "°", "\u202f": "°", "\t": "→", "\n": "↵", "\r": "↵"}
    | {code: f"[U+{ord(code):04X}]" for code in "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"}
)
_PART_OF_RIGHT_TO_LEFT_TEXT = "\u200c\u200d\u200e\u200f"
_LAST_LETTER = regex.compile(r"(?r)\P{M}\p{M}*")
_BEFORE_MARK, _IN_SIGHT = 40, 80


class Run(NamedTuple):
    segment: Segment
    tone: Tone | None = None
    is_struck: bool = False
    is_badge: bool = False

    def look(self) -> QTextCharFormat:
        look = QTextCharFormat()
        if self.tone:
            look.setBackground(self.tone.wash)
            # Long passages stay readable in the usual ink; the line under them carries the colour.
            is_passage = not (self.is_struck or self.is_badge)
            look.setForeground(QGuiApplication.palette().text() if is_passage else self.tone.ink)
            look.setUnderlineColor(self.tone.ink)
            look.setFontStrikeOut(self.is_struck)
            look.setFontUnderline(is_passage)
        return look


class Highlight(NamedTuple):
    start: int
    end: int
    severity: Severity


def highlights(segment: Segment, side: Role, findings: Iterable[Finding]) -> list[Highlight]:
    """Mildest first, so that the worst is drawn last. Where something is missing, its neighbour is marked."""
    found = []
    for finding in findings:
        for span in finding.spans:
            if span.side is side and segment.text:
                start = span.start if span.end > span.start else _letter_before(segment.text, span.start)
                found.append(Highlight(start, max(span.end, start + 1), finding.severity))
    return sorted(found, key=lambda highlight: highlight.severity)


def highlighted(segment: Segment, marks: Iterable[Highlight], start: int, end: int) -> Iterator[Run]:
    """The runs of one stretch of the segment."""
    within = [mark for mark in marks if mark.start < end and mark.end > start]
    cuts = sorted({start, end, *(min(max(at, start), end) for mark in within for at in mark[:2])})
    for left, right in pairwise(cuts):
        covering = [mark.severity for mark in within if mark.start <= left and right <= mark.end]
        part = segment.slice(left, right)
        yield Run(_visible(part), tone_of(max(covering))) if covering else Run(part)


def excerpt_start(text: str, first_mark: int) -> int:
    """Where a cell must begin so that the mark is in sight: at a word, and no later than it takes to fill the cell."""
    if first_mark <= _IN_SIGHT:
        return 0
    start = max(0, min(first_mark - _BEFORE_MARK, len(text) - _IN_SIGHT))
    return text.find(" ", start, min(first_mark, start + _BEFORE_MARK // 2)) + 1 or start


def differences(before: Segment, after: Segment) -> Iterator[Run]:
    # Tags are compared as what they are, not as the one character that stands for them all.
    stand_ins: dict[str, str] = {}

    def comparable(segment: Segment) -> str:
        return "".join(
            piece if isinstance(piece, str) else stand_ins.setdefault(piece.markup, chr(0xF0000 + len(stand_ins)))
            for piece in segment.pieces()
        )

    follows_a_lost_digit = False
    for kind, start, end in word_diff(comparable(before), comparable(after)):
        if follows_a_lost_digit and kind == "added" and after.text[start].isdigit():
            # Or a 5 that becomes a 3 would read as 53.
            yield Run(Segment("\u2009"))
        follows_a_lost_digit = kind == "removed" and before.text[end - 1].isdigit()
        if kind == "same":
            yield Run(before.slice(start, end))
        elif kind == "removed":
            yield Run(_visible(before.slice(start, end)), tone("red"), is_struck=True)
        else:
            yield Run(_visible(after.slice(start, end)), tone("green"))


def utf16_length(text: str) -> int:
    """Qt counts in UTF-16 units, and Python in code points."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def _letter_before(text: str, end: int) -> int:
    """With its vowel signs and accents, which cannot be drawn apart from it."""
    found = _LAST_LETTER.search(text, 0, end)
    return found.start() if found else 0


def _visible(segment: Segment) -> Segment:
    usual = " " if any(character.isalnum() for character in segment.text) else ""
    if usual and is_right_to_left(segment.text):
        usual += _PART_OF_RIGHT_TO_LEFT_TEXT
    table = {code: shown for code, shown in _MADE_VISIBLE.items() if chr(code) not in usual}
    return compose(piece.translate(table) if isinstance(piece, str) else piece for piece in segment.pieces())
