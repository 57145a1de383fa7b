"""Tells which reader a file needs. Content decides; the name only settles what content leaves open."""

import re
from enum import Enum, auto
from pathlib import Path

from tmclean_gui.errors import UserError
from tmclean_gui.formats.archives import open_zip
from tmclean_gui.formats.encoding import Encoding, encoding_of
from tmclean_gui.formats.recognize import HEAD_BYTES, root_name

XML_EXTENSIONS = (".tmx", ".xlf", ".xliff", ".sdlxliff", ".mqxliff", ".mxliff", ".txlf")
TEXT_TABLE_EXTENSIONS = (".csv", ".tsv", ".tab", ".txt")
_GLOSSARY = "this is a glossary, not a memory."
_WORKBENCH = "this is a text export of Translator's Workbench, which cannot be read. Export the memory as TMX."
_WORDFAST_HEADER = re.compile(r"%[^\r\n]*%Wordfast", re.IGNORECASE)
_PO_ENTRY = re.compile(r'(?:\A|[\r\n])(?:#~ )?msgid[ \t]*"')
_CONTROL = re.compile("[\0-\x08\x0e-\x1a]")
_PO_START = re.compile(r"\s*(?:#|msgid|msgctxt)")


class Kind(Enum):
    XML = auto()
    """TMX or XLIFF, or other XML for their reader to refuse."""
    GZIP = auto()
    MQXLZ = auto()
    ZIPPED_TMX = auto()
    PACKAGE = auto()
    WORKBOOK = auto()
    SDLTM = auto()
    TTX = auto()
    TXML = auto()
    WORDFAST = auto()
    PO = auto()
    TEXT = auto()


def kind_of(path: Path, encoding_name: str = "", name: str = "") -> tuple[Kind, Encoding | None]:
    """With the encoding, where the file is text. `name` is the file's own, where `path` is a copy."""
    with path.open("rb") as file:
        head = file.read(HEAD_BYTES)
    extension = Path(name or path.name).suffix.lower()
    if head.startswith(b"\x1f\x8b"):
        return Kind.GZIP, None
    if head.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return _kind_of_zip(path), None
    if head.startswith(b"SQLite format 3\0"):
        return Kind.SDLTM, None
    if head[4:].startswith((b"Standard Jet DB", b"Standard ACE DB")) and extension in (".sdltb", ".mdb"):
        raise UserError(_GLOSSARY)
    if head.startswith(b"\xd0\xcf\x11\xe0"):
        raise UserError(
            "this is an old Office file such as .xls, or one with a password. Save it as .xlsx, without a password."
        )
    encoding = encoding_of(path, encoding_name)
    return _kind_of_text(encoding.decode(head).lstrip("\ufeff"), extension), encoding


def is_binary(head: str) -> bool:
    """Database exports leave a null character after a text here and there; a binary file is full of controls."""
    return "\0" in head and 50 * len(_CONTROL.findall(head)) > max(len(head), 50)


def _kind_of_zip(path: Path) -> Kind:
    with open_zip(path) as archive:
        if any(member.filename == "xl/workbook.xml" for member in archive.members):
            return Kind.WORKBOOK
        if len(archive.ending_in(".mqxliff")) == 1:
            return Kind.MQXLZ
        if archive.ending_in(".sdlxliff"):
            return Kind.PACKAGE
        if archive.ending_in(".tmx"):
            return Kind.ZIPPED_TMX
        if archive.ending_in("workbook.bin") or archive.ending_in("mimetype"):
            raise UserError("this kind of office document cannot be read. Save a spreadsheet as .xlsx.")
    raise UserError("the archive holds no TMX file, Trados bilingual file or single memoQ document.")


def _kind_of_text(head: str, extension: str) -> Kind:
    start = head.lstrip()
    root = root_name(head)
    if root in ("martif", "tbx", "mtf"):
        raise UserError(_GLOSSARY)
    if root == "TWBExportFile" or start.startswith(("<RTF Preamble>", "<TrU>")):
        raise UserError(_WORKBENCH)
    if root in ("TRADOStag", "txml"):
        return Kind.TXML if root == "txml" else Kind.TTX
    if root in ("tmx", "xliff") or start.startswith(("<?xml", "<!DOCTYPE")) or not start:
        return Kind.XML
    if _WORDFAST_HEADER.match(start):
        return Kind.WORDFAST
    if _PO_ENTRY.search(head) and (_PO_START.match(head) or extension in (".po", ".pot")):
        return Kind.PO
    if extension in TEXT_TABLE_EXTENSIONS and not is_binary(head):
        return Kind.TEXT
    # A damaged TMX may have anything before its root.
    is_markup = root or root_name(head[head.find("<") :]) in ("tmx", "xliff")
    return Kind.XML if is_markup or is_binary(head) or extension in XML_EXTENSIONS else Kind.TEXT
