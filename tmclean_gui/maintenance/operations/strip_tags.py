"""Segments as plain text."""

import html
from collections.abc import Iterable
from dataclasses import dataclass

import regex

from tmclean_gui.formats import markup
from tmclean_gui.maintenance.operations.memory import Memory
from tmclean_gui.maintenance.operations.outcome import Count
from tmclean_gui.maintenance.operations.run import Operation, Product, Run
from tmclean_gui.maintenance.operations.unit import Unit, field_xml
from tmclean_gui.text.literals import LiteralKind, find_literals
from tmclean_gui.text.segment import TAG, Segment, Tag, TagKind, compose

_BREAK = regex.compile(
    r"^\s+$|^&#(?:9|10|13|x0*[9ad]);$|<mq:ch\b|</?(?:br|p|li|td|th|tr|div|hr|h\d)\b|\\(?:par|line|tab|n|t)\b|\b(?:[lpc]b|tab|break|linebreak)\b",
    regex.IGNORECASE,
)
_NEEDS_NO_SPACE = regex.compile(r"[\s\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\u3000-\u303f\uff00-\uff60]")
_ENTITY = regex.compile(r"&#?\w{1,32};")
_RTF_BYTE = regex.compile(r"(?i)(?:\\'[\da-f]{2})+")
_MEMOQ_CHARACTER = regex.compile(r'<mq:ch val="([^"]+)" ?/>')
_RTF_CHARACTERS = {
    "emdash": "—",
    "endash": "\u2013",
    "bullet": "•",
    "~": "\u00a0",
    "_": "\u2011",
    "emspace": "\u2003",
    "enspace": "\u2002",
    "lquote": "\u2018",
    "rquote": "\u2019",
    "ldblquote": "“",
    "rdblquote": "”",
}


@dataclass(frozen=True)
class StripTags(Operation):
    written_as_text: bool = False
    """Also HTML, RTF and the tags that OmegaT and Phrase leave in the text."""

    def apply(self, run: Run) -> list[Product]:
        counts = run.outcome.counts
        counts[Count.TAGS] = 0

        def stripped(_: Memory, unit: Unit) -> str:
            editor = None
            for variant in unit.variants:
                if (seg := variant.seg) is None or not (len(seg) or self.written_as_text):
                    continue
                pieces = self._pieces(variant.segment)
                if not (tags := sum(isinstance(piece, Tag) for piece in pieces)):
                    continue
                editor, text = editor or unit.editor(), without_tags(pieces)
                editor.set_segment(seg, compose([text]))
                # A footnote or an image's description is text, though it lies inside a tag.
                for inner in filter(str.strip, map(markup.text_of, seg.iter("{*}sub"))):
                    editor.insert_before(seg, field_xml("note", inner))
                counts[Count.TAGS] += tags
                if not text.strip():
                    counts[Count.EMPTIED] += 1
            return editor.result() if editor else unit.xml

        return [run.finish("plain", run.rewrite(stripped))]

    def _pieces(self, segment: Segment) -> list[str | Tag]:
        pieces: list[str | Tag] = []
        for piece in segment.pieces():
            if isinstance(piece, Tag):
                pieces.append(TAG if piece.markup == TAG else piece)
                continue
            done = 0
            for kind, start, end, code in find_literals(piece) if self.written_as_text else ():
                if kind is LiteralKind.MARKUP:
                    pieces += piece[done:start], Tag(TagKind.STANDALONE, "", code)
                    done = end
            pieces.append(piece[done:])
        return [piece for piece in pieces if piece]


def without_tags(pieces: Iterable[str | Tag]) -> str:
    """No two words run together, and no space is left doubled or at an edge, where a tag was."""
    text, gone = "", list[Tag]()
    for piece in map(_spelled_out, pieces):
        if isinstance(piece, Tag):
            gone.append(piece)
            continue
        if gone and (not text or text.endswith(" ")):
            piece = piece.lstrip(" ")
        elif gone and any(_parts_words(tag, text[-1], piece[0]) for tag in gone):
            text += " "
        if piece:
            text, gone = text + piece, []
    return text.rstrip(" ") if gone else text


def _spelled_out(piece: str | Tag) -> str | Tag:
    """A tag that stands for one character, such as &amp; or \\endash, is a part of the text."""
    if isinstance(piece, str):
        return piece
    code = piece.code.strip()
    if _RTF_BYTE.fullmatch(code):
        # A letter, but of a code page that the file does not name. She can replace the code, but not a gap.
        return code
    if _ENTITY.fullmatch(code):
        character = html.unescape(code)
    elif found := _MEMOQ_CHARACTER.fullmatch(code):
        character = html.unescape(found[1])
    else:
        character = _RTF_CHARACTERS.get(code[1:], "") if code.startswith("\\") else ""
    is_text = len(character) == 1 and character >= " " and not markup.FORBIDDEN_IN_XML.match(character)
    return character if is_text else piece


def _parts_words(tag: Tag, before: str, after: str) -> bool:
    if _NEEDS_NO_SPACE.search(before + after):
        return False
    # Trados leaves its tags empty. A lone one between two words is most often a line break or a tab.
    is_unknown = tag.kind is TagKind.STANDALONE and not tag.code and tag.compared
    ends_word = before.isalnum() or before in ".,:;!?"
    return bool(_BREAK.search(tag.code) or _BREAK.search(tag.type)) or (is_unknown and ends_word and after.isalnum())
