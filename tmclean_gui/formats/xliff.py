"""What XLIFF 1 and 2, and the tools' dialects of them, have in common."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tmclean_gui.formats import markup
from tmclean_gui.formats.format import Change, Format, Languages, Reading
from tmclean_gui.formats.inline import read_segment
from tmclean_gui.formats.markup import Element
from tmclean_gui.formats.splice import Splicer
from tmclean_gui.text.language import is_variety_of
from tmclean_gui.text.pair import Details, Pair
from tmclean_gui.text.segment import Segment, Tag, TagKind

INLINE = frozenset({"g", "x", "bx", "ex", "bpt", "ept", "ph", "it", "sub", "mrk", "pc", "sc", "ec", "sm", "em", "cp"})


class Place(NamedTuple):
    """The elements of one segment."""

    holder: Element
    """The `trans-unit`, or in XLIFF 2 the `segment`."""
    source: Element | None
    target: Element | None


class ExactMatch(Change):
    """A target that comes unchanged from a memory."""

    memory: str

    @classmethod
    def of(cls, target: Segment, memory: str) -> "ExactMatch":
        match = cls(target=target)
        match.memory = memory
        return match


class Xliff(Format):
    working_file = True

    @abstractmethod
    def places(self, unit: Element) -> list[Place]: ...

    @abstractmethod
    def languages_of(self, place: Place, scope: Mapping[str, str]) -> tuple[str, str]: ...

    @abstractmethod
    def details(self, unit: Element, place: Place) -> Details: ...

    @abstractmethod
    def add_targets(self, unit: Splicer, targets: Mapping[Place, str], states: Mapping[str, str | None]) -> None:
        """Give these segments, which have none, a target with that XML in it and those attributes on it."""

    @abstractmethod
    def mark(self, unit: Splicer, place: Place, change: Change) -> Mapping[str, str | None]:
        """Set the segment's status as its tool would. Returns the attributes to set on the `target` element."""

    @abstractmethod
    def mark_match(self, unit: Splicer, place: Place, memory: str) -> Mapping[str, str | None]:
        """Like `mark`, for an exact match that nobody has confirmed."""

    @abstractmethod
    def add_note(self, unit: Splicer, text: str) -> None:
        """Tools' dialects get none: they have comments of their own, and their own way to mark a match."""

    def is_translatable(self, unit: Element, scope: Mapping[str, str]) -> bool:
        return unit.get("translate", scope.get("translate")) != "no"

    def segment(self, unit: Element, holder: Element | None) -> Segment:
        return Segment() if holder is None else read_segment(holder)

    def learn(self, first_units: Sequence[tuple[Element, Mapping[str, str]]]) -> None:
        translated = [
            self._languages(place, scope)
            for unit, scope in first_units
            for place in self.places(unit)
            if place.target is not None and markup.text_of(place.target).strip()
        ]
        self.remarks = tuple(
            f"The file does not say its {side} language. Add it to the file, or give --{side}."
            for at, side in enumerate(Languages._fields)
            if not all(languages[at] for languages in translated)
        )

    def _languages(self, place: Place, scope: Mapping[str, str]) -> tuple[str, str]:
        source, target = self.languages_of(place, scope)
        return source or self.languages.source, target or self.languages.target

    def read(self, unit: Element, scope: Mapping[str, str]) -> Reading:
        places = self.places(unit)
        if not self.is_translatable(unit, scope):
            return Reading(len(places), [])
        sources = [self.segment(unit, place.source) for place in places]
        targets = [self.segment(unit, place.target) for place in places]
        if len(places) > 1:
            sources, targets = _across_segments(sources, targets), _across_segments(targets, sources)
        pairs = []
        for slot, (place, source, target) in enumerate(zip(places, sources, targets, strict=True)):
            languages = self._languages(place, scope)
            is_wanted = all(
                not chosen or is_variety_of(code, chosen)
                for code, chosen in zip(languages, self.languages, strict=True)
            )
            # A segment of nothing but tags and spaces is structure, not text to translate.
            if is_wanted and (source.plain.strip() or target.plain.strip()):
                pairs.append((slot, Pair(source, target, *languages, self.details(unit, place))))
        return Reading(len(places), pairs)

    def write(self, unit: Splicer, scope: Mapping[str, str], changes: Mapping[int, Change]) -> bool:
        places = self.places(unit.unit)
        missing: dict[Place, str] = {}
        states: dict[str, str | None] = {}
        # Segments may share one status, and then a rejection has the last word.
        for slot, change in sorted(changes.items(), key=lambda item: bool(item[1].rejection)):
            place = places[slot]
            if change.target is None and not change.rejection:
                continue
            if isinstance(change, ExactMatch):
                states |= self.mark_match(unit, place, change.memory)
            else:
                states |= self.mark(unit, place, change)
            if (target := markup.child(place.holder, "target")) is not None:
                for name, value in states.items():
                    unit.set_attribute(target, name, value)
            if change.target is None:
                continue
            if place.target is None:
                missing[place] = unit.spelled(change.target)
            else:
                unit.set_segment(place.target, change.target)
        if missing:
            self.add_targets(unit, missing, states)
        if memories := sorted({change.memory for change in changes.values() if isinstance(change, ExactMatch)}):
            self.add_note(unit, f"Exact match from {', '.join(memories)}")
        return True


def named(model: Element, name: str) -> str:
    """`name` with the namespace prefix that `model` has."""
    return f"{model.prefix}:{name}" if model.prefix else name


def notes_of(holder: Element | None) -> list[tuple[str, str]]:
    notes = [] if holder is None else markup.children(holder, "note")
    return [("note", text) for note in notes if (text := markup.text_of(note).strip())]


def _across_segments(segments: Sequence[Segment], opposite: Sequence[Segment]) -> list[Segment]:
    """A code may move to another segment of its unit, and a pair of codes may span several."""
    anywhere = {_identity(tag) for segment in opposite for tag in segment.tags}
    adjusted = []
    for segment, facing in zip(segments, opposite, strict=True):
        moved = anywhere - set(map(_identity, facing.tags)) if segment.tags else set()
        halves = {(tag.kind, tag.pair) for tag in segment.tags}
        tags = []
        for tag in segment.tags:
            is_whole = {(TagKind.OPEN, tag.pair), (TagKind.CLOSE, tag.pair)} <= halves
            kind = tag.kind if is_whole else TagKind.STANDALONE
            tags.append(tag._replace(kind=kind, compared=tag.compared and _identity(tag) not in moved))
        adjusted.append(segment._replace(tags=tuple(tags)))
    return adjusted


def _identity(tag: Tag) -> tuple[TagKind, str]:
    return tag.kind, tag.link or tag.markup
