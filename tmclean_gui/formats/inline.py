"""Inline content to segments and back. TMX and XLIFF share this, since real files mix their elements."""

from collections.abc import Iterator, Mapping
from itertools import count

from tmclean_gui.formats import markup
from tmclean_gui.formats.markup import Element
from tmclean_gui.text.segment import TAG, Segment, Tag, TagKind, compose

_OPENING = {"bpt", "bx", "sc"}
_CLOSING = {"ept", "ex", "ec"}
_HOLDING_CODE = {"ph", "it", "ut", "x", "cp", *_OPENING, *_CLOSING}
_ANNOTATING = {"mrk", "sm", "em", "hi"}
_NO_DATA: Mapping[str, str] = {}


def read_segment(holder: Element, original_data: Mapping[str, str] = _NO_DATA) -> Segment:
    """The content of a `seg`, `source`, `target` or segment marker. XLIFF 2 keeps native code in `original_data`."""
    if not len(holder):
        text = holder.text or ""
        return compose([text]) if TAG in text else Segment(text)
    segment = compose(_pieces(holder, original_data, count(1)))
    return segment._replace(tags=_link_closings(segment.tags))


def parse_segment(content: str) -> Segment:
    return read_segment(markup.parse(f"<seg>{content}</seg>"))


def write_segment(segment: Segment, spellings: Mapping[str, str] = _NO_DATA) -> str:
    """`spellings` gives, for a tag's markup, the very characters that the file had for it."""
    return "".join(
        markup.escape(piece) if isinstance(piece, str) else spellings.get(piece.markup, piece.markup)
        for piece in segment.pieces()
    )


def _pieces(holder: Element, original_data: Mapping[str, str], serial: Iterator[int]) -> Iterator[str | Tag]:
    yield holder.text or ""
    for element in holder:
        name = markup.local_name(element)
        if name in _HOLDING_CODE or _is_tracked_deletion(element) or not (element.text or len(element)):
            yield _whole_tag(element, name, original_data)
        else:
            link = element.get("x") or element.get("copyOf") or element.get("id", "")
            opening = Tag(
                TagKind.OPEN,
                markup.start_tag(element),
                original_data.get(element.get("dataRefStart", ""), ""),
                _type_of(element, name),
                link,
                # Such elements may have the same id or none, but XML has already paired them.
                pair=f"#{next(serial)}",
                compared=name not in _ANNOTATING,
            )
            yield opening
            yield from _pieces(element, original_data, serial)
            code = original_data.get(element.get("dataRefEnd", ""), "")
            yield opening._replace(kind=TagKind.CLOSE, markup=markup.end_tag(element), code=code)
        yield element.tail or ""


def _whole_tag(element: Element, name: str, original_data: Mapping[str, str]) -> Tag:
    get = element.get
    kind, pair = TagKind.STANDALONE, ""
    if (name in _OPENING or name in _CLOSING) and get("isolated") != "yes":
        kind = TagKind.OPEN if name in _OPENING else TagKind.CLOSE
        pair = get("i") or (get("rid") and f"r{get('rid')}") or get("startRef") or get("id", "")
    code = markup.text_of(element) or original_data.get(get("dataRef", "")) or get("equiv-text") or get("equiv", "")
    link = get("x") or get("copyOf") or get("startRef") or get("id", "")
    compared = name not in _ANNOTATING and name != "cp"
    return Tag(kind, markup.serialize(element), code, _type_of(element, name), link, pair, compared)


def _type_of(element: Element, name: str) -> str:
    get = element.get
    return get("subType") or get("type") or get("ctype") or get("mtype") or name


def _is_tracked_deletion(element: Element) -> bool:
    """Deleted words are no longer part of the text, so they travel as one tag."""
    kind = element.get("mtype")
    return kind == "x-sdl-deleted" or (kind == "x-mq-tc" and element.get("{MQXliff}tctype") == "del")


def _link_closings(tags: tuple[Tag, ...]) -> tuple[Tag, ...]:
    """A closing code names only its opening; give it the opening's link and type too."""
    openings: dict[str, Tag] = {}
    linked = []
    for tag in tags:
        if tag.kind is TagKind.OPEN:
            openings[tag.pair] = tag
        elif tag.kind is TagKind.CLOSE and (opening := openings.get(tag.pair)):
            tag = tag._replace(link=opening.link, type=opening.type)
        linked.append(tag)
    return tuple(linked)
