"""Her own files that checks consult: glossaries, checklists, dictionaries and word lists."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, Self

from xxhash import xxh3_128_hexdigest

from tmclean_gui.errors import naming
from tmclean_gui.formats.glossaries.glossary import Glossary
from tmclean_gui.formats.glossaries.reading import read_glossary


class Reference(NamedTuple):
    """Only the name travels to the workers. Each reads the file once, and caches it under this."""

    path: Path
    digest: str
    """Of the content, so that a changed file means a new scan."""

    @classmethod
    def to(cls, path: Path) -> Self:
        with naming(path):
            return cls(path.resolve(), xxh3_128_hexdigest(path.read_bytes()))

    def __reduce__(self) -> tuple[object, ...]:
        return _same_object, tuple(self)


@lru_cache(maxsize=1024)
def _same_object(path: Path, digest: str) -> Reference:
    """Each batch brings a copy, and every pair looks it up in a cache. Comparing equal paths is slow."""
    return Reference(path, digest)


@lru_cache(maxsize=16)
def glossary_at(reference: Reference) -> Glossary:
    return read_glossary(reference.path)


def describe_glossary(reference: Reference) -> str:
    """Its format, languages and number of concepts. Raises where it cannot be read."""
    return glossary_at(reference).description


class References(NamedTuple):
    glossaries: tuple[Reference, ...] = ()
    checklists: tuple[Reference, ...] = ()
    dictionaries: tuple[Reference, ...] = ()
    """The .dic files of the Hunspell dictionaries that she has added, and of those already on her computer."""
    word_lists: tuple[Reference, ...] = ()
    """Her own words, a file for each language."""

    def plus(self, glossaries: Iterable[Path], checklists: Iterable[Path]) -> Self:
        from_glossaries = (*self.glossaries, *map(Reference.to, glossaries))
        for glossary in from_glossaries:
            describe_glossary(glossary)
        return self._replace(glossaries=from_glossaries, checklists=(*self.checklists, *map(Reference.to, checklists)))
