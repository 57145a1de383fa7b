"""The folders that hold each document's snapshots and store. Any of them can be made again."""

import shutil
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

from xxhash import xxh3_128_hexdigest

from tmclean_gui import __version__, bundled
from tmclean_gui.workspace.fingerprint import fingerprint
from tmclean_gui.workspace.home import home, try_lock

SIZE_CAP = 4 * 2**30
_SEAL = "seal"
_READERS = 2
# It is made when it is first needed, and has a seal of its own.
_SEARCH = "search"


class CacheFolder:
    """Holds the folder for a key until it is closed. It is empty unless `is_complete`."""

    def __init__(self, *key: object) -> None:
        name = xxh3_128_hexdigest(repr((_program_stamp(), *key)).encode(errors="surrogatepass"))
        self.path = home("cache") / name
        # Another process may be at work on the same document.
        while (lock := try_lock(self.path)) is None:
            self.path = Path(tempfile.mkdtemp(prefix="spare-", dir=home("cache")))
        self._lock = lock
        seal = self.path / _SEAL
        self.is_complete = seal.is_file() and seal.read_bytes() == _checksums(self.path)
        if self.is_complete:
            seal.touch()
        else:
            shutil.rmtree(self.path, ignore_errors=True)
            self.path.mkdir(mode=0o700, exist_ok=True)

    def close(self) -> None:
        if self.path.name.startswith("spare-") or not (self.path / _SEAL).exists():
            shutil.rmtree(self.path, ignore_errors=True)
        self._lock.release()
        evict(SIZE_CAP)


def seal(folder: Path) -> None:
    """Mark a finished scan. A folder that no longer matches its seal is corrupt, and is rebuilt."""
    (folder / _SEAL).write_bytes(_checksums(folder))


def evict(size_cap: int) -> None:
    """Delete the folders that were used longest ago, and those that a crash left, but none that is in use."""
    used = []
    for folder in home("cache").iterdir():
        try:
            size = sum(path.stat().st_size for path in folder.rglob("*"))
            used.append(((folder / _SEAL).stat().st_mtime if (folder / _SEAL).exists() else 0, size, folder))
        except FileNotFoundError:
            continue  # Another process is evicting it.
    total = 0
    for when, size, folder in sorted(used, reverse=True):
        total += size
        if (total > size_cap or not when) and (lock := try_lock(folder)):
            shutil.rmtree(folder, ignore_errors=True)
            lock.release()
            total -= size


def _checksums(folder: Path) -> bytes:
    # SQLite's side files come and go with its readers, and hold nothing once the scan has ended.
    parts = (p for p in folder.iterdir() if p.name not in (_SEAL, _SEARCH) and not p.name.endswith(("-wal", "-shm")))
    files = (path for part in parts for path in (part.rglob("*") if part.is_dir() else [part]) if path.is_file())
    with ThreadPoolExecutor(_READERS) as readers:
        return " ".join(readers.map(fingerprint, sorted(files))).encode()


@cache
def _program_stamp() -> object:
    """Changes whenever the code or a model does, even within one version."""
    files = [Path(sys.executable), *Path(bundled.__file__).parent.rglob("*.py"), *bundled.MODELS.rglob("*")]
    return __version__, [(stat.st_size, stat.st_mtime_ns) for stat in map(Path.stat, sorted(files))]
