"""Writes a TMX unit that is split. Each part is a copy of the unit, so it has all the unit's metadata."""

import re
from collections.abc import Mapping

from xxhash import xxh32_intdigest

from tmclean_gui.formats.format import Change
from tmclean_gui.formats.tmx import Tmx
from tmclean_gui.formats.xml_file import ParsedUnit
from tmclean_gui.text.cuts import parts_of
from tmclean_gui.text.pair import Pair
from tmclean_gui.text.segment import Segment

_LINE_START = re.compile(r"\r?\n[ \t]*\Z")


def split_unit(tmx: Tmx, unit: ParsedUnit, changes: Mapping[int, Change]) -> list[str]:
    """Languages whose sources are cut alike share their parts. Those that are not split stay in the whole unit."""
    by_sources: dict[tuple[Segment, ...], dict[int, list[Pair]]] = {}
    for slot, pair in tmx.read(unit.element, unit.scope).pairs:
        if (change := changes.get(slot)) and not change.rejection:
            changed = pair._replace(source=change.source or pair.source, target=change.target or pair.target)
            if len(parts := parts_of(changed, change.cuts)) > 1:
                by_sources.setdefault(tuple(part.source for part in parts), {})[slot] = parts
    leaving = {slot: Change(rejection="Split") for slots in by_sources.values() for slot in slots}
    whole, tuid = unit.splicer(), unit.element.get("tuid", "")
    written = [whole.result()] if tmx.write(whole, unit.scope, {**changes, **leaving}) else []
    for slots in by_sources.values():
        for alike in zip(*slots.values(), strict=True):
            texts = {
                slot: changes[slot]._replace(source=part.source, target=part.target)
                for slot, part in zip(slots, alike, strict=True)
            }
            splicer = unit.splicer()
            tmx.write_part(splicer, unit.scope, texts, part_id(tuid, len(written) + 1, alike[0]) if written else tuid)
            written.append(splicer.result())
    return written


def part_id(tuid: str, number: int, part: Pair) -> str:
    """The last digits come from the text, since another unit, or an earlier split, may already have `tuid-2`."""
    return tuid and f"{tuid}-{number}-{xxh32_intdigest(part.source.text.encode()) % 1_000_000:06}"


def between_parts(xml: str) -> str:
    """A unit's end tag is indented as its start tag is."""
    return found[0] if (found := _LINE_START.search(xml[-200:].rpartition("<")[0])) else "\n"
