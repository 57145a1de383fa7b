"""Trados project and return packages: the segments of their target-language SDLXLIFF files."""

import re
from collections.abc import Iterator, Mapping
from contextlib import closing
from itertools import chain
from zipfile import ZipInfo

from more_itertools import chunked

from tmclean_gui.errors import UserError
from tmclean_gui.formats.archives import Zip, name_of, naming_member, open_zip
from tmclean_gui.formats.exporting import Unit
from tmclean_gui.formats.format import Languages
from tmclean_gui.formats.imports.conversion import Conversion, Converted
from tmclean_gui.formats.imports.xml_stream import MalformedXmlError, elements_of_file
from tmclean_gui.formats.xml_file import XmlFile
from tmclean_gui.text.pair import Pair

_PARSED_AT_ONCE = 500
_COMMENT_ID = re.compile(r'\bcid="([^"]*)"')


def convert(conversion: Conversion) -> Converted:
    is_translated, rejected = False, 0

    def units(pairs: Iterator[Pair]) -> Iterator[Unit]:
        nonlocal is_translated, rejected
        for pair in pairs:
            is_translated = is_translated or bool(pair.target.text)
            if pair.details.status == "rejected":
                rejected += 1
            else:
                yield Unit.of(pair)

    with open_zip(conversion.path) as archive:
        pairs = (pair for member in archive.ending_in(".sdlxliff") for pair in _pairs(archive, member, conversion))
        if (first := next(pairs, None)) is None:
            raise UserError("the package has no segments in a target language. Prepare the project in Studio first.")
        xml = conversion.write_units(units(chain([first], pairs)), first.source_lang, "SDLXLIFF")
    remarks = [] if is_translated else ["No segment of the package is translated yet."]
    if rejected:
        remarks.append(f"Segments whose translation was rejected are left out ({rejected:,}).")
    return Converted(xml, "Trados package", "Trados Studio", "UTF-8", remarks)


def _pairs(archive: Zip, member: ZipInfo, conversion: Conversion) -> Iterator[Pair]:
    name, path = name_of(member), conversion.folder / "member.xml"
    archive.extract(member, path)
    with naming_member(member), path.open("rb") as stream:
        file = XmlFile.open(path, Languages(), conversion.source.encoding)
        comments = _comments(file)
        for extents in chunked(file.scanner(stream), _PARSED_AT_ONCE):
            for reading, _ in file.read(extents):
                for _, pair in reading.pairs:
                    # The folder of the source language holds the originals that the others were copied from.
                    if pair.target_lang and not name.lower().startswith(f"{pair.source_lang.lower()}/"):
                        yield _annotated(pair, name, comments)
    path.unlink()


def _comments(file: XmlFile) -> dict[str, list[str]]:
    """By id. They stand before the first <file>, so damage in the units does not keep them from being read."""
    try:
        with closing(elements_of_file(file.path, file.encoding, {"doc-info", "header"})) as found:
            before_file = next((element for element in found if element.tag in ("doc-info", "header")), None)
    except MalformedXmlError:
        return {}
    definitions = [] if before_file is None else before_file.iter("cmt-def")
    return {each.get("id", ""): [comment.text or "" for comment in each.iter("Comment")] for each in definitions}


def _annotated(pair: Pair, name: str, comments: Mapping[str, list[str]]) -> Pair:
    ids = dict.fromkeys(
        found for tag in pair.source.tags + pair.target.tags for found in _COMMENT_ID.findall(tag.markup)
    )
    notes = [text for comment_id in ids for text in comments.get(comment_id, [])]
    if pair.details.damage:
        notes.append(f"Repaired on opening. {pair.details.damage}")
    fields = [("x-file", name), *pair.details.fields, *(("note", note) for note in notes)]
    return pair._replace(details=pair.details._replace(fields=fields))
