"""Spelling dictionaries, those on her computer and those she adds, and her own words."""

import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tmclean_gui.checks.references import Reference, References
from tmclean_gui.checks.terms.speller import Speller, language_of_dictionary
from tmclean_gui.checks.terms.word_list import normal_word, read_words, written_words
from tmclean_gui.errors import UserError, naming
from tmclean_gui.formats.archives import name_of, open_zip
from tmclean_gui.text.language import UNKNOWN, language_of
from tmclean_gui.workspace.atomic import stage
from tmclean_gui.workspace.home import home

_IN_LIBREOFFICE = "share/extensions/dict-*"
_IN_ITS_PROFILE = "4/user/uno_packages/cache/uno_packages/*/*"
# Each is a folder, with a pattern for the folders within it.
_PLACES = {
    "win32": (
        ("%ProgramFiles%", f"LibreOffice*/{_IN_LIBREOFFICE}"),
        ("%ProgramFiles(x86)%", f"LibreOffice*/{_IN_LIBREOFFICE}"),
        ("%APPDATA%/LibreOffice", _IN_ITS_PROFILE),
    ),
    "darwin": (
        ("~/Library", "Spelling"),
        ("/Library", "Spelling"),
        ("/Applications", "LibreOffice*.app/Contents/Resources/extensions/dict-*"),
        ("~/Library/Application Support/LibreOffice", _IN_ITS_PROFILE),
    ),
    "linux": (
        ("~/.local/share", "hunspell"),
        ("/usr/local/share", "hunspell"),
        ("/usr/share", "hunspell"),
        ("/usr/share", "myspell"),
        ("/usr", f"lib*/libreoffice/{_IN_LIBREOFFICE}"),
        ("/opt", f"libreoffice*/{_IN_LIBREOFFICE}"),
        ("~/.config/libreoffice", _IN_ITS_PROFILE),
    ),
}


class Dictionary(NamedTuple):
    language: str
    path: Path
    """Of the .dic file. The .aff file lies beside it."""
    is_added: bool
    """Only one that she has added can be removed."""


def spelling_references() -> References:
    """Her dictionaries and words as they are now. Ask again after any change, and scan with the answer."""
    return References(
        dictionaries=tuple(_reference(dictionary.path) for dictionary in dictionaries()),
        word_lists=tuple(map(Reference.to, _word_lists())),
    )


def dictionaries() -> list[Dictionary]:
    """One for each language and region, in the order of their codes. One that she has added comes before any other."""
    found: dict[str, Dictionary] = {}
    added = home("dictionaries")
    for folder in (added, *system_folders()):
        for path in _word_files(folder):
            if language := language_of_dictionary(path):
                found.setdefault(language, Dictionary(language, path, folder == added))
    return sorted(found.values())


def system_folders() -> Iterator[Path]:
    """DICPATH is Hunspell's own setting, and replaces the usual places."""
    if (chosen := os.environ.get("DICPATH")) is not None:
        yield from map(Path, filter(None, chosen.split(os.pathsep)))
        return
    for base, pattern in _PLACES.get(sys.platform, _PLACES["linux"]):
        yield from sorted(Path(os.path.expandvars(base)).expanduser().glob(pattern))


def add_dictionary(path: Path) -> list[Dictionary]:
    """`path` is either file of a pair, or an .oxt, which may hold several. It replaces any she added for its language.

    Each is loaded once to prove it sound, which takes some seconds.
    """
    folder = home("dictionaries")
    with naming(path), TemporaryDirectory(dir=home()) as temporary:
        unpacked = Path(temporary)
        (_copy_pair if path.suffix.lower() in (".aff", ".dic") else _unpack)(path, unpacked)
        chosen: dict[str, Path] = {}
        for word_file in _word_files(unpacked):
            chosen.setdefault(language_of_dictionary(word_file), word_file)
        if chosen.pop("", None) and not chosen:
            raise UserError("its name does not tell its language. Name both files like de_DE.aff and de_DE.dic.")
        if not chosen:
            raise UserError("it holds no spelling dictionary.")
        for word_file in chosen.values():
            try:
                Speller(word_file)
            except UserError as error:
                raise UserError(str(error).removeprefix(f"{word_file}: ")) from None
        for language, word_file in chosen.items():
            for extension in (".aff", ".dic"):
                word_file.with_suffix(extension).replace(folder / f"{language}{extension}")
    return [Dictionary(language, folder / f"{language}.dic", True) for language in chosen]


def remove_dictionary(dictionary: Dictionary) -> None:
    with naming(dictionary.path):
        if not dictionary.is_added:
            raise UserError("it belongs to another program, so TMClean does not remove it.")
        for extension in (".dic", ".aff"):
            dictionary.path.with_suffix(extension).unlink(missing_ok=True)


def my_words() -> dict[str, list[str]]:
    """By language. The regions of a language share one list."""
    return {path.stem: words for path in _word_lists() if (words := read_words(path))}


def add_word(language: str, word: str) -> None:
    word = normal_word(word)
    if len(word.split()) != 1 or word.startswith("#"):
        raise UserError(f"“{' '.join(word.split())}” is not a single word.")
    _write_words(language, [*_words_in(language), word])


def remove_word(language: str, word: str) -> None:
    _write_words(language, [kept for kept in _words_in(language) if kept != normal_word(word)])


def _word_files(folder: Path) -> list[Path]:
    # Hyphenation patterns are called .dic too, but have no .aff file.
    paths = (*folder.glob("*.dic"), *folder.glob("*/*.dic"))
    usable = (path for path in paths if all(os.access(path.with_suffix(end), os.R_OK) for end in (".aff", ".dic")))
    return sorted(usable, key=lambda path: (len(path.name), path))


def _reference(word_file: Path) -> Reference:
    """Sizes and dates stand in for a digest, since a computer may have a hundred large dictionaries."""
    with naming(word_file):
        facts = [word_file.with_suffix(extension).stat() for extension in (".aff", ".dic")]
    return Reference(word_file, " ".join(f"{each.st_size}-{each.st_mtime_ns}" for each in facts))


def _copy_pair(path: Path, folder: Path) -> None:
    path.stat()
    for extension in (".aff", ".dic"):
        if not (original := path.with_suffix(extension)).exists():
            raise UserError(f"a dictionary is two files, and {original.name} is not beside this one.")
        shutil.copyfile(original, folder / original.name)


def _unpack(path: Path, folder: Path) -> None:
    if path.suffix.lower() not in (".oxt", ".zip", ".xpi"):
        raise UserError("this is not a dictionary. Choose an .aff or .dic file, or a LibreOffice extension (.oxt).")
    with open_zip(path) as archive:
        for extension in (".aff", ".dic"):
            members = {PurePosixPath(name_of(member)).stem: member for member in archive.ending_in(extension)}
            # Of rival dictionaries for a language, the one with the shortest name is the plain one.
            for name in sorted(members, key=lambda name: (len(name), name), reverse=True):
                if language := language_of_dictionary(Path(name + extension)):
                    archive.extract(members[name], folder / f"{language}{extension}")


def _word_lists() -> list[Path]:
    return sorted(home("words").glob("*.txt"))


def _word_list(language: str) -> Path:
    if (primary := language_of(language).primary) == UNKNOWN:
        raise UserError(f"“{language}” is not a language code, so it has no list of words.")
    return home("words") / f"{primary}.txt"


def _words_in(language: str) -> list[str]:
    return read_words(path) if (path := _word_list(language)).exists() else []


def _write_words(language: str, words: Iterable[str]) -> None:
    path = _word_list(language)
    stage(path, lambda write: write(written_words(words)), like=path).commit()
