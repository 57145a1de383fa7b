"""Trados TagEditor's TTX."""

from collections.abc import Iterator
from contextlib import closing
from xml.etree.ElementTree import Element

from tmclean_gui.formats.exporting import Unit
from tmclean_gui.formats.imports.conversion import Conversion, Converted
from tmclean_gui.formats.imports.xml_stream import elements_of_file
from tmclean_gui.text.pair import Details
from tmclean_gui.text.segment import Segment, Tag, TagKind, compose

_KINDS = {"start": TagKind.OPEN, "end": TagKind.CLOSE}


def convert(conversion: Conversion) -> Converted:
    path, encoding = conversion.path, conversion.encoding
    with closing(elements_of_file(path, encoding, {"FrontMatter"})) as found:
        front = next((element for element in found if element.tag == "FrontMatter"), Element(""))
    settings = {name: value for element in front for name, value in element.items()}
    languages = settings.get("SourceLanguage", ""), settings.get("TargetLanguage", "")
    with closing(elements_of_file(path, encoding, {"Tu"})) as found:
        next(found)
        xml = conversion.write_units((_unit(tu, languages) for tu in found), languages[0], "TTX")
    remarks = ["Text that TagEditor has not made into segments is not read."]
    return Converted(xml, "TTX", settings.get("CreationTool", ""), encoding.label, remarks)


def _unit(tu: Element, languages: tuple[str, str]) -> Unit:
    variants = [
        (tuv.get("Lang") or languages[min(at, 1)], compose(_pieces(tuv))) for at, tuv in enumerate(tu.iter("Tuv"))
    ]
    variants += [(language, Segment()) for language in languages[len(variants) :]]
    return Unit(variants, Details(origin="machine" if tu.get("Origin", "").lower() == "mt" else ""))


def _pieces(holder: Element) -> Iterator[str | Tag]:
    yield holder.text or ""
    for element in holder:
        if element.tag == "ut":
            kind = _KINDS.get(element.get("Type", ""), TagKind.STANDALONE)
            yield Tag(kind, "", "".join(element.itertext()), pair=element.get("DisplayText", ""))
        else:
            # <df> only tells the editor how to show the text; the document's formatting is in the codes.
            yield from _pieces(element)
        yield element.tail or ""
