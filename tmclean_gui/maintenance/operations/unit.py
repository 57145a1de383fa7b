"""A TMX unit on its way through an operation."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from tmclean_gui.formats import markup
from tmclean_gui.formats.inline import read_segment
from tmclean_gui.formats.markup import XML_NAMESPACE, Element
from tmclean_gui.formats.splice import Splicer
from tmclean_gui.text.segment import Segment

ATTRIBUTE_FIELDS = ("creationid", "changeid", "creationdate", "changedate", "lastusagedate", "usagecount", "tuid")
"""The attributes that count as fields, beside properties and notes."""
FIELD_NAME = re.compile(
    r"(?P<before>(?:Att::|Txt::|x-)?)(?P<name>.*?)(?P<after>(?::(?:Single|Multiple)(?:String|Picklist)|:Integer|:DateTime)?)",
    re.DOTALL,
)
"""A property's type: the name that she knows it by, and what her tool puts around that."""
_XML_LANG = f"{{{XML_NAMESPACE}}}lang"


class Variant(NamedTuple):
    """One language of a unit."""

    tuv: Element
    language: str

    @property
    def seg(self) -> Element | None:
        return next(self.tuv.iterchildren("{*}seg"), None)

    @property
    def segment(self) -> Segment:
        return Segment() if (seg := self.seg) is None else read_segment(seg)


class Unit(NamedTuple):
    xml: str
    """As its file has it, or else its repair."""
    element: Element
    number: int
    """Within its file, from 1."""
    comments: str = ""
    """Those that stand before it."""
    is_doubtful: bool = False
    """Whether it was damaged in a way that has more than one repair."""

    @property
    def variants(self) -> list[Variant]:
        tuvs = self.element.iterchildren("{*}tuv")
        return [Variant(tuv, tuv.get(_XML_LANG) or tuv.get("lang", "")) for tuv in tuvs]

    @property
    def holders(self) -> list[Element]:
        """The elements that can have fields."""
        return [self.element, *self.element.iterchildren("{*}tuv")]

    def fields(self) -> Iterator[tuple[str, str]]:
        for holder in self.holders:
            yield from ((name, value) for name, value in holder.items() if name in ATTRIBUTE_FIELDS)
            for element in holder.iterchildren("{*}prop", "{*}note"):
                yield name_of(element), markup.text_of(element).strip()

    def editor(self) -> "UnitEditor":
        return UnitEditor(self.xml, self.element)

    def rewritten(self, xml: str) -> "Unit":
        """Parses `xml` strictly, among the same namespaces."""
        declared = ((f"xmlns:{prefix}" if prefix else "xmlns", uri) for prefix, uri in self.element.nsmap.items())
        return self._replace(xml=xml, element=markup.parse(f"<batch{markup.attributes(declared)}>{xml}</batch>")[0])


class UnitEditor(Splicer):
    def written(self, element: Element) -> str:
        place = self._places[element]
        return self._xml[place.start : place.end]

    def replace(self, element: Element, xml: str) -> None:
        place = self._places[element]
        self._changes[place.start, place.end, ""] = xml

    def set_variants(self, written: Sequence[str]) -> None:
        """These take the places of the unit's `tuv` elements, of which there are at least as many."""
        for at, tuv in enumerate(self.unit.iterchildren("{*}tuv")):
            if at < len(written):
                self.replace(tuv, written[at])
            else:
                self.remove(tuv)

    def add_field(self, xml: str) -> None:
        # TMX wants properties and notes before the languages.
        if (first := next(self.unit.iterchildren("{*}tuv"), None)) is None:
            self.append(self.unit, xml)
        else:
            self.insert_before(first, xml)


def name_of(field: Element) -> str:
    return field.get("type") or markup.local_name(field)


def field_xml(name: str, value: str) -> str:
    text = markup.escape(markup.FORBIDDEN_IN_XML.sub(" ", value))
    return f"<note>{text}</note>" if name == "note" else f"<prop type={markup.quoted(name)}>{text}</prop>"


@lru_cache(maxsize=4096)
def short_name(written: str) -> str:
    """`Client` for `x-Client:SinglePicklist` and for `Att::Client`."""
    parts = FIELD_NAME.fullmatch(written)
    return parts["name"] if parts else written


def is_named(written: str, wanted: str) -> bool:
    return wanted.casefold() in (written.casefold(), short_name(written).casefold())
