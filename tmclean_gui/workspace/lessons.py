"""What the personal model learns from: her verdicts, with each unit's measures but none of its text.

This is her data, so its format is versioned. The model itself is not stored: fitting it takes milliseconds.
"""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np
import orjson
from numpy.typing import NDArray

from tmclean_gui.classifier.personal import Traits
from tmclean_gui.errors import UserError
from tmclean_gui.workspace.home import home

FORMAT = 1
MOST_LEARNED = 5000
"""Of one language pair; the latest count."""
_SCHEMA = f"""
CREATE TABLE IF NOT EXISTS lessons (id INTEGER PRIMARY KEY, pair INTEGER UNIQUE, languages TEXT, is_bad, traits BLOB);
PRAGMA user_version = {FORMAT};
"""


def remember(languages: str, keys: Sequence[int], traits: Traits, is_bad: Sequence[bool]) -> None:
    """`keys` are the pairs' content keys. A later verdict on a pair replaces the earlier one."""
    table = np.column_stack(list(traits.values())).astype(np.float64).round(3).tolist()
    bodies = (orjson.dumps(dict(zip(traits, row, strict=True))) for row in table)
    with _database() as database:
        rows = ((key, languages, bad, body) for key, bad, body in zip(keys, is_bad, bodies, strict=True))
        database.executemany("INSERT OR REPLACE INTO lessons VALUES (NULL, ?, ?, ?, ?)", rows)


def forget(keys: Iterable[int]) -> None:
    with _database() as database:
        database.executemany("DELETE FROM lessons WHERE pair = ?", ((key,) for key in keys))


def forget_all() -> None:
    """It works on a damaged file too."""
    try:
        _path().unlink(missing_ok=True)
    except OSError as error:
        raise UserError(f"The personal model cannot be deleted: {error.strerror}.") from None


def exist() -> bool:
    return _path().exists()


def count() -> int:
    with _database() as database:
        return int(database.execute("SELECT count(*) FROM lessons").fetchone()[0])


def recall(languages: str) -> tuple[Traits, NDArray[np.bool_]]:
    with _database() as database:
        query = "SELECT is_bad, traits FROM lessons WHERE languages = ? ORDER BY id DESC LIMIT ?"
        rows = [(is_bad, orjson.loads(body)) for is_bad, body in database.execute(query, (languages, MOST_LEARNED))]
    names = sorted(set().union(*(traits for _, traits in rows)))
    table = np.array([[traits.get(name) or 0 for name in names] for _, traits in rows], np.float32)
    return dict(zip(names, table.T, strict=True)), np.array([is_bad for is_bad, _ in rows], np.bool_)


def _path() -> Path:
    return home("learning") / "lessons.sqlite"


@contextmanager
def _database() -> Iterator[sqlite3.Connection]:
    path = _path()
    try:
        with closing(sqlite3.connect(path, timeout=30)) as database, database:
            stored_format = database.execute("PRAGMA user_version").fetchone()[0]
            if stored_format > FORMAT:
                raise UserError(f"{path}: your personal model was stored by a newer TMClean. Install that version.")
            if not stored_format:
                database.executescript(_SCHEMA)
            yield database
    except sqlite3.DatabaseError as error:
        raise UserError(f"{path}: your personal model cannot be stored or read: {error}. Reset it.") from None
