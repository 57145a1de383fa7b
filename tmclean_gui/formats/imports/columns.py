"""Finds a table's header, and proposes what each column holds."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tmclean_gui.formats.format import Languages
from tmclean_gui.formats.imports.headings import Heading, Role, headings_of, is_header
from tmclean_gui.formats.imports.sheet import Row
from tmclean_gui.text.language import is_variety_of

KEY, FIELD, LEFT_OUT = "key", "field", ""
"""What a column can hold, apart from the text of a language."""

SOURCE_MARK = "source:"
"""Before the language of the column that she has chosen as the source."""

MOST_TITLE_ROWS = 20
_IDENTIFIER = re.compile(r"\S*(?:[\d_]|\w[./:]\w|[a-z][A-Z])\S*")
_MANY_LANGUAGES = 4


class Opening(NamedTuple):
    """The first rows of a sheet, sorted out."""

    title: list[Row]
    """What stands above the header, and the comments on the header itself."""
    header: list[str]
    """Empty where the sheet has none."""
    rows: list[Row]
    header_width: int = 0

    @property
    def width(self) -> int:
        return max(map(len, [self.header, *(row.cells for row in self.rows)]))


def opening_of(rows: list[Row]) -> Opening:
    if (at := _header_position(rows[:MOST_TITLE_ROWS])) is None:
        return Opening([], [], rows)
    header = rows[at]
    return Opening([*rows[:at], header._replace(cells=[])], header.cells, rows[at + 1 :], header.width)


def is_language(column: str) -> bool:
    return column not in (KEY, FIELD, LEFT_OUT)


def propose_columns(opening: Opening, chosen: Languages) -> tuple[str, ...]:
    filled = [at for at in range(opening.width) if _values(opening, at) or "".join(opening.header[at : at + 1]).strip()]
    if not opening.header:
        named = dict(zip(filled, chosen, strict=True)) if len(filled) == 2 else {}
        return tuple(named.get(at) or FIELD for at in range(opening.width))
    headings = headings_of(opening.header)
    certain = sum(bool(h.language and not h.is_doubtful) or h.role in (Role.SOURCE, Role.TARGET) for h in headings)
    columns: list[str] = []
    for at, heading in enumerate(headings):
        is_chosen = any(code and is_variety_of(heading.language, code) for code in chosen)
        if heading.is_doubtful and not _holds_language(
            heading, _values(opening, at), at == filled[0], certain, is_chosen
        ):
            heading = heading._replace(language="")
        by_role = {Role.SOURCE: chosen.source, Role.TARGET: chosen.target, Role.KEY: "" if KEY in columns else KEY}
        columns.append(heading.language or by_role.get(heading.role) or FIELD)
    return (*columns, *[FIELD] * (opening.width - len(columns)))


def _header_position(rows: list[Row]) -> int | None:
    """A row that names two languages beats one above it such as “Source, Target” or “Source language, English”."""
    found = None
    for at, row in enumerate(rows):
        if is_header(row.cells) and not _is_caption(row) and _is_title(rows[:at], row):
            if len(_certain_languages(row)) > 1:
                return at
            found = at if found is None else found
    return found


def _is_caption(row: Row) -> bool:
    """Such as “Client:, North”."""
    filled = [cell.strip() for cell in row.cells if cell.strip()]
    return len(filled) > 1 and filled[0].endswith(":") and not filled[1].endswith(":")


def _certain_languages(row: Row) -> set[str]:
    return {heading.language for heading in headings_of(row.cells) if heading.language and not heading.is_doubtful}


def _is_title(above: Sequence[Row], header: Row) -> bool:
    """Otherwise the supposed header is a row such as “it, es” in the middle of a list of words."""
    if not above or above[-1].number + 1 < header.number:
        return True
    texts = [at for at, heading in enumerate(headings_of(header.cells)) if heading != Heading()]
    like_data = [
        row
        for row in above
        if sum(bool("".join(row.cells[at : at + 1]).strip()) for at in texts) > 1
        and not (_is_caption(row) or is_header(row.cells) or row.cells[0].startswith("#"))
    ]
    return not like_data


def _values(opening: Opening, at: int) -> list[str]:
    return [value for row in opening.rows if at < len(row.cells) and (value := row.cells[at].strip())]


def _holds_language(heading: Heading, values: list[str], is_first: bool, certain: int, is_chosen: bool) -> bool:
    """Whether “id” is Indonesian, “no” Norwegian and “mt” Maltese, rather than a key or machine translation."""
    if values and 2 * sum(bool(_IDENTIFIER.fullmatch(value)) for value in values) > len(values):
        return False
    if is_chosen:
        return True
    if heading.role is not Role.KEY:
        return certain < 2 or certain >= _MANY_LANGUAGES
    if any(" " in value for value in values):
        return not is_first or certain < 2
    return not is_first and (certain < 2 or any(value.istitle() or not value.isascii() for value in values))
