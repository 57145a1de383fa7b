"""Finding units again by a key. The table is on disk, so that memory use does not grow with the input."""

import pickle
import sqlite3
from typing import Any

from xxhash import xxh3_128_digest

from tmclean_gui.maintenance.operations.run import Run


class Lookup:
    def __init__(self, run: Run) -> None:
        self._database = sqlite3.connect(run.scratch())
        run.closing.callback(self._database.close)
        self._database.executescript(
            "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -65536;"
            "CREATE TABLE seen (key BLOB PRIMARY KEY) WITHOUT ROWID;"
            "CREATE TABLE kept (key BLOB, rank TEXT, value BLOB); CREATE INDEX by_key ON kept (key, rank);"
        )

    def is_new(self, key: str) -> bool:
        """True the first time that it is asked about a key."""
        return self._database.execute("INSERT OR IGNORE INTO seen VALUES (?)", [_digest(key)]).rowcount == 1

    def keep(self, key: str, rank: str, value: object) -> None:
        self._database.execute("INSERT INTO kept VALUES (?, ?, ?)", [_digest(key), rank, pickle.dumps(value)])

    def best(self, key: str, most: int) -> list[Any]:
        """The highest ranks first, and among equals the one that was kept last."""
        query = "SELECT value FROM kept WHERE key = ? ORDER BY rank DESC, rowid DESC LIMIT ?"
        return [pickle.loads(value) for (value,) in self._database.execute(query, [_digest(key), most])]


def _digest(key: str) -> bytes:
    return xxh3_128_digest(key.encode())
