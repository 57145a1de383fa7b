"""Files that are replaced whole or not at all."""

import os
import shutil
import stat
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple

from xxhash import xxh3_64_hexdigest, xxh3_128

from tmclean_gui.errors import UserError, naming
from tmclean_gui.formats.rewriting import Write
from tmclean_gui.workspace.fingerprint import fingerprint

# Windows cannot replace a file that any program has open, and virus scanners open each new file for a moment.
_IN_USE = (5, 32)
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)


class Staged(NamedTuple):
    """A file that is written and verified beside its destination, and not yet in place."""

    destination: Path
    fingerprint: str

    def commit(self) -> None:
        with naming(self.destination):
            _replace(staging_path(self.destination), self.destination)
            _flush_folder(self.destination.parent)


def staging_path(destination: Path) -> Path:
    # Always the same name, so that the next save clears away what a crash left.
    return destination.with_name(f".{xxh3_64_hexdigest(os.fsencode(destination.name))}.tmclean-part")


def stage(destination: Path, fill: Callable[[Write], object], like: Path) -> Staged:
    """A new file is no more open to others than `like`; one that exists keeps its permissions."""
    temporary, digest = staging_path(destination), xxh3_128()
    with naming(destination):
        if destination.is_dir():
            raise UserError("this is a folder.")
        if destination.exists() and not (destination.stat().st_mode & stat.S_IWUSR and os.access(destination, os.W_OK)):
            raise UserError("it is read-only. Save it under another name, or allow changes to it.")
        model = destination if destination.exists() else like
        mode = (stat.S_IMODE(model.stat().st_mode) & 0o666 if model.exists() else 0) | 0o600
        temporary.unlink(missing_ok=True)
        try:
            with open(temporary, "xb", opener=lambda path, flags: os.open(path, flags, mode)) as file:

                def write(data: bytes) -> None:
                    file.write(data)
                    digest.update(data)

                fill(write)
                file.flush()
                os.fsync(file.fileno())
            if destination.exists():
                shutil.copymode(destination, temporary)
            if fingerprint(temporary) != digest.hexdigest():
                raise UserError("what was written did not read back the same. The disk may be failing.")
        except BaseException:
            temporary.unlink(missing_ok=True)
            raise
    return Staged(destination, digest.hexdigest())


def copy_to(write: Write, path: Path) -> None:
    with path.open("rb") as file:
        while block := file.read(1 << 22):
            write(block)


def back_up(path: Path) -> Staged:
    """A dated copy beside the file, in place and verified."""
    name = unused_name(path, f"backup-{datetime.now():%Y-%m-%d-%H%M%S}", split_name(path)[1])
    backup = stage(name, lambda write: copy_to(write, path), like=path)
    backup.commit()
    return backup


def is_backup_of(copy: Path, path: Path) -> bool:
    return copy.name.startswith(f"{split_name(path)[0]}.backup-")


def unused_name(path: Path, label: str, extension: str) -> Path:
    """`memory.LABEL.tmx`, or else `memory.LABEL-2.tmx` and so on."""
    names = (path.with_name(f"{split_name(path)[0]}.{label}{f'-{n}' if n > 1 else ''}{extension}") for n in count(1))
    return next(name for name in names if not name.exists())


def split_name(path: Path) -> tuple[str, str]:
    """The stem and the extension, where `.tmx.gz` is one extension."""
    extension = "".join(path.suffixes[-2:]) if path.suffix.lower() == ".gz" else path.suffix
    return path.name.removesuffix(extension), extension


def _replace(new: Path, destination: Path) -> None:
    for pause in (0, *_PAUSES):
        time.sleep(pause)
        try:
            new.replace(destination)
            return
        except PermissionError as error:
            if getattr(error, "winerror", None) not in _IN_USE:
                raise
    raise UserError("it cannot be replaced. If another program has it open, close it there and try again.")


def _flush_folder(folder: Path) -> None:
    # Without this a power cut can undo the rename. Windows and some network drives neither allow nor need it.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
