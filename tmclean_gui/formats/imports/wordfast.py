"""Wordfast's tab-separated memories."""

import re
from collections.abc import Iterator, Mapping
from contextlib import closing

from tmclean_gui.formats.exporting import Unit
from tmclean_gui.formats.format import Languages
from tmclean_gui.formats.imports.conversion import Conversion, Converted, unreadable_unit
from tmclean_gui.formats.imports.text_file import lines_of
from tmclean_gui.text.dates import parse_date
from tmclean_gui.text.pair import Details
from tmclean_gui.text.segment import Segment, Tag, TagKind, compose

_COLUMNS = 7
_PLACEHOLDER = re.compile(r"(&'[0-9A-Fa-f]{2};|&t(?:=<[^<>]{0,2000}>|=[^;]{0,2000}|[^\s;]{1,2});)")
_WHITE_SPACE = {"&t9;": "\t", "&t#;": "\n"}


def convert(conversion: Conversion) -> Converted:
    from translate.storage.wordfast import WF_ESCAPE_MAP

    characters = dict(WF_ESCAPE_MAP) | _WHITE_SPACE
    with closing(lines_of(conversion.path, conversion.encoding)) as lines:
        rows = ((number, line.rstrip("\r\n").split("\t")) for number, line in enumerate(lines, 1) if line.strip())
        header = [cell.removeprefix("%").strip() for cell in next(rows)[1]] + [""] * _COLUMNS
        languages = Languages(header[3], header[5])
        # Memories that were pasted together have further headers.
        units = (_unit(number, cells, languages, characters) for number, cells in rows if not cells[0].startswith("%"))
        lists = [("x-attribute-list", cell) for cell in (header[1], *header[_COLUMNS:]) if cell]
        xml = conversion.write_units(units, languages.source, "Wordfast TM", lists)
    return Converted(xml, "Wordfast TM", header[4], conversion.encoding.label)


def _unit(number: int, cells: list[str], usual: Languages, characters: Mapping[str, str]) -> Unit:
    if len(cells) < _COLUMNS - 1:
        cause = f"it has {len(cells)} of a Wordfast unit's {_COLUMNS} tab-separated columns"
        return unreadable_unit("\t".join(cells), number, cause, usual)
    date, user, usage, source_lang, source, target_lang, target, *attributes = [*cells, ""]
    fields = [(f"x-attribute-{at}", value) for at, value in enumerate(attributes, start=1) if value.strip()]
    # Wordfast marks a unit by putting another character in its date.
    unmarked = f"{date[:8]}~{date[9:]}"
    if date and not (date == unmarked and parse_date(date)):
        fields.append(("x-wordfast-date", date))
    details = Details(
        fields=fields,
        bookkeeping=[("usagecount", usage)] if usage.isascii() and usage.isdecimal() else [],
        created=unmarked,
        created_by=user,
    )
    sides = ((source_lang or usual.source, source), (target_lang or usual.target, target))
    return Unit([(language, _segment(text, characters)) for language, text in sides], details)


def _segment(text: str, characters: Mapping[str, str]) -> Segment:
    def pieces() -> Iterator[str | Tag]:
        for at, piece in enumerate(_PLACEHOLDER.split(text)):
            if at % 2 == 0:
                yield piece
            elif piece in characters:
                yield characters[piece]
            elif piece.startswith("&'"):
                yield bytes.fromhex(piece[2:4]).decode("cp1252", "replace")
            else:
                yield Tag(TagKind.STANDALONE, "", piece)

    return compose(pieces())
