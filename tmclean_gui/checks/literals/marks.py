"""A side's tags in one shape, whether they are real inline tags or only written as text."""

import re
from typing import NamedTuple

from tmclean_gui.checks.side import Side
from tmclean_gui.text.literals import Literal, LiteralKind
from tmclean_gui.text.patterns import lazy_pattern
from tmclean_gui.text.segment import Tag, TagKind

_ELEMENT = lazy_pattern(r"\s*</?([\w:.-]+)")
_VARIABLE = lazy_pattern(r"%\S{1,40}|\$?\{[^\\]{1,40}\}")
_TOOL_TAG = lazy_pattern(r"</?(?!h\d)[a-z]{0,2}\d+/?>|\{.+>|<.+\}")
_NEVER_CLOSED = {"br", "hr", "img", "input", "wbr", "meta", "link", "p", "li"}
_SYNONYMS = {"strong": "b", "em": "i"}
_LINKS = {"a", "xref", "link", "hyperlink"}
_LAYOUT = lazy_pattern(
    r"(?:x-|xlf:)?(?:br\d*|[lp]b|hr|p|li|b|i|u|it|ut|cf|bold|italic|ulined?|underlined?|font|color|fmt)", re.IGNORECASE
)


class Mark(NamedTuple):
    start: int
    end: int
    tag: Tag
    name: str
    """The element or variable that its code names. Empty where the code says nothing that both sides must share."""
    is_text: bool = False

    @property
    def shown(self) -> str:
        tag = self.tag
        if self.name or 0 < len(tag.code) < 20:
            return tag.code
        return f"tag {tag.link or tag.pair.lstrip('#')}".strip() if tag.link or tag.pair else "a tag"

    @property
    def is_formatting(self) -> bool:
        """Paired tags style their text, unless they make it a link. A lone tag usually stands for content."""
        names = (self.name, self.tag.type.lower())
        if self.tag.kind is TagKind.STANDALONE:
            is_half = self.tag.markup.startswith(("<it", "<ut")) or self.tag.code.startswith(("{\\", "\\", "}"))
            return is_half or any(map(_LAYOUT.fullmatch, names))
        return _LINKS.isdisjoint(names)


def real_marks(side: Side) -> list[Mark]:
    return [Mark(at, at + 1, tag, _name(tag.code)) for at, tag in side.segment.placed_tags() if tag.compared]


def text_marks(side: Side) -> list[Mark]:
    return [_text_mark(literal) for literal in side.literals if literal.kind is LiteralKind.MARKUP]


def is_tool_tag(mark: Mark) -> bool:
    """OmegaT and Phrase write their tags as text, so these are tags even on one side alone."""
    return _TOOL_TAG.fullmatch(mark.tag.code) is not None


def _name(code: str) -> str:
    if element := _ELEMENT.match(code):
        return _SYNONYMS.get(element[1].lower(), element[1].lower())
    return code if _VARIABLE.fullmatch(code) else ""


def _text_mark(literal: Literal) -> Mark:
    text = literal.text
    name = _name(text) or text.strip("{}<>")
    if text.endswith("/>") or name in _NEVER_CLOSED or text.startswith("\\"):
        kind = TagKind.STANDALONE
    else:
        kind = TagKind.CLOSE if text.startswith("</") or text.endswith("}") else TagKind.OPEN
    return Mark(literal.start, literal.end, Tag(kind, text, text, pair=f"<{name}"), name, is_text=True)


class Nesting(NamedTuple):
    closings: dict[int, Mark]
    """By the offset of the opening."""
    faults: dict[str, Mark]
    """What is wrong, in words, with the first tag of which it is true."""


def nesting_of(marks: list[Mark]) -> Nesting:
    closings: dict[int, Mark] = {}
    faults: dict[str, Mark] = {}
    waiting: dict[str, list[Mark]] = {}
    open_order: dict[int, None] = {}
    for mark in marks:
        pair = mark.tag.pair
        if mark.tag.kind is TagKind.OPEN:
            if pair and pair in waiting and not mark.is_text:
                faults.setdefault("has the same number as an earlier tag", mark)
            waiting.setdefault(pair, []).append(mark)
            open_order[mark.start] = None
        elif mark.tag.kind is TagKind.CLOSE and not waiting.get(pair):
            faults.setdefault("closes what was not opened", mark)
        elif mark.tag.kind is TagKind.CLOSE:
            opening = waiting[pair].pop()
            closings[opening.start] = mark
            if opening.start == next(reversed(open_order)):
                open_order.popitem()
            else:
                faults.setdefault("closes across another tag", mark)
                del open_order[opening.start]
    for unclosed in waiting.values():
        if unclosed:
            faults.setdefault("is never closed", unclosed[0])
    return Nesting(closings, faults)
