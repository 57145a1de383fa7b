"""What one cell of a table's header says of its column."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from tmclean_gui.formats.imports.language_names import language_named


class Role(Enum):
    OTHER = auto()
    SOURCE = auto()
    TARGET = auto()
    KEY = auto()
    NOTE = auto()


class Heading(NamedTuple):
    role: Role = Role.OTHER
    language: str = ""
    is_doubtful: bool = False
    """The language's code is also a usual name for another kind of column."""


_WORDS = {
    Role.SOURCE: "source|src|original|quelle|quelltext|ausgangstext|ausgangssprache|origen|origine|origem|原文",
    Role.TARGET: "target|tgt|trg|translation|translated|ziel|zieltext|zielsprache|übersetzung|cible|traduction"
    "|destino|traducción|traduzione|tradução|перевод|訳文|译文",
    Role.KEY: r"key|keys|id|identifier|tuid|resname|no|nr|number|#|№"
    r"|(?:string|segment|unit|message|text|resource)[ _-]?(?:id|key)",
    Role.NOTE: "notes?|comments?|remarks?|kommentare?|anmerkung(?:en)?|commentaires?|comentarios?|notas?",
}
_ROLES = {role: re.compile(words) for role, words in _WORDS.items()}
_SIDES = {
    role: re.compile(rf"(?<![^\W_])(?:{_WORDS[role]})(?![^\W_])", re.IGNORECASE) for role in (Role.SOURCE, Role.TARGET)
}
_FILLER = re.compile(r"(?<![^\W_])(?:texte?|segment|term|string|sentence|language|lang)s?(?![^\W_])", re.IGNORECASE)
_DOUBTFUL = {"id", "no", "nr", "mt", "to", "cat", "per", "est", "lit", "may", "div", "her", "ave", "sot"}
_USUAL_FIELDS = {"status", "client", "project", "context", "date", "author", "domain", "subject", "file", "approved"}
_LONGEST_HEADING = 80
_MOST_COLUMNS = 1000


@lru_cache(maxsize=4096)
def heading_of(cell: str) -> Heading:
    text = " ".join(cell.split()).strip('"*:')
    folded = text.casefold()
    if len(text) > _LONGEST_HEADING or folded in _USUAL_FIELDS:
        return Heading()
    role = next((role for role, words in _ROLES.items() if words.fullmatch(folded.rstrip("."))), Role.OTHER)
    if folded in _DOUBTFUL:
        return Heading(role, language_named(text), is_doubtful=True)
    if role is not Role.OTHER:
        return Heading(role)
    # "Source text (en-US)", "de_target"
    side = next((role for role, words in _SIDES.items() if words.search(text)), Role.OTHER)
    rest = _FILLER.sub("", _SIDES[side].sub("", text) if side in _SIDES else text).strip(" _-–:.")
    if rest[:1] in "([" and rest[-1:] in ")]":
        rest = rest[1:-1]
    language = language_named(rest)
    return Heading(side if language or not rest else Role.OTHER, language)


def headings_of(cells: Sequence[str]) -> list[Heading]:
    headings = [heading_of(cell) if at < _MOST_COLUMNS else Heading() for at, cell in enumerate(cells)]
    folded = [cell.strip().casefold() for cell in cells]
    # Together these are the source and target language or text, not Slovenian and Tagalog or Sotho and Tatar.
    for source, target in (("sl", "tl"), ("st", "tt")):
        if source in folded and target in folded and sum(bool(h.language) and not h.is_doubtful for h in headings) == 2:
            headings[folded.index(source)], headings[folded.index(target)] = Heading(Role.SOURCE), Heading(Role.TARGET)
    return headings


def is_header(cells: Sequence[str]) -> bool:
    """Whether the row names two different things of: a language, the source, the target, the key."""
    if len(cells) < 2:
        return False
    named = {heading.language or heading.role for heading in headings_of(cells)}
    # "English, Englisch" and "Source, Quelle" are translations.
    return len(named - {Role.OTHER, Role.NOTE}) > 1
