"""XLIFF 2.0 to 2.2."""

from collections.abc import Mapping

from tmclean_gui.formats import markup
from tmclean_gui.formats.format import Change
from tmclean_gui.formats.inline import read_segment
from tmclean_gui.formats.layout import Layout
from tmclean_gui.formats.markup import Element
from tmclean_gui.formats.splice import Splicer
from tmclean_gui.formats.xliff import INLINE, Place, Xliff, named, notes_of
from tmclean_gui.text.pair import Details
from tmclean_gui.text.segment import Segment

_STATUS_BY_STATE = {"initial": "new", "translated": "translated", "reviewed": "approved", "final": "approved"}
# The standard has no state for a rejected translation, and leaves such things to subState.
_REJECTED = "tmclean:rejected"
_EXACT_MATCH = "tmclean:exact-match"


class Xliff2(Xliff):
    name = "XLIFF 2"
    layout = Layout(
        envelope=("xliff",),
        unit="unit",
        containers=("xliff", "file", "group"),
        # OpenTM2 misspells trgLang.
        inherited=frozenset({"srcLang", "trgLang", "tgtLang", "translate"}),
        parents={
            "segment": ("unit",),
            "ignorable": ("unit",),
            **dict.fromkeys(("source", "target"), ("segment", "ignorable", "mtc:match", "alt-trans")),
        },
        inline=INLINE,
    )

    def places(self, unit: Element) -> list[Place]:
        return [
            Place(segment, markup.child(segment, "source"), markup.child(segment, "target"))
            for segment in markup.children(unit, "segment")
        ]

    def languages_of(self, place: Place, scope: Mapping[str, str]) -> tuple[str, str]:
        return scope.get("srcLang", ""), scope.get("trgLang") or scope.get("tgtLang", "")

    def segment(self, unit: Element, holder: Element | None) -> Segment:
        if holder is None or not len(holder) or (data := markup.child(unit, "originalData")) is None:
            return super().segment(unit, holder)
        return read_segment(holder, {code.get("id", ""): markup.text_of(code) for code in data})

    def details(self, unit: Element, place: Place) -> Details:
        is_rejected = place.holder.get("subState") == _REJECTED
        return Details(
            key=unit.get("name", ""),
            fields=notes_of(markup.child(unit, "notes")),
            bookkeeping=[("id", unit.get("id", ""))],
            status="rejected" if is_rejected else _STATUS_BY_STATE.get(place.holder.get("state", ""), ""),
        )

    def mark(self, unit: Splicer, place: Place, change: Change) -> Mapping[str, str | None]:
        state = place.holder.get("state")
        if change.rejection:
            unit.set_attribute(place.holder, "state", "initial")
            unit.set_attribute(place.holder, "subState", _REJECTED)
        elif state and (change.stamp or _STATUS_BY_STATE.get(state) == "approved" or place.target is None):
            unit.set_attribute(place.holder, "state", "translated")
            unit.set_attribute(place.holder, "subState", None)
        return {}

    def mark_match(self, unit: Splicer, place: Place, memory: str) -> Mapping[str, str | None]:
        unit.set_attribute(place.holder, "state", "translated")
        unit.set_attribute(place.holder, "subState", _EXACT_MATCH)
        return {}

    def add_note(self, unit: Splicer, text: str) -> None:
        name, holder = named(unit.unit, "note"), named(unit.unit, "notes")
        note = f'<{name} category="tmclean">{markup.escape(text)}</{name}>'
        if (notes := markup.child(unit.unit, "notes")) is not None:
            unit.append(notes, note)
        else:
            first = next(
                part for part in unit.unit if markup.local_name(part) in ("originalData", "segment", "ignorable")
            )
            unit.insert_before(first, f"<{holder}>{note}</{holder}>")

    def add_targets(self, unit: Splicer, targets: Mapping[Place, str], states: Mapping[str, str | None]) -> None:
        for place, content in targets.items():
            name = named(place.holder, "target")
            if place.source is None:
                unit.append(place.holder, f"<{name}>{content}</{name}>")
            else:
                unit.insert_after(place.source, f"<{name}>{content}</{name}>")
