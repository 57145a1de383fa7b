"""A segment: text in which each inline tag stands as one character, and the tags themselves."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from tmclean_gui.text.patterns import lazy_pattern

TAG = "\ufffc"

_ELEMENT_IN_CODE = lazy_pattern(r"</?([A-Za-z][\w:.-]*)")
_TOOL_PREFIX = lazy_pattern(r"^(?:x-(?:sdl-|mq-)?|xlf:)")
_SAYING_NOTHING = {"", "bpt", "ept", "ph", "it", "ut", "g", "x", "bx", "ex", "pc", "sc", "ec"}
_LONGEST_LABEL = 12


class TagKind(StrEnum):
    OPEN = "open"
    CLOSE = "close"
    STANDALONE = "standalone"


class Tag(NamedTuple):
    """One inline tag. Half a pair whose other half lies in another segment is standalone."""

    kind: TagKind
    markup: str
    """The XML that writes this tag back, in the dialect of its file."""
    code: str = ""
    """The native code it holds, such as `<b>`. Many tools leave it empty."""
    type: str = ""
    """What the file calls it, such as `bold`, or else the name of its element."""
    link: str = ""
    """Ties it to its counterpart on the other side (TMX `x`, XLIFF `id`). Both halves of a pair have it."""
    pair: str = ""
    """Ties an opening to its closing within the segment (TMX `i`)."""
    compared: bool = True
    """False for what need not have a counterpart in this pair: comments, tracked changes, term marks."""

    @property
    def label(self) -> str:
        """A short name for its chip: `b`, `/b`, `img`."""
        element = _ELEMENT_IN_CODE.match(self.code)
        if element:
            name = element[1]
        elif self.type.lower() in _SAYING_NOTHING or self.type.isdecimal():
            name = self.code.strip("{}") if 0 < len(self.code.strip("{}")) <= _LONGEST_LABEL else self.link or self.pair
        else:
            name = _TOOL_PREFIX.sub("", self.type)
        name = " ".join(name.lstrip("#").split())[:_LONGEST_LABEL] or "tag"
        return f"/{name}" if self.kind is TagKind.CLOSE else name


class Segment(NamedTuple):
    """`text` holds one TAG character for each of `tags`, in order. Offsets count code points."""

    text: str = ""
    tags: tuple[Tag, ...] = ()

    def slice(self, start: int, end: int | None = None) -> "Segment":
        part = self.text[start:end]
        first = self.text.count(TAG, 0, start)
        return Segment(part, self.tags[first : first + part.count(TAG)])

    def placed_tags(self) -> Iterator[tuple[int, Tag]]:
        """Each tag with its offset."""
        at = -1
        for tag in self.tags:
            at = self.text.index(TAG, at + 1)
            yield at, tag

    def pieces(self) -> Iterator[str | Tag]:
        """The runs of text and the tags, in order."""
        first, *rest = self.text.split(TAG)
        if first:
            yield first
        for tag, run in zip(self.tags, rest, strict=True):
            yield tag
            if run:
                yield run

    @property
    def plain(self) -> str:
        return self.text.replace(TAG, "")


def compose(pieces: Iterable[str | Tag | Segment]) -> Segment:
    """Join text, tags and segments. A TAG character that is really in the text becomes a tag that writes itself."""
    text: list[str] = []
    tags: list[Tag] = []
    for piece in pieces:
        if isinstance(piece, str):
            text.append(piece)
            tags += [_OBJECT_MARK] * piece.count(TAG)
        elif isinstance(piece, Tag):
            text.append(TAG)
            tags.append(piece)
        else:
            text.append(piece.text)
            tags += piece.tags
    return Segment("".join(text), tuple(tags))


_OBJECT_MARK = Tag(TagKind.STANDALONE, markup=TAG, type="object")
