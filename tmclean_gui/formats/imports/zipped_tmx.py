"""TMX files in a zip. Several become one memory, with every unit as it was written."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipInfo

from more_itertools import chunked

from tmclean_gui.errors import UserError
from tmclean_gui.formats import markup
from tmclean_gui.formats.archives import Zip, name_of, naming_member, open_zip
from tmclean_gui.formats.encoding import UTF_8
from tmclean_gui.formats.frame import repair_frame
from tmclean_gui.formats.imports.conversion import Conversion, Converted
from tmclean_gui.formats.tmx import Tmx, with_source_language
from tmclean_gui.formats.xml_file import XmlFile

_READ_AT_ONCE = 500
_NO_BYTE = re.compile("[\ud800-\udc7f\udd00-\udfff]")


def convert(conversion: Conversion) -> Converted:
    with open_zip(conversion.path) as archive:
        members = archive.ending_in(".tmx")
        others = sum(not member.is_dir() and "/._" not in member.filename for member in archive.members) - len(members)
        remarks = [f"Files in the archive that are not TMX are not read ({others:,})."] if others > 0 else []
        if len(members) == 1:
            xml = _open(archive, members[0], conversion.output, conversion)
            return Converted(xml, "Zipped TMX", xml.tool, xml.encoding.label, remarks)
        with TemporaryDirectory(dir=conversion.folder) as scratch:
            files = [
                (member, _open(archive, member, Path(scratch, str(number)), conversion))
                for number, member in enumerate(members)
            ]
            xml = conversion.write(_NO_BYTE.sub("\ufffd", piece) for piece in _joined(files))
    return Converted(xml, "Zipped TMX", xml.tool, files[0][1].encoding.label, remarks)


def _open(archive: Zip, member: ZipInfo, path: Path, conversion: Conversion) -> XmlFile:
    archive.extract(member, path)
    with naming_member(member):
        file = XmlFile.open(path, conversion.languages, conversion.source.encoding)
        if not isinstance(file.format, Tmx) or file.prefix:
            raise UserError("the content is not plain TMX. Unpack the archive, and open the file itself.")
    return file


def _joined(files: Sequence[tuple[ZipInfo, XmlFile]]) -> Iterator[str]:
    heads, source_langs = list[str](), list[str]()
    for member, file in files:
        with naming_member(member), file.path.open("rb") as stream:
            scanner = file.scanner(stream)
            if first := next(iter(scanner), None):
                heads += file.texts(scanner.gaps[:1])
                source_langs.append(dict(first.scope).get("srclang", ""))
    # The repair of pasted exports unites their headers, where Trados declares its fields.
    head, tail = repair_frame(["".join(heads) or '<tmx version="1.4"><header/><body>', ""], UTF_8, Tmx.layout)
    yield head
    for member, file in files:
        yield f"\n{markup.comment(name_of(member))}\n"
        with naming_member(member), file.path.open("rb") as stream:
            for extents in chunked(file.scanner(stream), _READ_AT_ONCE):
                for extent, xml in zip(extents, file.texts(extents), strict=True):
                    yield with_source_language(xml, extent.scope, source_langs[0]) + "\n"
    yield tail
