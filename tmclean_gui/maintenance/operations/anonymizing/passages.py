"""Every stretch of XML that can hold personal data, as a reader sees it, and the XML with parts of those replaced."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from tmclean_gui.formats import markup

_TOKEN = re.compile(
    r"""<!--(?P<comment>.*?)-->|<!\[CDATA\[(?P<data>.*?)\]\]>|<\?(?:xml\s.*?|\S*(?P<instruction>.*?))\?>"""
    r"""|<(?P<closing>/)?(?:[\w.-]+:)?(?P<name>[^\s/>]+)(?P<attributes>(?:[^>"']++|"[^"]*+"|'[^']*+')*+)>|(?P<text>[^<]+)""",
    re.DOTALL,
)
_ATTRIBUTE = re.compile(r"""([^\s=]+)\s*=\s*(?:"([^"]*)"|'([^']*)')""")
_REFERENCE = re.compile(r"&(?:#x([0-9a-fA-F]+)|#(\d+)|(lt|gt|amp|quot|apos));")
_ENTITIES = {"lt": "<", "gt": ">", "amp": "&", "quot": '"', "apos": "'"}
_STRUCTURAL = {
    *("xml:lang", "lang", "srclang", "adminlang", "xml:space", "creationdate", "changedate", "lastusagedate"),
    *("usagecount", "i", "x", "pos", "assoc", "version", "creationtool", "creationtoolversion", "o-tmf"),
    *("o-encoding", "datatype", "segtype"),
}
_RUNNING_ON = frozenset({"hi", "g", "mrk"})
_PAIRED = frozenset({"bpt", "ept", "bx", "ex"})

SEGMENT = "<seg>"
Replacement = tuple[int, int, str]


class _Piece(NamedTuple):
    start: int
    end: int
    text: str
    written: Callable[[str], str] | None
    """None for the space that a lone tag reads as."""


class Passage(NamedTuple):
    """A segment's text is one passage even where tags interrupt it, and each tag's code is another."""

    label: str
    """The name of the attribute or property, or SEGMENT."""
    pieces: list[_Piece]

    @property
    def text(self) -> str:
        return "".join([piece.text for piece in self.pieces])

    def changes(self, replacements: Sequence[Replacement]) -> Iterator[Replacement]:
        """In the XML. What replaces text that tags interrupt goes before the first of them."""
        at = 0
        for start, end, text, written in self.pieces:
            new = text
            for left, right, stand_in in reversed(replacements):
                if left < at + len(text) and right > at:
                    new = new[: max(0, left - at)] + (stand_in if left >= at else "") + new[right - at :]
            if written and new != text:
                yield start, end, written(new)
            at += len(text)


def passages(xml: str) -> Iterator[Passage]:
    """`xml` is well-formed, though it may stop before its elements are closed."""
    unclosed = [Passage("", [])]
    for token in _TOKEN.finditer(xml):
        kind = token.lastgroup
        if kind == "text":
            unclosed[-1].pieces.append(_Piece(*token.span(), _unescaped(token[0]), markup.escape))
        elif kind == "data":
            unclosed[-1].pieces.append(_Piece(*token.span(kind), token[kind], str))
        elif kind in ("comment", "instruction"):
            yield Passage("", [_Piece(*token.span(kind), token[kind], str)])
        elif token["closing"]:
            if len(unclosed) > 1 and (closed := unclosed.pop()) is not unclosed[-1] and closed.pieces:
                yield closed
        elif name := token["name"]:
            label = SEGMENT if name == "seg" else ""
            for attribute in _ATTRIBUTE.finditer(xml, *token.span("attributes")):
                key, group = attribute[1], attribute.lastindex or 0
                if key == "type" and name == "prop":
                    label = _unescaped(attribute[group])
                elif key not in _STRUCTURAL and not key.startswith("xmlns"):
                    start, end = attribute.span(group)
                    piece = _Piece(start - 1, end + 1, _unescaped(attribute[group]), markup.quoted)
                    yield Passage(key.rpartition(":")[2], [piece])
            if name not in _RUNNING_ON and name not in _PAIRED and unclosed[-1].pieces:
                unclosed[-1].pieces.append(_Piece(0, 0, " ", None))
            if not token["attributes"].endswith("/"):
                unclosed.append(unclosed[-1] if name in _RUNNING_ON else Passage(label, []))
    yield from unclosed


def replaced(xml: str, find: Callable[[str, str], Sequence[Replacement]]) -> str:
    """`find` takes a passage's text and label, and gives its replacements in order."""
    changes: list[Replacement] = []
    for passage in passages(xml):
        if (text := passage.text).strip() and (replacements := find(text, passage.label)):
            changes += passage.changes(replacements)
    parts, done = list[str](), 0
    for start, end, new in sorted(changes):
        parts += xml[done:start], new
        done = end
    return "".join(parts) + xml[done:]


def _unescaped(text: str) -> str:
    if "&" not in text:
        return text
    return _REFERENCE.sub(lambda m: _ENTITIES[m[3]] if m[3] else chr(int(m[1], 16) if m[1] else int(m[2])), text)
