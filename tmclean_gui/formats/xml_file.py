"""An XML file whose units are read by their byte ranges."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, islice
from pathlib import Path
from typing import BinaryIO, NamedTuple

from lxml import etree

from tmclean_gui.errors import UserError
from tmclean_gui.formats import markup
from tmclean_gui.formats.encoding import Encoding, encoding_of
from tmclean_gui.formats.format import Format, Languages, Reading
from tmclean_gui.formats.frame import frame_damage
from tmclean_gui.formats.layout import DEEPEST_NESTING, TOO_DEEP, Extent, Gap, Scope
from tmclean_gui.formats.markup import Element, NotWellFormed
from tmclean_gui.formats.recognize import HEAD_BYTES, recognize
from tmclean_gui.formats.references import declared_codec
from tmclean_gui.formats.repair import Cause, repair_unit, valid_uri
from tmclean_gui.formats.scanner import Scanner
from tmclean_gui.formats.splice import Splicer

_UNITS_TO_LEARN_FROM = 500
_CAUSES_NAMED = 3
_IS_TOO_DEEP = f"boolean({'/*' * (DEEPEST_NESTING - 1)})"


class Damage(NamedTuple):
    description: str
    has_one_reading: bool


class ParsedUnit(NamedTuple):
    xml: str
    """Well-formed: the repair, where the unit is damaged."""
    element: Element
    scope: Mapping[str, str]
    damage: Damage | None = None

    def splicer(self) -> Splicer:
        return Splicer(self.xml, self.element)


@dataclass(frozen=True)
class XmlFile:
    """Plain data, so that it can travel to worker processes."""

    path: Path
    encoding: Encoding
    format: Format
    prefix: str
    version: str
    tool: str
    declared_codec: str = ""
    """Of a file in a legacy encoding, which is often detected as a superset of it."""

    @classmethod
    def open(cls, path: Path, languages: Languages, encoding_name: str = "") -> "XmlFile":
        encoding = encoding_of(path, encoding_name)
        with path.open("rb") as stream:
            found = recognize(head := encoding.decode(stream.read(HEAD_BYTES)))
            declared = declared_codec(head, encoding)
            file = cls(path, encoding, found.format(languages), found.prefix, found.version, found.tool, declared)
            first = file.parse(list(islice(file.scanner(stream), _UNITS_TO_LEARN_FROM)))
        file.format.learn([(unit.element, unit.scope) for unit in first])
        return file

    def scanner(self, stream: BinaryIO) -> Scanner:
        return Scanner(stream, self.encoding, self.format.layout, self.prefix)

    def read(self, extents: Sequence[Extent]) -> Iterator[tuple[Reading, Damage | None]]:
        for unit in self.parse(extents):
            reading = self.format.read(unit.element, unit.scope)
            if damage := unit.damage:
                marked = [
                    (slot, pair._replace(details=pair.details._replace(damage=damage[0], repair_is_safe=damage[1])))
                    for slot, pair in reading.pairs
                ]
                reading = reading._replace(pairs=marked)
            yield reading, damage

    def parse(self, extents: Sequence[Extent]) -> list[ParsedUnit]:
        units: list[ParsedUnit] = []
        size = self.path.stat().st_size
        for scope, run in groupby(zip(extents, self.texts(extents), strict=True), key=lambda item: item[0].scope):
            located, facts = list(run), dict(scope)
            try:
                elements: Sequence[Element | None] = self._elements(
                    "".join(xml for _, xml in located), scope, len(located)
                )
            except NotWellFormed:
                elements = [None] * len(located)
            for (extent, xml), element in zip(located, elements, strict=True):
                unit = (
                    self._parse_alone(xml, extent, extent.end == size)
                    if element is None
                    else ParsedUnit(xml, element, facts)
                )
                units.append(
                    self._reshaped(unit, extent, cause) if (cause := self.format.misshapen(unit.element)) else unit
                )
        return units

    def texts(self, ranges: Sequence[Extent | Gap]) -> Iterator[str]:
        with self.path.open("rb") as stream:
            for start, end, *_ in ranges:
                stream.seek(start)
                yield self.encoding.decode(stream.read(end - start))

    def frame_damage(self, gaps: Sequence[Gap]) -> str:
        located = [(gap.line, text) for gap, text in zip(gaps, self.texts(gaps), strict=True)]
        return frame_damage(located, self.encoding, self.format.layout)

    def element(self, xml: str, scope: Scope) -> Element:
        """Parse one unit strictly."""
        return self._elements(xml, scope, 1)[0]

    def _elements(self, xml: str, scope: Scope, expected: int) -> list[Element]:
        namespaces = "".join(_declaration(name, uri) for name, uri in scope if name.startswith("xmlns"))
        try:
            batch = markup.parse(f"<batch{namespaces}>{xml}</batch>")
        except etree.XMLSyntaxError as error:
            if "Excessive depth" in str(error) and markup.is_well_formed(xml):
                raise UserError(TOO_DEEP) from None
            raise
        if xml.count("<") > DEEPEST_NESTING and batch.xpath(_IS_TOO_DEEP):
            raise UserError(TOO_DEEP)
        elements = list(batch)
        unit_name = self.format.layout.unit
        if len(elements) != expected or any(e.tail or markup.local_name(e) != unit_name for e in elements):
            raise ValueError("The text does not parse to whole units.")
        return elements

    def _parse_alone(self, xml: str, extent: Extent, ends_file: bool) -> ParsedUnit:
        scope = extent.scope
        try:
            return ParsedUnit(xml, self.element(xml, scope), dict(scope))
        except NotWellFormed:
            prefixes = (name.partition(":")[2] for name, _ in scope if name.startswith("xmlns:"))
            repaired, causes = repair_unit(xml, self.format.layout, prefixes, ends_file)
        try:
            element = self.element(repaired, scope)
        except NotWellFormed:
            # Past mending: all that the unit says is kept as a note.
            name = self.prefix + self.format.layout.unit
            text = markup.escape(markup.FORBIDDEN_IN_XML.sub("\ufffd", xml))
            repaired = f"<{name}><{self.prefix}note>{text}</{self.prefix}note></{name}>"
            element = self.element(repaired, scope)
            causes = [Cause(0, "its markup cannot be read, and is kept as a note", has_one_reading=False)]
        causes = causes or [Cause(0, "its markup is malformed")]
        line = extent.line + xml.count("\n", 0, causes[0].offset)
        named = list(dict.fromkeys(cause.description for cause in causes))[:_CAUSES_NAMED]
        damage = Damage(f"Line {line:,}: {'; '.join(named)}.", all(cause.has_one_reading for cause in causes))
        return ParsedUnit(repaired, element, dict(scope), damage)

    def _reshaped(self, unit: ParsedUnit, extent: Extent, cause: str) -> ParsedUnit:
        splicer = unit.splicer()
        self.format.reshape(splicer)
        xml = splicer.result()
        damage = unit.damage or Damage(f"Line {extent.line:,}: {cause}.", has_one_reading=True)
        return ParsedUnit(xml, self.element(xml, extent.scope), unit.scope, damage)


@lru_cache(maxsize=256)
def _declaration(name: str, uri: str) -> str:
    """An inherited namespace as lxml accepts it, since damage to it must not fail every unit."""
    for address in (valid_uri(uri), "urn:damaged"):
        declaration = markup.attributes([(name, address)])
        try:
            markup.parse(f"<batch{declaration}/>")
        except NotWellFormed:
            continue
        return declaration
    return ""
