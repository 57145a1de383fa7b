"""The user's data folder."""

import os
from pathlib import Path

import platformdirs
from filelock import BaseFileLock, FileLock, Timeout
from xxhash import xxh3_64_hexdigest

from tmclean_gui.errors import naming


def data_folder() -> Path:
    """Where it is, whether or not it has been made."""
    return Path(os.environ.get("TMCLEAN_HOME") or platformdirs.user_data_dir("TMClean", appauthor=False))


def home(*parts: str) -> Path:
    """A folder within it, made on first use. It holds text under NDA, so only its owner may read it."""
    folder = data_folder()
    with naming(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        for part in parts:
            (folder := folder / part).mkdir(mode=0o700, exist_ok=True)
    return folder.resolve()


def try_lock(path: Path) -> BaseFileLock | None:
    """Claim a path among TMClean's processes, or None where another has it. The system frees it after a crash."""
    name = xxh3_64_hexdigest(os.fsencode(os.path.normcase(path.resolve())))
    lock = FileLock(home("locks") / name, blocking=False, thread_local=False)
    try:
        lock.acquire()
    except Timeout:
        return None
    return lock
