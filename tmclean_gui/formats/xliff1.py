"""XLIFF 1.0 to 1.2."""

from collections.abc import Mapping

from tmclean_gui.formats import markup
from tmclean_gui.formats.format import Change
from tmclean_gui.formats.layout import Layout
from tmclean_gui.formats.markup import XML_NAMESPACE, Element
from tmclean_gui.formats.splice import Splicer
from tmclean_gui.formats.xliff import INLINE, Place, Xliff, named, notes_of
from tmclean_gui.text.pair import Details

_STATUS_BY_STATE = {
    "new": "new",
    "needs-translation": "new",
    "translated": "translated",
    "signed-off": "approved",
    "final": "approved",
}
_MACHINE = {"mt-suggestion", "leveraged-mt"}
# In this namespace, `rejected` on a unit lists the ids of its rejected segments.
_OWN_NAMESPACE = "urn:tmclean"


class Xliff1(Xliff):
    name = "XLIFF 1"
    layout = Layout(
        envelope=("xliff",),
        unit="trans-unit",
        containers=("xliff", "file", "body", "group", "bin-unit"),
        inherited=frozenset({"source-language", "target-language", "translate"}),
        parents=dict.fromkeys(
            ("source", "seg-source", "target"), ("trans-unit", "alt-trans", "mq:historical-unit", "mq:insertedmatch")
        ),
        inline=INLINE,
    )

    def places(self, unit: Element) -> list[Place]:
        target = markup.child(unit, "target")
        sources, targets = _markers(markup.child(unit, "seg-source")), _markers(target)
        # A target written without markers can only be compared with the whole source.
        if not sources or (target is not None and not targets and markup.text_of(target).strip()):
            return [Place(unit, markup.child(unit, "source"), target)]
        by_id: dict[str | None, list[Element]] = {}
        for marker in reversed(targets):
            by_id.setdefault(marker.get("mid"), []).append(marker)
        return [
            Place(unit, marker, found.pop() if (found := by_id.get(marker.get("mid"))) else None) for marker in sources
        ]

    def languages_of(self, place: Place, scope: Mapping[str, str]) -> tuple[str, str]:
        def language(side: str) -> str:
            if stated := scope.get(f"{side}-language"):
                return stated
            element = markup.child(place.holder, side)
            return "" if element is None else element.get(f"{{{XML_NAMESPACE}}}lang", "")

        return language("source"), language("target")

    def details(self, unit: Element, place: Place) -> Details:
        target = markup.child(unit, "target")
        state, qualifier = ("", "") if target is None else (target.get("state", ""), target.get("state-qualifier", ""))
        if qualifier.startswith("rejected") or _id_of(place) in _listed_as_rejected(unit):
            status = "rejected"
        elif unit.get("approved") == "yes":
            status = "approved"
        elif "fuzzy" in qualifier and _STATUS_BY_STATE.get(state) in (None, "new"):
            status = "fuzzy"
        else:
            status = _STATUS_BY_STATE.get(state, "draft" if state.startswith("needs-") else "")
        limit = unit.get("maxwidth", "") if unit.get("size-unit") == "char" else ""
        return Details(
            key=unit.get("resname", ""),
            fields=notes_of(unit),
            bookkeeping=[("id", unit.get("id", "")), *([("percent", "100")] if qualifier == "exact-match" else [])],
            status=status,
            origin="machine" if qualifier in _MACHINE else "",
            length_limit=whole_number(limit),
        )

    def lacks_rejected_status(self, unit: Element) -> bool:
        """Whether the file has no way to say that just one segment of this unit is rejected."""
        return len(self.places(unit)) > 1

    def stays_rejected(self, place: Place, change: Change) -> bool:
        """Only an edit by hand answers a rejection."""
        return not (change.stamp or change.rejection) and self.details(place.holder, place).status == "rejected"

    def write(self, unit: Splicer, scope: Mapping[str, str], changes: Mapping[int, Change]) -> bool:
        if self.lacks_rejected_status(unit.unit):
            rejected = []
            for slot, place in enumerate(self.places(unit.unit)):
                change = changes.get(slot, Change())
                if change.rejection or self.stays_rejected(place, change):
                    rejected.append(_id_of(place))
            _list_as_rejected(unit, rejected)
        return super().write(unit, scope, changes)

    def mark(self, unit: Splicer, place: Place, change: Change) -> Mapping[str, str | None]:
        if place.holder.get("approved") == "yes":
            unit.set_attribute(place.holder, "approved", "no")
        if change.rejection and not self.lacks_rejected_status(place.holder):
            return {"state": "needs-translation", "state-qualifier": "rejected-inaccurate"}
        if self.stays_rejected(place, change):
            return {}
        target = markup.child(place.holder, "target")
        state = None if target is None else target.get("state")
        if change.rejection:
            return {"state": "translated"} if _STATUS_BY_STATE.get(state or "") == "approved" else {}
        # A mechanical fix does not turn a draft into a translation, and a file without states gets none.
        if state and (change.stamp or _STATUS_BY_STATE.get(state) == "approved" or place.target is None):
            return {"state": "translated", "state-qualifier": None}
        return {"state-qualifier": None} if change.stamp else {}

    def mark_match(self, unit: Splicer, place: Place, memory: str) -> Mapping[str, str | None]:
        if place.holder.get("approved") == "yes":
            unit.set_attribute(place.holder, "approved", "no")
        return {"state": "needs-review-translation", "state-qualifier": "exact-match"}

    def add_note(self, unit: Splicer, text: str) -> None:
        texts = [part for name in ("source", "seg-source", "target") for part in markup.children(unit.unit, name)]
        if self.name == Xliff1.name and texts:
            name = named(unit.unit, "note")
            unit.insert_after(texts[-1], f'<{name} from="TMClean">{markup.escape(text)}</{name}>')

    def add_targets(self, unit: Splicer, targets: Mapping[Place, str], states: Mapping[str, str | None]) -> None:
        holder = unit.unit
        segmented = markup.child(holder, "seg-source")
        by_source = {place.source: xml for place, xml in targets.items()}
        if (target := markup.child(holder, "target")) is not None:
            unit.append(target, "".join(_outline(source, by_source) for source in by_source if source is not None))
            return
        if segmented is not None and _markers(segmented):
            content = _outline_within(segmented, by_source)
        else:
            content = "".join(by_source.values())
        name = named(holder, "target")
        xml = f"<{name}{markup.attributes((key, value) for key, value in states.items() if value)}>{content}</{name}>"
        before = markup.child(holder, "source") if segmented is None else segmented
        if before is None:
            unit.append(holder, xml)
        else:
            unit.insert_after(before, xml)


def whole_number(text: str) -> int:
    return int(text) if text.isdecimal() and len(text) < 10 else 0


def _id_of(place: Place) -> str:
    return "".join(("" if place.source is None else place.source.get("mid", "")).split()) or "1"


def _listed_as_rejected(unit: Element) -> list[str]:
    return unit.get(f"{{{_OWN_NAMESPACE}}}rejected", "").split()


def _list_as_rejected(unit: Splicer, ids: list[str]) -> None:
    if ids == _listed_as_rejected(unit.unit):
        return
    prefix = next((name for name, bound in unit.unit.nsmap.items() if name and bound == _OWN_NAMESPACE), "tmclean")
    unit.set_attribute(unit.unit, f"xmlns:{prefix}", _OWN_NAMESPACE if ids else None)
    unit.set_attribute(unit.unit, f"{prefix}:rejected", " ".join(ids) or None)


def _markers(holder: Element | None) -> list[Element]:
    """The outermost ones only, so that no text belongs to two segments."""
    inner = () if holder is None else holder
    return [marker for part in inner for marker in ([part] if part.get("mtype") == "seg" else _markers(part))]


def _outline(element: Element, targets: Mapping[Element | None, str]) -> str:
    """A copy of part of the segmented source, with the given targets in its markers and the other markers empty."""
    content = targets.get(element, "") if element.get("mtype") == "seg" else _outline_within(element, targets)
    return (
        markup.start_tag(element) + content + markup.end_tag(element)
        if content
        else markup.start_tag(element, empty=True)
    )


def _outline_within(element: Element, targets: Mapping[Element | None, str]) -> str:
    return markup.escape(element.text or "") + "".join(
        _outline(inner, targets) + markup.escape(inner.tail or "") for inner in element
    )
