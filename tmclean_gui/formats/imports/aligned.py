"""Two text files in which each line translates the same line of the other."""

from collections.abc import Generator, Iterator
from contextlib import closing
from itertools import zip_longest
from pathlib import Path
from tempfile import TemporaryDirectory

from tmclean_gui.errors import UserError
from tmclean_gui.formats.archives import gunzip
from tmclean_gui.formats.encoding import Encoding, encoding_of
from tmclean_gui.formats.exporting import Unit
from tmclean_gui.formats.imports.aligned_names import aligned_name
from tmclean_gui.formats.imports.conversion import Conversion, Converted
from tmclean_gui.formats.imports.text_file import lines_of
from tmclean_gui.formats.kinds import is_binary
from tmclean_gui.formats.recognize import HEAD_BYTES
from tmclean_gui.text.segment import compose


def convert(conversion: Conversion) -> Converted:
    path, partner = conversion.source.path, conversion.source.partner
    assert partner
    source_lang = _language(path, conversion.languages.source, "--source")
    target_lang = _language(partner, conversion.languages.target, "--target")
    with TemporaryDirectory(dir=conversion.folder) as scratch:
        sources, encoding = _lines(path, Path(scratch, "source"), conversion.source.encoding)
        targets, _ = _lines(partner, Path(scratch, "target"), conversion.source.encoding)
        with closing(sources), closing(targets):
            units = (
                Unit([(source_lang, compose([source])), (target_lang, compose([target]))])
                for source, target in _side_by_side(sources, targets, partner)
            )
            xml = conversion.write_units(units, source_lang, "Line-aligned text")
    return Converted(xml, "Line-aligned text", encoding_name=encoding.label)


def _language(path: Path, chosen: str, option: str) -> str:
    if language := name.language if (name := aligned_name(path)) else chosen:
        return language
    raise UserError(f"the name {path.name} gives no language. Name it like corpus.de, or give {option}.")


def _lines(path: Path, unpacked: Path, encoding_name: str) -> tuple[Generator[str], Encoding]:
    if _head(path).startswith(b"\x1f\x8b"):
        gunzip(path, unpacked)
    readable = unpacked if unpacked.exists() else path
    encoding = encoding_of(readable, encoding_name)
    head = encoding.decode(_head(readable))
    if is_binary(head):
        raise UserError(f"{path.name} is not a text file.")
    # A stray carriage return within a line must not shift all the lines after it.
    return lines_of(readable, encoding, "\r" if "\r" in head and "\n" not in head else "\n"), encoding


def _head(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(HEAD_BYTES)


def _side_by_side(sources: Iterator[str], targets: Iterator[str], partner: Path) -> Iterator[tuple[str, str]]:
    source_count = target_count = 0
    is_uneven = False
    for source, target in zip_longest(sources, targets, fillvalue=""):
        source_count += bool(source)
        target_count += bool(target)
        # Blank lines at the end of one file shift nothing.
        if source.strip() or target.strip():
            is_uneven = source_count != target_count
            if not is_uneven:
                yield source.rstrip("\r\n"), target.rstrip("\r\n")
    if is_uneven:
        raise UserError(
            f"it has {source_count:,} lines, but {partner.name} has {target_count:,}, so they do not align."
        )
