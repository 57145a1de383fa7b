"""Wordfast Pro 3's TXML."""

from collections.abc import Iterator
from contextlib import closing
from xml.etree.ElementTree import Element

from tmclean_gui.formats.exporting import Unit
from tmclean_gui.formats.imports.conversion import Conversion, Converted
from tmclean_gui.formats.imports.xml_stream import elements_of_file
from tmclean_gui.text.pair import Details
from tmclean_gui.text.segment import Segment, Tag, TagKind, compose


def convert(conversion: Conversion) -> Converted:
    with closing(elements_of_file(conversion.path, conversion.encoding, {"segment"})) as found:
        root = next(found)
        source_lang = root.get("locale") or conversion.languages.source
        target_lang = root.get("targetlocale") or conversion.languages.target
        xml = conversion.write_units(
            (_unit(segment, source_lang, target_lang) for segment in found), source_lang, "TXML"
        )
    return Converted(xml, "TXML", root.get("createdby", ""), conversion.encoding.label)


def _unit(segment: Element, source_lang: str, target_lang: str) -> Unit:
    target = segment.find("target")
    stated = {} if target is None else target.attrib
    details = Details(
        fields=[
            *(("note", "".join(comment.itertext())) for comment in segment.iter("comment")),
            *(("x-earlier-target", _segment(old).plain) for old in segment.iterfind("revisions/revision/target")),
        ],
        changed=stated.get("creationdate", ""),
        changed_by=stated.get("creationid", ""),
        origin="machine" if segment.get("gtmt") == "true" else "",
        status="draft" if segment.get("unconfirmed") == "true" else "",
    )
    return Unit([(source_lang, _segment(segment.find("source"))), (target_lang, _segment(target))], details)


def _segment(holder: Element | None) -> Segment:
    return Segment() if holder is None else compose(_pieces(holder))


def _pieces(holder: Element) -> Iterator[str | Tag]:
    yield holder.text or ""
    for element in holder:
        if element.tag == "ut":
            yield Tag(
                TagKind.STANDALONE, "", "".join(element.itertext()), element.get("type", ""), element.get("x", "")
            )
        else:
            yield from _pieces(element)
        yield element.tail or ""
