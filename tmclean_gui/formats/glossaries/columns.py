"""What the columns of a glossary's table hold."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from tmclean_gui.formats.format import Languages
from tmclean_gui.formats.glossaries.glossary import ANY_SOURCE, ANY_TARGET
from tmclean_gui.formats.glossaries.usage import FORBIDDEN, NO, STATUS_FIELD, YES, plain
from tmclean_gui.formats.imports.columns import Opening, is_language, opening_of, propose_columns
from tmclean_gui.formats.imports.headings import Role, heading_of
from tmclean_gui.formats.imports.sheet import Row

_FORBIDDEN = re.compile(rf"\b(?:{FORBIDDEN})\w{{0,2}}\b(?: (?:terms?|translations?)\b)?")
_SYNONYMS = re.compile(r"\b(?:synonyms?|synonymes?|sinónimos?|alternatives?|variants?|abbreviations?)\b")
_FILLER = re.compile(r"\b(?:preferred|approved)\b")
_SOURCE_NAMES = ("term", "terms", "source term", "source", "terme", "término", "begriff", "benennung", "src canform")


class Holds(Enum):
    TERMS = auto()
    FORBIDDEN_TERMS = auto()
    FIELD = auto()
    """Perhaps the status of the terms in the columns `about`."""


class Column(NamedTuple):
    holds: Holds
    language: str
    heading: str = ""
    about: Sequence[int] = ()


def glossary_opening(rows: list[Row]) -> Opening:
    """The header comes back with each heading as the tables of memories would spell it."""
    respelled = opening_of([row._replace(cells=[_respelled(cell) for cell in row.cells]) for row in rows])
    if not respelled.header and rows and _heads_one_language(rows[0].cells):
        return Opening([], rows[0].cells, rows[1:])
    return respelled._replace(rows=rows[len(rows) - len(respelled.rows) :])


def columns_of(opening: Opening) -> list[Column]:
    """Empty where a header names no column of terms."""
    if not opening.header:
        return _unnamed_columns(opening)
    proposed = propose_columns(opening, Languages(ANY_SOURCE, ANY_TARGET))
    languages = {at: code for at, code in enumerate(proposed) if is_language(code)}
    if not languages:
        return []
    return [_column(opening, at, languages) for at in range(len(opening.header))]


def _heads_one_language(cells: list[str]) -> bool:
    """Such a table lacks a column, and must not be read as one that lacks a header."""
    has_field = any(plain(cell) in ("status", "definition") or heading_of(cell).role is Role.NOTE for cell in cells)
    return has_field and any(heading.language and not heading.is_doubtful for heading in map(heading_of, cells))


def _respelled(cell: str) -> str:
    label = plain(cell)
    if label in _SOURCE_NAMES:
        return "source"
    if label == "tgt canform" or heading_of(_FILLER.sub("", label)) == (Role.TARGET, "", False):
        return "target"
    # memoQ writes English_United_States.
    language, *region = cell.split("_")
    return f"{language} ({' '.join(region)})" if len(region) > 1 and len(language) > 3 else cell


def _unnamed_columns(opening: Opening) -> list[Column]:
    """Source, target and comment, after any columns that are empty or only number the rows."""

    def has_words(at: int) -> bool:
        return any(letter.isalpha() for row in opening.rows for letter in "".join(row.cells[at : at + 1]))

    first = next(filter(has_words, range(opening.width)), 0)
    terms = [Column(Holds.TERMS, ANY_SOURCE), Column(Holds.TERMS, ANY_TARGET)]
    return [*[Column(Holds.FIELD, "")] * first, *terms, Column(Holds.FIELD, ANY_TARGET, "status", [first + 1])]


def _column(opening: Opening, at: int, languages: dict[int, str]) -> Column:
    if at in languages:
        return Column(Holds.TERMS, languages[at])
    label = plain(opening.header[at])
    about = _columns_meant(label, at, languages)
    language = languages[about[-1]]
    values = {cell.strip().casefold() for row in opening.rows for cell in row.cells[at : at + 1]} - {""}
    if _FORBIDDEN.search(label):
        is_flag = bool(values) and values <= YES | NO
        return Column(Holds.FIELD if is_flag else Holds.FORBIDDEN_TERMS, language, "forbidden", about)
    if _SYNONYMS.search(label):
        return Column(Holds.TERMS, language)
    is_note = heading_of(label).role is Role.NOTE
    return Column(Holds.FIELD, language, "status" if is_note else label, about)


def _columns_meant(label: str, at: int, languages: dict[int, str]) -> list[int]:
    """That of the language in the heading, or else the nearest on the left, or else all: the row is meant."""
    rest = STATUS_FIELD.sub("", _SYNONYMS.sub("", _FORBIDDEN.sub("", label))).strip(" ():")
    heading = heading_of(rest)
    places: Sequence[int] = [place for place, code in languages.items() if heading.language in (code, code[:2])]
    if not places and heading.role is Role.SOURCE:
        return [min(languages)]
    places = places or list(languages)
    return [place for place in places if place < at][-1:] or list(places)
