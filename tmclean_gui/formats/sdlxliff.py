"""Trados Studio's SDLXLIFF."""

import re
from collections.abc import Mapping
from datetime import datetime

from tmclean_gui.formats import markup
from tmclean_gui.formats.format import Change
from tmclean_gui.formats.markup import Element
from tmclean_gui.formats.splice import Splicer
from tmclean_gui.formats.xliff import Place, named
from tmclean_gui.formats.xliff1 import Xliff1
from tmclean_gui.text.pair import Details
from tmclean_gui.text.segment import Segment

NAMESPACE = "http://sdl.com/FileTypes/SdlXliff/1.0"
_STATUS = {
    "Draft": "draft",
    "Translated": "translated",
    "RejectedTranslation": "rejected",
    "RejectedSignOff": "rejected",
    "ApprovedTranslation": "approved",
    "ApprovedSignOff": "approved",
}
_ORIGIN = {"mt": "machine", "nmt": "machine", "amt": "machine", "auto-aligned": "aligned"}
_MATCH = ("origin", "origin-system", "percent", "text-match", "struct-match")
_ESCAPED = re.compile(r"_x([0-9A-Fa-f]{4})_")


class SdlXliff(Xliff1):
    name = "SDLXLIFF"

    def places(self, unit: Element) -> list[Place]:
        # Most of a file's paragraphs are structure, which Studio neither shows nor numbers.
        return [] if unit.get("translate") == "no" else super().places(unit)

    def lacks_rejected_status(self, unit: Element) -> bool:
        return False

    def segment(self, unit: Element, holder: Element | None) -> Segment:
        segment = super().segment(unit, holder)
        # Each side has its own id for the same locked content.
        tags = (tag._replace(link="", type="locked") if 'xid="lockTU_' in tag.markup else tag for tag in segment.tags)
        return segment._replace(tags=tuple(tags))

    def details(self, unit: Element, place: Place) -> Details:
        if (state := _state_of(place)) is None:
            return Details(label=_number_of(place))
        values = {value.get("key"): value.text or "" for value in markup.children(state, "value")}
        status = _STATUS.get(state.get("conf", ""), "new")
        is_fuzzy = state.get("origin") == "tm" and state.get("percent", "100") != "100"
        return Details(
            label=_number_of(place),
            bookkeeping=[(name, state.get(name, "")) for name in ("origin-system", "percent") if state.get(name)],
            created=values.get("created_on", ""),
            created_by=values.get("created_by", ""),
            changed=values.get("modified_on", ""),
            changed_by=values.get("last_modified_by", ""),
            origin=_ORIGIN.get(state.get("origin", ""), ""),
            status="fuzzy" if is_fuzzy and status in ("new", "draft") else status,
            locked=state.get("locked") == "true",
        )

    def mark(self, unit: Splicer, place: Place, change: Change) -> Mapping[str, str | None]:
        if (state := _state_of(place)) is None:
            return {}
        if not self.stays_rejected(place, change):
            unit.set_attribute(state, "conf", "RejectedTranslation" if change.rejection else "Draft")
        if change.target is not None and state.get("origin") != "interactive":
            _supersede_origin(unit, state)
        if change.stamp:
            date = datetime.fromisoformat(change.stamp.date).strftime("%m/%d/%Y %H:%M:%S")
            stamped = {"modified_on": date, "last_modified_by": change.stamp.user}
            for value in markup.children(state, "value"):
                if new := stamped.get(value.get("key", "")):
                    unit.set_content(value, markup.escape(new))
        return {}

    def mark_match(self, unit: Splicer, place: Place, memory: str) -> Mapping[str, str | None]:
        if (state := _state_of(place)) is not None:
            match = {"conf": "Draft", "origin": "tm", "origin-system": memory, "percent": "100"}
            for name in ("conf", *_MATCH):
                unit.set_attribute(state, name, match.get(name))
        return {}


def _number_of(place: Place) -> str:
    # The halves of a split segment are "3 a" and "3 b", with the space escaped.
    marker = "" if place.source is None else place.source.get("mid", "")
    return _ESCAPED.sub(lambda match: markup.FORBIDDEN_IN_XML.sub("", chr(int(match[1], 16))), marker)


def _state_of(place: Place) -> Element | None:
    number = _number_of(place)
    states = place.holder.iterfind(f"{{{NAMESPACE}}}seg-defs/{{{NAMESPACE}}}seg")
    return next((state for state in states if state.get("id") == number), None)


def _supersede_origin(unit: Splicer, state: Element) -> None:
    """An edited segment is no longer a match. Studio keeps what it was as its previous origin."""
    match = [(name, state.get(name, "")) for name in _MATCH if state.get(name)]
    for name, _ in match[1:] if state.get("origin") else match:
        unit.set_attribute(state, name, None)
    unit.set_attribute(state, "origin", "interactive")
    if match:
        name = named(state, "prev-origin")
        earlier = markup.child(state, "prev-origin")
        if earlier is not None:
            unit.remove(earlier)
        history = "" if earlier is None else markup.serialize(earlier)
        unit.prepend(state, f"<{name}{markup.attributes(match)}>{history}</{name}>")
