"""Her own files that checks consult: glossaries, checklists, dictionaries and word lists."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple, Self

from xxhash import xxh3_128_hexdigest

from tmclean_gui.errors import naming


class Reference(NamedTuple):
    """Only the name travels to the workers. Each reads the file once, and caches it under this."""

    path: Path
    digest: str
    """Of the content, so that a changed file means a new scan."""

    @classmethod
    def to(cls, path: Path) -> Self:
        with naming(path):
            return cls(path.resolve(), xxh3_128_hexdigest(path.read_bytes()))


class References(NamedTuple):
    glossaries: tuple[Reference, ...] = ()
    checklists: tuple[Reference, ...] = ()
    dictionary_folders: tuple[Path, ...] = ()
    """Where she has added Hunspell dictionaries, beside those already on her computer."""
    word_lists: tuple[Reference, ...] = ()
    """Her own words, a file for each language."""

    def plus(self, glossaries: Iterable[Path], checklists: Iterable[Path]) -> Self:
        from_glossaries = (*self.glossaries, *map(Reference.to, glossaries))
        return self._replace(glossaries=from_glossaries, checklists=(*self.checklists, *map(Reference.to, checklists)))
