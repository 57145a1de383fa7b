"""A log of unexpected errors that she can pass on without breaking an NDA."""

import faulthandler
import os
import platform
import re
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from tmclean_gui import __version__
from tmclean_gui.errors import UserError
from tmclean_gui.workspace.home import home

MOST_BYTES = 200_000

# An error's message may quote a segment, so only the places in the code are kept. They are read from the text because
# a worker's traceback arrives as text. Of a path, only the part within a package is kept, since the rest may name her.
_PLACE = re.compile(
    r'^[ |]+File "(?:[^"\n]*(?:site-packages|tmclean_gui)[/\\]([\w/\\]+[/\\])?|[^"\n]*[/\\])?([\w.-]+\.pyx?)",'
    r" line (\d+), in ([\w<>.]+)$",
    re.MULTILINE,
)


class UnexpectedError(UserError):
    """A fault of TMClean's own. It crosses processes as any UserError does, and the window offers the log with it."""


def log_path() -> Path:
    return home() / "errors.log"


def logged() -> str:
    """The log's latest entries, or nothing where there is none to read."""
    with suppress(OSError, UserError):
        return log_path().read_bytes()[-MOST_BYTES:].decode(errors="replace").replace("\r\n", "\n")
    return ""


def system_description() -> str:
    system = f"{platform.system()} {platform.mac_ver()[0] or platform.release()} {platform.machine()}"
    return f"TMClean {__version__}, Python {platform.python_version()}, {system}"


def unexpected(error: BaseException) -> UserError:
    """Log the error, and return what to tell her."""
    if isinstance(error, MemoryError):
        return UserError("There is not enough memory for this. Close other programs, and try again.")
    lines = [f"{datetime.now():%Y-%m-%d %H:%M:%S} {system_description()}", _kind_of(error)]
    for package, file, line, function in _PLACE.findall("".join(traceback.format_exception(error))):
        lines.append(f"  {package}{file}:{line} in {function}".replace("\\", "/"))
    where = ""
    with suppress(OSError, UserError):
        _append("\n".join(lines) + "\n\n")
        where = f" The details, without any of your text, are in {log_path()}."
    return UnexpectedError(f"TMClean met an unexpected error ({type(error).__name__}).{where}")


def log_hard_crashes() -> None:
    """A crash inside a compiled library raises nothing. This logs the places in the code, and again no values."""
    with suppress(OSError, UserError):
        faulthandler.enable(os.open(log_path(), os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600))


def _kind_of(error: BaseException) -> str:
    code = getattr(error, "winerror", None) or getattr(error, "errno", None) or getattr(error, "sqlite_errorcode", None)
    return f"{type(error).__name__} {code}" if isinstance(code, int) else type(error).__name__


def _append(entry: str) -> None:
    with log_path().open("a+b") as log:
        # An error in painting or in a timer repeats many times a second.
        if log.tell() > 2 * MOST_BYTES:
            log.seek(-MOST_BYTES, os.SEEK_END)
            entry = log.read().decode(errors="replace").partition("\n\n")[2] + entry
            log.truncate(0)
        log.write(entry.encode())
