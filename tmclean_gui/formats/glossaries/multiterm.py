"""MultiTerm's XML export."""

from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

from tmclean_gui.errors import UserError
from tmclean_gui.formats.encoding import Encoding
from tmclean_gui.formats.glossaries.glossary import Concept, Glossary, Term, Usage
from tmclean_gui.formats.glossaries.usage import strictest, usage_in_field
from tmclean_gui.formats.imports.language_names import language_named
from tmclean_gui.formats.imports.xml_stream import elements_of_file


def read_multiterm(path: Path, encoding: Encoding) -> Glossary:
    entries = elements_of_file(path, encoding, ("conceptGrp",))
    next(entries)
    concepts: list[Concept] = [list(_terms(entry, number)) for number, entry in enumerate(entries, start=1)]
    return Glossary("MultiTerm XML", concepts)


def _terms(entry: Element, number: int) -> Iterator[Term]:
    of_concept = _usage(entry)
    for section in entry.findall("languageGrp"):
        named = next((element.attrib for element in section.findall("language")), {})
        if not (language := named.get("lang") or language_named(named.get("type", ""))):
            raise UserError(f"entry {number:,}: a languageGrp does not name its language.")
        for group in section.findall("termGrp"):
            usage = strictest((of_concept, _usage(section), _usage(group)))
            yield from (Term(language, "".join(term.itertext()), usage) for term in group.findall("term"))


def _usage(level: Element) -> Usage:
    fields = (field for group in level.findall("descripGrp") for field in group.iter("descrip"))
    return strictest(usage_in_field(field.get("type", ""), field.text or "") for field in fields)
