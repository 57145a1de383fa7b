"""What the user asked to open."""

import os
import stat
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from tmclean_gui.errors import UserError, naming
from tmclean_gui.formats.archives import LARGEST_FILE
from tmclean_gui.formats.imports.aligned_names import aligned_name
from tmclean_gui.formats.kinds import TEXT_TABLE_EXTENSIONS, XML_EXTENSIONS, Kind, kind_of

_MEMORIES = ("*.tmx", "*.tmx.gz", "*.sdltm")
_BILINGUAL_FILES = (
    *(f"*{extension}" for extension in XML_EXTENSIONS if extension != ".tmx"),
    *("*.mqxlz", "*.sdlppx", "*.sdlrpx", "*.ttx", "*.txml", "*.po"),
)
_TABLES = ("*.xlsx", "*.xlsm", *(f"*{extension}" for extension in TEXT_TABLE_EXTENSIONS))
_OWN_OUTPUT = ("*.rejected*.tmx", "*.rejected*.tmx.gz", "*.backup-*")

FILE_FILTERS: tuple[tuple[str, tuple[str, ...]], ...] = (
    ("All supported files", (*_MEMORIES, "*.gz", "*.zip", *_BILINGUAL_FILES, *_TABLES)),
    ("Translation memories", (*_MEMORIES, "*.zip", "*.txt")),
    ("Bilingual files and packages", _BILINGUAL_FILES),
    ("Tables", _TABLES),
    ("All files", ("*",)),
)
"""Descriptions with their patterns, for the Open dialog."""


class Source(NamedTuple):
    path: Path
    encoding: str = ""
    """Her choice, where the detected one was wrong."""
    columns: tuple[str, ...] = ()
    """Her choice of what each column of a table holds."""
    partner: Path | None = None
    """The file with the translations, where `path` is one of two line-aligned text files."""


def find_sources(paths: Iterable[Path]) -> list[Source]:
    """Each file once, in the order given. A folder stands for the bilingual files in and below it."""
    sources: list[Source] = []
    for path in paths:
        with naming(path):
            sources += _in_folder(path) if path.is_dir() else [Source(path)]
    for source in sources:
        for file in filter(None, (source.path, source.partner)):
            _check_readable(file)
    unique: dict[tuple[Path, Path | None], Source] = {}
    for source in _paired(sources):
        unique.setdefault((source.path.resolve(), source.partner and source.partner.resolve()), source)
    return list(unique.values())


def _check_readable(path: Path) -> None:
    with naming(path):
        facts = path.stat()
        if not stat.S_ISREG(facts.st_mode):
            raise UserError("this is not an ordinary file.")
        if facts.st_size >= LARGEST_FILE:
            raise UserError("files of 20 GB or more cannot be opened. Export it in parts.")
        path.open("rb").close()


def _in_folder(folder: Path) -> list[Source]:
    files = [path for path in _visible_files(folder) if not _matches(path, _OWN_OUTPUT)]
    sources = [Source(path) for path in files if _matches(path, _MEMORIES + _BILINGUAL_FILES) or _is_wordfast(path)]
    halves = [path for path in files if (name := aligned_name(path)) and name.is_sure]
    # No order was given, and English is the usual source.
    halves.sort(key=lambda path: not ((name := aligned_name(path)) and name.language.startswith("en")))
    sources += [source for source in _paired([Source(path) for path in halves]) if source.partner]
    if not sources:
        raise UserError("the folder holds no memories or bilingual files. Tables and zip files are opened by name.")
    return sorted(sources, key=lambda source: [part.casefold() for part in source.path.parts])


def _visible_files(folder: Path) -> Iterator[Path]:
    with naming(folder), os.scandir(folder) as listing:
        entries = sorted((entry for entry in listing if not _is_hidden(entry)), key=lambda entry: entry.name)
    for entry in entries:
        # A link to a folder could lead in a circle.
        if entry.is_dir(follow_symlinks=False):
            yield from _visible_files(Path(entry))
        elif entry.is_file():
            yield Path(entry)


def _is_hidden(entry: os.DirEntry[str]) -> bool:
    windows_attributes = getattr(entry.stat(follow_symlinks=False), "st_file_attributes", 0)
    return entry.name.startswith((".", "~$", "__MACOSX")) or bool(windows_attributes & stat.FILE_ATTRIBUTE_HIDDEN)


def _matches(path: Path, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(path.name.lower(), pattern) for pattern in patterns)


def _is_wordfast(path: Path) -> bool:
    try:
        return path.suffix.lower() == ".txt" and kind_of(path)[0] is Kind.WORDFAST
    except (UserError, OSError):
        return False


def _paired(sources: list[Source]) -> list[Source]:
    """Of text files whose names differ only in the language, the first is the source of the others."""
    groups: dict[tuple[Path, str] | int, dict[Path, Source]] = {}
    for number, source in enumerate(sources):
        name = None if source.partner else aligned_name(source.path)
        is_half = name and (name.is_sure or _is_running_text(source.path))
        group = groups.setdefault((source.path.parent.resolve(), name.stem) if name and is_half else number, {})
        group.setdefault(source.path.resolve(), source)
    paired = []
    for group in groups.values():
        first, *others = sorted(group.values(), key=lambda s: not ((name := aligned_name(s.path)) and name.is_source))
        paired += [Source(first.path, partner=other.path) for other in others] or [first]
    return paired


def _is_running_text(path: Path) -> bool:
    """terms_de.txt and terms_fr.txt may just as well be two tables."""
    with naming(path), path.open("rb") as file:
        kind, _ = kind_of(path)
        return kind is Kind.GZIP or (kind is Kind.TEXT and b"\t" not in file.readline(1 << 16))
