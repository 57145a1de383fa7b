"""Trados Studio's file-based memories, converted to TMX as Studio exports it."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tmclean_gui.errors import UserError
from tmclean_gui.formats.exporting import Unit, multilingual_tmx_document
from tmclean_gui.formats.imports.conversion import Conversion, Converted
from tmclean_gui.formats.imports.sdltm_fields import Database, Fields, Row
from tmclean_gui.formats.imports.xml_stream import elements, without_controls
from tmclean_gui.text.pair import Details
from tmclean_gui.text.segment import Segment, Tag, TagKind, compose

# Studio chooses how to import a TMX, with its fields and contexts, by these names in the header.
_TOOL, _ORIGINAL_FORMAT = ("SDL Language Platform", "8.0"), "SDL TM8 Format"
_KINDS = {"Start": TagKind.OPEN, "End": TagKind.CLOSE}
# A unit's flags hold its origin in the lowest byte and its confirmation level in the third.
_ORIGINS = dict(
    enumerate(("TM", "MachineTranslation", "Alignment", "ContextTM", "AdaptiveMachineTranslation", "Nmt"), 1)
)
_LEVELS = dict(
    enumerate(
        ("Draft", "Translated", "RejectedTranslation", "ApprovedTranslation", "RejectedSignOff", "ApprovedSignOff"), 1
    )
)


def convert(conversion: Conversion) -> Converted:
    # SQLite writes beside a database to finish its journal, even when reading, so it only ever sees a copy.
    with TemporaryDirectory(dir=conversion.folder) as scratch:
        copy = Path(scratch, "memory")
        for ending in ("", "-wal", "-journal"):
            if (part := Path(f"{conversion.path}{ending}")).is_file():
                shutil.copyfile(part, f"{copy}{ending}")
        try:
            with closing(sqlite3.connect(copy)) as connection:
                xml = conversion.write(_document(Database(connection)))
        except (sqlite3.Error, UnicodeDecodeError) as error:
            raise UserError(f"the database is damaged ({' '.join(str(error).split())[:100]}).") from None
    return Converted(xml, "SDLTM", "Trados Studio", "UTF-8")


def _document(database: Database) -> Iterator[str]:
    if not database.has("translation_units") or not (memory := next(database.rows("translation_memories"), None)):
        raise UserError("this is a SQLite database, but not a Trados memory.")
    fields = Fields(database)
    described = {"x-Recognizers": memory["settings"], "x-TMName": memory["name"]}
    header = [
        *fields.declarations,
        *((name, value) for name, value in described.items() if value),
        *(("note", memory[column]) for column in ("description", "copyright") if memory[column]),
    ]
    units = (_unit(row, memory, fields) for row in database.rows("translation_units", ordered_by="id"))
    return multilingual_tmx_document(units, memory["source_language"], _ORIGINAL_FORMAT, header, _TOOL, "xml")


def _unit(row: Row, memory: Row, fields: Fields) -> Unit:
    flags = row.number("flags")
    bookkeeping = {
        "usagecount": str(max(0, row.number("usage_counter")) or ""),
        "lastusagedate": row["last_used_date"],
        "x-LastUsedBy": row["last_used_user"],
        "x-Origin": _ORIGINS.get(flags & 0xFF, ""),
        "x-ConfirmationLevel": _LEVELS.get(flags >> 16 & 0xFF, ""),
    }
    details = Details(
        fields=fields.of_unit(row.number("id")),
        bookkeeping=[(name, value) for name, value in bookkeeping.items() if value],
        created=row["creation_date"],
        created_by=row["creation_user"],
        changed=row["change_date"],
        changed_by=row["change_user"],
    )
    return Unit([(memory[f"{side}_language"], _segment(row, side)) for side in ("source", "target")], details)


def _segment(row: Row, side: str) -> Segment:
    xml = row[f"{side}_segment"]
    try:
        if row[f"{side}_tags"] or f"{side}_segment" not in row or (xml and not xml.startswith("<")):
            raise UserError("it is stored in a form that cannot be read. Export the memory from Studio as TMX.")
        # Older memories repeat the end of a segment in <LastElement>, beside <Elements>.
        found = list(elements([without_controls(xml)], {"Elements"})) if xml else []
        if found and found[0].tag != "Segment":
            raise UserError("it is not a Trados segment.")
    except UserError as error:
        raise UserError(f"the {side} of the unit with id {row.number('id')}: {error}") from None
    return compose(
        element.findtext("Value", "")
        if element.tag == "Text"
        else Tag(
            _KINDS.get(element.findtext("Type", ""), TagKind.STANDALONE),
            markup="",
            code=element.findtext("TextEquivalent", ""),
            type=element.findtext("TagID", ""),
            link=element.findtext("AlignmentAnchor", "").lstrip("0"),
            pair=element.findtext("Anchor", ""),
        )
        for holder in found[1:]
        for element in holder
    )
