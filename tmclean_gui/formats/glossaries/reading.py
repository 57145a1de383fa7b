"""Reads a glossary in whichever format it has."""

from pathlib import Path
from unicodedata import normalize

from tmclean_gui.errors import UserError, naming
from tmclean_gui.formats.encoding import encoding_of
from tmclean_gui.formats.glossaries.glossary import Concept, Glossary, Term
from tmclean_gui.formats.glossaries.multiterm import read_multiterm
from tmclean_gui.formats.glossaries.table import read_table
from tmclean_gui.formats.glossaries.tbx import read_tbx
from tmclean_gui.formats.kinds import Kind, kind_of
from tmclean_gui.formats.recognize import HEAD_BYTES, root_name

_XML_READERS = {"martif": read_tbx, "tbx": read_tbx, "mtf": read_multiterm}


def read_glossary(path: Path) -> Glossary:
    with naming(path):
        glossary = _read(path)
        concepts = [tidied for concept in glossary.concepts if (tidied := _tidied(concept))]
        if not concepts:
            raise UserError("it holds no terms.")
    return glossary._replace(concepts=concepts)


def _read(path: Path) -> Glossary:
    if path.suffix.lower() == ".sdltb":
        raise UserError("a MultiTerm termbase cannot be read. Export it from MultiTerm as XML or TBX.")
    with path.open("rb") as file:
        head = file.read(HEAD_BYTES)
    if not head.strip():
        raise UserError("it is empty.")
    if not head.startswith(b"PK"):
        encoding = encoding_of(path)
        if reader := _XML_READERS.get(root_name(encoding.decode(head))):
            return reader(path, encoding)
    if kind_of(path)[0] not in (Kind.WORKBOOK, Kind.TEXT):
        raise UserError("this is not a glossary. Use TBX, MultiTerm XML, Excel (.xlsx), CSV or tab-separated text.")
    return read_table(path)


def _tidied(concept: Concept) -> Concept:
    spaced = ((term, " ".join(normalize("NFC", term.text).split())) for term in concept)
    return [Term(term.language, text, term.usage) for term, text in spaced if any(map(str.isalpha, text))]
