"""What every converter is given, and the TMX that it leaves."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from tmclean_gui.formats.archives import Expansion
from tmclean_gui.formats.encoding import UTF_8, Encoding
from tmclean_gui.formats.exporting import Unit, multilingual_tmx_document
from tmclean_gui.formats.format import Languages, Reading
from tmclean_gui.formats.markup import Element
from tmclean_gui.formats.sources import Source
from tmclean_gui.formats.tmx import Tmx
from tmclean_gui.formats.xml_file import XmlFile
from tmclean_gui.text.pair import Details, Properties
from tmclean_gui.text.segment import Segment, compose

# TMX has no place for these details of a working file, so they travel as properties.
_LABEL, _STATUS, _LOCKED = "x-tmclean-segment", "x-tmclean-status", "x-tmclean-locked"
_DAMAGE = "x-tmclean-damage"


class Converted(NamedTuple):
    xml: XmlFile
    format_name: str
    tool: str = ""
    encoding_name: str = ""
    remarks: Sequence[str] = ()


class Conversion(NamedTuple):
    source: Source
    path: Path
    """The bytes to read: her file, or what it unpacked to."""
    folder: Path
    languages: Languages
    encoding: Encoding = UTF_8

    @property
    def output(self) -> Path:
        return self.folder / "content.xml"

    def write_units(
        self, units: Iterable[Unit], source_lang: str, original_format: str, header: Properties = ()
    ) -> XmlFile:
        return self.write(multilingual_tmx_document(map(_with_state, units), source_lang, original_format, header))

    def write(self, document: Iterable[str]) -> XmlFile:
        # Shared strings and picklists let a small file repeat a long text without end.
        expansion = Expansion(*filter(None, (self.source.path, self.source.partner)))
        expansion.write((piece.encode(errors="surrogateescape") for piece in document), self.output)
        xml = XmlFile.open(self.output, self.languages, UTF_8.codec)
        return replace(xml, format=ConvertedTmx(xml))


class ConvertedTmx(Tmx):
    """Gives each pair back the number, status, lock and damage that it had in its own format."""

    def __init__(self, opened: XmlFile) -> None:
        assert isinstance(opened.format, Tmx)
        super().__init__(opened.format.languages)
        self._usual = opened.format._usual

    def read(self, unit: Element, scope: Mapping[str, str]) -> Reading:
        units, pairs = super().read(unit, scope)
        serial = unit.get("tuid", "")
        return Reading(units, [(slot, pair._replace(details=_restored(pair.details, serial))) for slot, pair in pairs])


def unreadable_unit(text: str, line: int, cause: str, languages: Languages) -> Unit:
    """Keeps what could not be read as a unit, as the source of one that shows as damaged."""
    details = Details(fields=[(_DAMAGE, f"Line {line:,}: {cause}.")])
    return Unit([(languages.source, compose([text])), (languages.target, Segment())], details)


def _with_state(unit: Unit) -> Unit:
    details = unit.details
    state = ((_LABEL, details.label), (_STATUS, details.status), (_LOCKED, "yes" if details.locked else ""))
    stated = [(name, value) for name, value in state if value]
    return unit._replace(details=details._replace(fields=[*details.fields, *stated])) if stated else unit


def _restored(details: Details, serial: str) -> Details:
    stated = dict(details.fields)
    return details._replace(
        fields=[field for field in details.fields if field[0] not in (_LABEL, _STATUS, _LOCKED, _DAMAGE)],
        label=stated.get(_LABEL, "" if details.key else serial),
        status=stated.get(_STATUS, ""),
        locked=_LOCKED in stated,
        damage=stated.get(_DAMAGE, ""),
    )
