"""Gzip and zip files, unpacked within limits. A member's own path is never used as a path."""

import gzip
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import BinaryIO

from tmclean_gui.errors import UserError
from tmclean_gui.formats.rewriting import Write

LARGEST_FILE = 20 * 10**9
FREE_EXPANSION = 10**9
GREATEST_RATIO = 200
_CHUNK = 1 << 20
_ENCRYPTED = 0x1
# The library inflates bzip2 and LZMA members without a bound, and no translation tool writes them.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


class Expansion:
    """Counts the bytes that come out of a file, and stops them at the limits."""

    def __init__(self, *packed: Path) -> None:
        self._allowed = max(FREE_EXPANSION, GREATEST_RATIO * sum(path.stat().st_size for path in packed))
        self._total = 0

    def add(self, size: int) -> None:
        self._total += size
        if self._total >= LARGEST_FILE:
            raise UserError("its content comes to 20 GB or more, which cannot be opened. Export it in parts.")
        if self._total > self._allowed:
            raise UserError(f"it expands past 1 GB and more than {GREATEST_RATIO}-fold, which no real memory does.")

    def write(self, chunks: Iterable[bytes], path: Path) -> None:
        with path.open("wb") as output:
            for chunk in chunks:
                self.add(len(chunk))
                output.write(chunk)


class Zip:
    def __init__(self, archive: zipfile.ZipFile, path: Path) -> None:
        self._archive = archive
        self._expansion = Expansion(path)
        self.members = archive.infolist()
        # A directory that admits to too much saves the unpacking. One that lies is caught by the count.
        Expansion(path).add(sum(member.file_size for member in self.members))
        for member in self.members:
            if member.flag_bits & _ENCRYPTED:
                raise UserError("the archive is protected by a password. Unpack it, and open what is inside.")

    def ending_in(self, extension: str) -> list[zipfile.ZipInfo]:
        """Leaves out hidden files, such as the resource forks that macOS adds."""
        named = ((member, PurePosixPath(name_of(member)).name.lower()) for member in self.members)
        return [member for member, name in named if name.endswith(extension) and not name.startswith(".")]

    def chunks(self, member: zipfile.ZipInfo) -> Iterator[bytes]:
        if member.compress_type not in _METHODS:
            raise UserError("the archive uses an unusual kind of compression. Unpack it, and open what is inside.")
        with _reporting_damage(), self._archive.open(member) as stream:
            while chunk := stream.read(_CHUNK):
                self._expansion.add(len(chunk))
                yield chunk

    def extract(self, member: zipfile.ZipInfo, path: Path) -> None:
        with path.open("wb") as output:
            output.writelines(self.chunks(member))


@contextmanager
def open_zip(path: Path) -> Iterator[Zip]:
    with path.open("rb") as file:
        with _reporting_damage():
            archive = zipfile.ZipFile(file)
        with archive:
            yield Zip(archive, path)


def name_of(member: zipfile.ZipInfo) -> str:
    """For showing, on one line."""
    return " ".join(member.filename.replace("\\", "/").split())


@contextmanager
def naming_member(member: zipfile.ZipInfo) -> Iterator[None]:
    try:
        yield
    except UserError as error:
        raise UserError(f"in {name_of(member)}, {error}") from None


def gunzip(path: Path, unpacked: Path) -> None:
    def chunks() -> Iterator[bytes]:
        with path.open("rb") as file, _reporting_damage(), gzip.GzipFile(fileobj=file) as stream:
            while chunk := stream.read(_CHUNK):
                yield chunk

    Expansion(path).write(chunks(), unpacked)


def write_gzip(output: BinaryIO, write_content: Callable[[Write], None]) -> None:
    # Without a name and a date, the same content gives the same bytes.
    with gzip.GzipFile("", "wb", compresslevel=6, fileobj=output, mtime=0) as stream:
        write_content(stream.write)


def write_zip(original: Path, replaced: str, output: BinaryIO, write_content: Callable[[Write], None]) -> None:
    """Copy every member in order, with new content for the one that has the extension `replaced`."""
    with open_zip(original) as old, zipfile.ZipFile(output, "w") as new:
        document = old.ending_in(replaced)[0]
        for member in old.members:
            copy = zipfile.ZipInfo(member.filename, member.date_time)
            # The size tells the library whether the member needs Zip64, which older readers lack.
            for fact in ("compress_type", "comment", "create_system", "external_attr", "file_size"):
                setattr(copy, fact, getattr(member, fact))
            with new.open(copy, "w") as stream:
                if member is document:
                    write_content(stream.write)
                else:
                    stream.writelines(old.chunks(member))


@contextmanager
def _reporting_damage() -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, OverflowError, NotImplementedError):
        raise UserError("the archive is cut off or damaged. Copy or download it again.") from None
