"""A log of unexpected errors that she can pass on without breaking an NDA."""

import re
import traceback
from contextlib import suppress
from datetime import datetime

from tmclean_gui import __version__
from tmclean_gui.errors import UserError
from tmclean_gui.workspace.home import home

# An error's message may quote a segment, so only the places in the code are kept.
_PLACE = re.compile(r'^  File "(?:[^"\n]*[/\\])?([\w.-]+\.py)", line (\d+), in ([\w<>.]+)$', re.MULTILINE)


def unexpected(error: BaseException) -> UserError:
    """Log the error, and return what to tell her."""
    if isinstance(error, MemoryError):
        return UserError("There is not enough memory for this. Close other programs, and try again.")
    places = _PLACE.findall("".join(traceback.format_exception(error)))
    lines = [f"{datetime.now():%Y-%m-%d %H:%M:%S} TMClean {__version__}: {type(error).__name__}"]
    lines += [f"  {file}:{line} in {function}" for file, line, function in places]
    where = ""
    with suppress(OSError, UserError), (home() / "errors.log").open("a", encoding="utf-8") as log:
        log.write("\n".join(lines) + "\n")
        where = f" The details, without any of your text, are in {log.name}."
    return UserError(f"TMClean met an unexpected error ({type(error).__name__}).{where}")
