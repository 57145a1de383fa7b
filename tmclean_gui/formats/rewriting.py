"""Writes a file again: untouched bytes are copied, and changed units are spliced in."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from heapq import merge
from typing import BinaryIO, NamedTuple

from more_itertools import chunked

from tmclean_gui.formats.format import Change
from tmclean_gui.formats.frame import repair_frame
from tmclean_gui.formats.layout import Extent, Gap
from tmclean_gui.formats.references import with_references
from tmclean_gui.formats.tmx import Tmx, lacking_source_language, with_source_language
from tmclean_gui.formats.tmx_parts import between_parts, split_unit
from tmclean_gui.formats.xml_file import ParsedUnit, XmlFile

_COPIED_AT_ONCE = 1 << 22
_PARSED_AT_ONCE = 500
_LONGEST_INDENT = 64
_HEADER_LANGUAGE = re.compile(r"""<header(?=\s)[^<>]*?\ssrclang\s*=\s*["']([^"']*)""")

Changes = Mapping[Extent, Mapping[int, Change]]
"""For each changed unit, its changes by slot. A damaged unit with none is written as its repair."""
Write = Callable[[bytes], object]


class _Replacement(NamedTuple):
    start: int
    end: int
    xml: str


def rewrite(file: XmlFile, changes: Changes, write: Write, gaps_to_repair: Sequence[Gap] = ()) -> None:
    """`gaps_to_repair` is the whole frame, where that is to be repaired."""
    texts = repair_frame(list(file.texts(gaps_to_repair)), file.encoding, file.format.layout) if gaps_to_repair else []
    frame = [_Replacement(gap.start, gap.end, text) for gap, text in zip(gaps_to_repair, texts, strict=True)]
    # Pasted exports end up under the first header, so the units of the others must say their own source language.
    merged_under = _header_language(texts[0]) if isinstance(file.format, Tmx) and texts else None
    labels = () if merged_under is None else _source_labels(file, changes, merged_under)
    with file.path.open("rb") as stream:
        done = 0
        for start, end, xml in merge(frame, labels, _changed_units(file, changes, merged_under)):
            _copy(stream, done, start if xml else _before_indent(file, stream, done, start), write)
            write(file.encoding.encode(xml))
            done = end
        size = stream.seek(0, 2)
        # A cut through a UTF-16 character leaves an odd byte after the last gap.
        _copy(stream, done, done if frame else size, write)


def write_rejected(file: XmlFile, changes: Changes, write: Write) -> None:
    """A TMX of the rejected pairs, under the memory's own header so that its tool will take them back."""
    assert isinstance(file.format, Tmx)
    with file.path.open("rb") as stream:
        scanner = file.scanner(stream)
        next(iter(scanner))
    head, tail = repair_frame([*file.texts(scanner.gaps[:1]), ""], file.encoding, file.format.layout)
    write(file.encoding.bom + file.encoding.encode(head.rstrip() + "\n"))
    rejecting = {extent: slots for extent, slots in changes.items() if any(c.rejection for c in slots.values())}
    for extent, unit in _parsed(file, rejecting):
        splicer = unit.splicer()
        file.format.write_rejected(splicer, unit.scope, changes[extent], _goes_whole(file, unit, changes[extent]))
        write(file.encoding.encode(_finished(file, splicer.result(), extent, _header_language(head)) + "\n"))
    write(file.encoding.encode(tail))


def _changed_units(file: XmlFile, changes: Changes, merged_under: str | None) -> Iterator[_Replacement]:
    for extent, unit in _parsed(file, changes):
        units = [_finished(file, xml, extent, merged_under) for xml in units_for(file, unit, changes[extent])]
        yield _Replacement(extent.start, extent.end, between_parts(unit.xml).join(units) if units else "")


def units_for(file: XmlFile, unit: ParsedUnit, changes: Mapping[int, Change]) -> list[str]:
    """What stands in the unit's place: nothing, itself, or its parts."""
    if _goes_whole(file, unit, changes):
        return []
    if isinstance(file.format, Tmx) and any(change.cuts for change in changes.values()):
        return split_unit(file.format, unit, changes)
    splicer = unit.splicer()
    return [splicer.result()] if file.format.write(splicer, unit.scope, changes) else []


def _goes_whole(file: XmlFile, unit: ParsedUnit, changes: Mapping[int, Change]) -> bool:
    """The doubtful part of a repair may lie in a language that was not read, and must not stay behind."""
    if file.format.working_file or not changes or not unit.damage or unit.damage.has_one_reading:
        return False
    return all(slot in changes and changes[slot].rejection for slot, _ in file.format.read(unit.element, unit.scope)[1])


def _header_language(head: str) -> str:
    return found[1] if (found := _HEADER_LANGUAGE.search(head)) else ""


def _source_labels(file: XmlFile, changes: Changes, merged_under: str) -> Iterator[_Replacement]:
    """For the units that are otherwise copied."""
    with file.path.open("rb") as stream:
        others = (e for e in file.scanner(stream) if dict(e.scope).get("srclang", merged_under) != merged_under)
        for extents in chunked((extent for extent in others if extent not in changes), _PARSED_AT_ONCE):
            for extent, xml in zip(extents, file.texts(extents), strict=True):
                if attribute := lacking_source_language(xml, extent.scope, merged_under):
                    at = extent.start + len("<tu") * file.encoding.width
                    yield _Replacement(at, at, attribute)


def _parsed(file: XmlFile, changes: Changes) -> Iterator[tuple[Extent, ParsedUnit]]:
    for extents in chunked(sorted(changes), _PARSED_AT_ONCE):
        yield from zip(extents, file.parse(extents), strict=True)


def _finished(file: XmlFile, xml: str, extent: Extent, merged_under: str | None) -> str:
    """Raises rather than let a unit that does not parse reach her file."""
    if merged_under is not None:
        xml = with_source_language(xml, extent.scope, merged_under)
    if file.declared_codec:
        (original,) = file.texts([extent])
        xml = with_references(xml, original, file.encoding.codec, file.declared_codec)
    file.element(xml, extent.scope)
    return xml


def _before_indent(file: XmlFile, stream: BinaryIO, earliest: int, start: int) -> int:
    """A unit that goes takes the white space before it along, and leaves no blank line."""
    width = file.encoding.width
    spaces = {file.encoding.encode(space) for space in " \t\r\n"}
    stream.seek(begin := max(earliest, start - _LONGEST_INDENT * width))
    before = stream.read(start - begin)
    while before[-width:] in spaces:
        before = before[:-width]
    return begin + len(before)


def _copy(stream: BinaryIO, start: int, end: int, write: Write) -> None:
    stream.seek(start)
    for at in range(start, end, _COPIED_AT_ONCE):
        write(stream.read(min(_COPIED_AT_ONCE, end - at)))
