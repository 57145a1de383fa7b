"""Text and progress for a terminal."""

import errno
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from tmclean_gui.text.edit import Role
from tmclean_gui.text.pair import Pair
from tmclean_gui.text.segment import Segment
from tmclean_gui.workspace.progress import Report, unreported

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")


def one_line(text: str) -> str:
    """A file's text must not move the cursor or colour the terminal."""
    return _CONTROLS.sub(" ", text)


def with_tags(segment: Segment) -> str:
    return "".join(piece if isinstance(piece, str) else f"⟦{piece.label}⟧" for piece in segment.pieces())


def changed_lines(number: str, before: Pair, after: Pair, is_rejected: bool = False) -> Iterator[str]:
    yield f"Unit {number} ({before.source_lang} > {before.target_lang})"
    for side in Role:
        old, new = getattr(before, side), getattr(after, side)
        if is_rejected or old != new:
            yield f"  - {side}: {with_tags(old)}"
        if old != new:
            yield f"  + {side}: {with_tags(new)}"


def tell(message: str) -> None:
    print(one_line(message), file=sys.stderr)


@contextmanager
def until_the_reader_leaves() -> Iterator[None]:
    """With `| head`, the job has still run, and its exit status must say what it found."""
    try:
        yield
        sys.stdout.flush()
    except OSError as error:
        # Windows calls writing to a closed pipe an invalid argument.
        is_closed_on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
        if not (isinstance(error, BrokenPipeError) or is_closed_on_windows):
            raise
        # Or Python would meet the closed pipe again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@contextmanager
def progress() -> Iterator[Report]:
    if not sys.stderr.isatty():
        yield unreported
        return

    def report(activity: str, share: float) -> None:
        print(f"\r{activity:20}{share:4.0%}", end="", file=sys.stderr, flush=True)

    try:
        yield report
    finally:
        print(f"\r{'':24}\r", end="", file=sys.stderr, flush=True)
