"""Changes parts of one unit's XML and leaves every other character as it was written."""

import re
from typing import NamedTuple

from tmclean_gui.formats import markup
from tmclean_gui.formats.inline import write_segment
from tmclean_gui.formats.markup import ATTRIBUTE, Element
from tmclean_gui.text.segment import Segment

_MARKUP = re.compile(
    r"""(?P<aside><!--.*?-->|<\?.*?\?>)|<!\[CDATA\[.*?\]\]>|(?P<tag><(?:[^>"']++|"[^"]*+"|'[^']*+')*+>)""", re.DOTALL
)


class _Place(NamedTuple):
    start: int
    content_start: int
    content_end: int
    end: int

    @property
    def is_empty_tag(self) -> bool:
        return self.content_start == self.end


class Splicer:
    """`xml` must be well-formed, and `unit` the element that it parses to. Changes must not overlap."""

    def __init__(self, xml: str, unit: Element) -> None:
        self.unit = unit
        self._xml = xml
        # lxml gives no offsets, but its elements come in the order of the start tags.
        self._places = dict(zip(unit.iter(), _places_in(xml), strict=True))
        self._changes: dict[tuple[int, int, str], str] = {}

    def result(self) -> str:
        pieces, done = [], 0
        for (start, end, _), new in sorted(self._changes.items(), key=lambda change: change[0][:2]):
            assert start >= done, "Changes overlap."
            pieces += [self._xml[done:start], new]
            done = end
        return "".join(pieces) + self._xml[done:]

    def content(self, element: Element) -> str:
        place = self._places[element]
        return self._xml[place.content_start : place.content_end]

    def set_content(self, element: Element, xml: str) -> None:
        place = self._places[element]
        if place.is_empty_tag:
            self._changes[place.end - 2, place.end, ""] = f">{xml}{markup.end_tag(element)}"
        else:
            self._changes[place.content_start, place.content_end, ""] = xml

    def set_segment(self, holder: Element, segment: Segment) -> None:
        xml = self.spelled(segment, holder)
        # Comments are not part of the text, and must not go with it.
        asides = (token[0] for token in _MARKUP.finditer(self.content(holder)) if token["aside"])
        self.set_content(holder, xml + "".join(aside for aside in asides if aside not in xml))

    def spelled(self, segment: Segment, holder: Element | None = None) -> str:
        """The segment's XML, with each tag written as this unit writes it, and the unit's line ends."""
        spellings = {}
        if segment.tags:
            for element in (*self.unit.iter(), *(() if holder is None else holder.iter())):
                place = self._places[element]
                if not place.is_empty_tag:
                    spellings[markup.start_tag(element)] = self._xml[place.start : place.content_start]
                spellings[markup.serialize(element)] = self._xml[place.start : place.end]
        xml = write_segment(segment, spellings)
        return re.sub(r"(?<!\r)\n", "\r\n", xml) if "\r\n" in self._xml else xml

    def set_attribute(self, element: Element, name: str, value: str | None) -> None:
        """None removes it. `name` is as written, with its prefix."""
        place = self._places[element]
        for attribute in ATTRIBUTE.finditer(self._xml, place.start, place.content_start):
            if attribute["name"] == name:
                if value is None:
                    self._changes[self._before_space(attribute.start()), attribute.end(), name] = ""
                else:
                    self._changes[attribute.start("value"), attribute.end(), name] = markup.quoted(value)
                return
        if value is not None:
            at = self._before_space(place.content_start - (2 if place.is_empty_tag else 1))
            self._changes[at, at, name] = markup.attributes([(name, value)])

    def set_own_attribute(self, element: Element, namespace: str, name: str, value: str) -> None:
        """Set an attribute of a tool's namespace, under whichever prefix the file gives it."""
        for prefix, bound in element.nsmap.items():
            if prefix and bound == namespace:
                self.set_attribute(element, f"{prefix}:{name}", value)
                return

    def remove(self, element: Element) -> None:
        place = self._places[element]
        self._changes[self._before_space(place.start), place.end, ""] = ""

    def insert_before(self, element: Element, xml: str) -> None:
        self._insert(self._before_space(self._places[element].start), self._indent(element) + xml)

    def insert_after(self, element: Element, xml: str) -> None:
        self._insert(self._places[element].end, self._indent(element) + xml)

    def prepend(self, element: Element, xml: str) -> None:
        if len(element):
            self.insert_before(element[0], xml)
        else:
            self.set_content(element, xml + self.content(element))

    def append(self, element: Element, xml: str) -> None:
        place = self._places[element]
        if place.is_empty_tag:
            earlier = self._changes.get((place.end - 2, place.end, ""), "")
            self.set_content(element, earlier[1:].removesuffix(markup.end_tag(element)) + xml)
        else:
            self._insert(place.content_end, xml)

    def _insert(self, at: int, xml: str) -> None:
        self._changes[at, at, ""] = self._changes.get((at, at, ""), "") + xml

    def _indent(self, element: Element) -> str:
        start = self._places[element].start
        return self._xml[self._before_space(start) : start]

    def _before_space(self, at: int) -> int:
        while at and self._xml[at - 1] in " \t\r\n":
            at -= 1
        return at


def _places_in(xml: str) -> list[_Place]:
    places: list[_Place] = []
    unclosed: list[int] = []
    for token in _MARKUP.finditer(xml):
        if not (tag := token["tag"]):
            continue
        if tag.startswith("</"):
            at = unclosed.pop()
            places[at] = places[at]._replace(content_end=token.start(), end=token.end())
        else:
            if not tag.endswith("/>"):
                unclosed.append(len(places))
            places.append(_Place(token.start(), token.end(), token.end(), token.end()))
    return places
