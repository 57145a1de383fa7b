"""Wordfast's XLIFF."""

import html
from collections.abc import Mapping

from tmclean_gui.formats import markup
from tmclean_gui.formats.format import Change
from tmclean_gui.formats.markup import ATTRIBUTE, Element
from tmclean_gui.formats.splice import Splicer
from tmclean_gui.formats.xliff import Place
from tmclean_gui.formats.xliff1 import Xliff1
from tmclean_gui.text.pair import Details

NAMESPACE = "http://www.gs4tr.org/schema/xliff-ext"


class Txlf(Xliff1):
    name = "Wordfast XLIFF"

    def details(self, unit: Element, place: Place) -> Details:
        # Who saved the segment, and when, is XML inside an attribute.
        saved = {m["name"]: html.unescape(m["value"][1:-1]) for m in ATTRIBUTE.finditer(_get(place.target, "seginfo"))}
        details = super().details(unit, place)
        is_edited = _get(unit, "editStatus") == "modified"
        return details._replace(
            changed=saved.get("timestamp", ""),
            changed_by=markup.FORBIDDEN_IN_XML.sub("", saved.get("username", "")),
            origin="" if is_edited else details.origin,
            status="" if is_edited and details.status == "fuzzy" else details.status,
            locked="true" in (_get(unit, "locked"), _get(place.target, "locked")),
        )

    def mark(self, unit: Splicer, place: Place, change: Change) -> Mapping[str, str | None]:
        states = super().mark(unit, place, change)
        if change.rejection:
            return states
        # Wordfast keeps the match that a segment began as, and notes the edit beside it.
        unit.set_own_attribute(place.holder, NAMESPACE, "editStatus", "modified")
        was_rejected = self.details(place.holder, place).status == "rejected"
        return {name: value for name, value in states.items() if name != "state-qualifier" or was_rejected}

    def mark_match(self, unit: Splicer, place: Place, memory: str) -> Mapping[str, str | None]:
        scores = {f"{prefix}:score": "100" for prefix, uri in place.holder.nsmap.items() if prefix and uri == NAMESPACE}
        return {**super().mark_match(unit, place, memory), **scores}


def _get(element: Element | None, name: str) -> str:
    return "" if element is None else element.get(f"{{{NAMESPACE}}}{name}", "")
