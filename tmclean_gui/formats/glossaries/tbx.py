"""TBX 2, and TBX 3 with its data categories as attributes (DCA) or as elements (DCT)."""

from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

from tmclean_gui.errors import UserError
from tmclean_gui.formats.encoding import Encoding
from tmclean_gui.formats.glossaries.glossary import Concept, Glossary, Term, Usage
from tmclean_gui.formats.glossaries.usage import strictest, usage_in_field
from tmclean_gui.formats.imports.xml_stream import elements_of_file

_CONCEPTS = ("termEntry", "conceptEntry")
_LANGUAGES = ("langSet", "langSec")
_TERMS = ("tig", "ntig", "termSec")


def read_tbx(path: Path, encoding: Encoding) -> Glossary:
    entries = elements_of_file(path, encoding, _CONCEPTS)
    version = 3 if next(entries).tag == "tbx" else 2
    concepts: list[Concept] = [list(_terms(entry, number)) for number, entry in enumerate(entries, start=1)]
    return Glossary(f"TBX {version}", concepts)


def _terms(entry: Element, number: int) -> Iterator[Term]:
    of_concept = _usage(entry)
    for section in (child for child in entry if child.tag in _LANGUAGES):
        if not (language := section.get("xml:lang") or section.get("lang")):
            raise UserError(f"entry {number:,}: a {section.tag} does not name its language with xml:lang.")
        of_language = _usage(section)
        for group in (child for child in section if child.tag in _TERMS):
            usage = strictest((of_concept, of_language, _usage(group)))
            yield from (Term(language, "".join(term.itertext()), usage) for term in group.iter("term"))


def _usage(level: Element) -> Usage:
    """What this level says itself, apart from the levels within it."""
    fields = [*level.attrib.items()]
    for child in level:
        if child.tag not in _LANGUAGES and child.tag not in _TERMS:
            fields += ((field.get("type") or field.tag.rpartition(":")[2], field.text or "") for field in child.iter())
    return strictest(usage_in_field(name, value) for name, value in fields if name not in ("term", "id"))
