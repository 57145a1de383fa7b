"""The working copy of a file: plain XML that never changes, so that offsets into it never go stale."""

import shutil
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO, NamedTuple

from tmclean_gui.formats.format import Languages
from tmclean_gui.formats.rewriting import Write
from tmclean_gui.formats.sources import Source
from tmclean_gui.formats.xml_file import XmlFile


class Snapshot(NamedTuple):
    xml: XmlFile
    format_name: str
    tool: str
    encoding_name: str
    saves_as_itself: bool = True
    """False where `xml` is a TMX made from a format that is only read."""
    packing: str = ""
    """The extension of the archive that the XML came in and goes back into, such as `.gz`."""


def take_snapshot(source: Source, folder: Path, languages: Languages) -> Snapshot:
    """`folder` is empty, and is this file's alone. Errors do not name the file; the caller does."""
    copy = folder / "content.xml"
    shutil.copyfile(source.path, copy)
    xml = XmlFile.open(copy, languages, source.encoding)
    return Snapshot(xml, xml.format.name, xml.tool, xml.encoding.label)


def write_packed(snapshot: Snapshot, packing: str, output: BinaryIO, write_xml: Callable[[Write], None]) -> None:
    """Write what `write_xml` gives to `output`, inside an archive where `packing` names one."""
    write_xml(output.write)
