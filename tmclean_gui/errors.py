"""The one kind of error that is the user's to mend."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class UserError(Exception):
    """Its message is one line that names the file, the place and the cause, and is shown as it is."""


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Put the file's name to what goes wrong with it, whether the system or a reader reports it."""
    try:
        yield
    except UserError as error:
        if not str(error).startswith(f"{path}: "):
            error.args = (f"{path}: {error}",)
        raise
    except OSError as error:
        raise UserError(f"{path}: {error.strerror or type(error).__name__}.") from None
