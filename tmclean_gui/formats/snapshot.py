"""The working copy of a file: plain XML that never changes, so that offsets into it never go stale."""

import shutil
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO, NamedTuple

from tmclean_gui.errors import UserError
from tmclean_gui.formats.archives import gunzip, naming_member, open_zip, write_gzip, write_zip
from tmclean_gui.formats.format import Languages
from tmclean_gui.formats.imports import aligned, package, po, sdltm, table, ttx, txml, wordfast, zipped_tmx
from tmclean_gui.formats.imports.conversion import Conversion, Converted
from tmclean_gui.formats.kinds import Kind, kind_of
from tmclean_gui.formats.layout import Gap
from tmclean_gui.formats.recognize import HEAD_BYTES
from tmclean_gui.formats.rewriting import Write
from tmclean_gui.formats.sources import Source
from tmclean_gui.formats.xml_file import XmlFile

_ORIGINAL_ARCHIVE = "original.zip"
_CONVERTERS: dict[Kind, Callable[[Conversion], Converted]] = {
    Kind.ZIPPED_TMX: zipped_tmx.convert,
    Kind.PACKAGE: package.convert,
    Kind.WORKBOOK: table.convert,
    Kind.TEXT: table.convert,
    Kind.SDLTM: sdltm.convert,
    Kind.TTX: ttx.convert,
    Kind.TXML: txml.convert,
    Kind.WORDFAST: wordfast.convert,
    Kind.PO: po.convert,
}


class Snapshot(NamedTuple):
    xml: XmlFile
    format_name: str
    tool: str
    encoding_name: str
    saves_as_itself: bool = True
    """False where `xml` is a TMX made from a format that is only read."""
    packing: str = ""
    """The extension of the archive that the XML came in and goes back into, such as `.gz`."""
    remarks: tuple[str, ...] = ()
    """What she should know of how the file was read, such as a sheet that was left out. One sentence each."""


def take_snapshot(source: Source, folder: Path, languages: Languages) -> Snapshot:
    """`folder` is empty, and is this file's alone. Errors do not name the file; the caller does."""
    conversion = Conversion(source, source.path, folder, languages)
    if source.partner:
        return _of_converted(aligned.convert(conversion))
    kind, encoding = kind_of(source.path, source.encoding)
    if kind is Kind.MQXLZ:
        return _of_mqxlz(conversion)
    if is_gzipped := kind is Kind.GZIP:
        conversion = conversion._replace(path=folder / "unpacked")
        gunzip(source.path, conversion.path)
        kind, encoding = kind_of(conversion.path, source.encoding, source.path.stem)
        if kind in (Kind.GZIP, Kind.MQXLZ):
            raise UserError("the archive holds another archive. Unpack it, and open what is inside.")
    if encoding:
        conversion = conversion._replace(encoding=encoding)
    if kind is not Kind.XML:
        converted = _CONVERTERS[kind](conversion)
        if is_gzipped:
            conversion.path.unlink()
        return _of_converted(converted)
    if is_gzipped:
        conversion.path.rename(conversion.output)
    else:
        shutil.copyfile(source.path, conversion.output)
    return _of_xml(XmlFile.open(conversion.output, languages, conversion.encoding.codec), ".gz" if is_gzipped else "")


def write_packed(snapshot: Snapshot, packing: str, output: BinaryIO, write_xml: Callable[[Write], None]) -> None:
    """Write what `write_xml` gives to `output`, inside an archive where `packing` names one."""
    if not packing:
        write_xml(output.write)
    elif packing == ".gz":
        write_gzip(output, write_xml)
    elif packing == snapshot.packing:
        write_zip(snapshot.xml.path.with_name(_ORIGINAL_ARCHIVE), ".mqxliff", output, write_xml)
    else:
        raise UserError(f"only a file that came as {packing} can be saved as one.")


def _of_mqxlz(conversion: Conversion) -> Snapshot:
    original = conversion.folder / _ORIGINAL_ARCHIVE
    shutil.copyfile(conversion.path, original)
    with open_zip(original) as archive:
        document = archive.ending_in(".mqxliff")[0]
        for member in archive.members:
            if member is document:
                archive.extract(member, conversion.output)
            else:
                # Damage in the skeleton should show now, not when she saves her work.
                deque(archive.chunks(member), maxlen=0)
    with naming_member(document):
        return _of_xml(XmlFile.open(conversion.output, conversion.languages, conversion.source.encoding), ".mqxlz")


def _of_xml(xml: XmlFile, packing: str) -> Snapshot:
    breach = xml.format.breach_in_head(next(xml.texts([Gap(0, HEAD_BYTES, 1)])))
    remarks = xml.format.remarks + ((f"Strict tools may refuse this file: {breach}.",) if breach else ())
    return Snapshot(xml, xml.format.name, xml.tool, xml.encoding.label, packing=packing, remarks=remarks)


def _of_converted(converted: Converted) -> Snapshot:
    xml, format_name, tool, encoding_name, remarks = converted
    return Snapshot(xml, format_name, tool, encoding_name, saves_as_itself=False, remarks=tuple(remarks))
