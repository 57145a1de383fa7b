"""Her decisions, stored as they are made. This is her data, not a cache: its format is versioned."""

import os
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any, Literal, NamedTuple
from urllib.parse import quote, unquote_to_bytes

import orjson

from tmclean_gui.errors import UserError
from tmclean_gui.formats.sources import Source
from tmclean_gui.workspace import long_json
from tmclean_gui.workspace.acceptance import Acceptance
from tmclean_gui.workspace.file_parts import Content
from tmclean_gui.workspace.home import home

FORMAT = 2
"""2 adds split and joined units, which a reader of 1 would drop unnoticed. All that 1 wrote is valid in 2."""
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS files (path TEXT PRIMARY KEY, original BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS events (id INTEGER PRIMARY KEY AUTOINCREMENT, path TEXT NOT NULL, kind, step, body);
CREATE INDEX IF NOT EXISTS events_by_path ON events (path);
CREATE TABLE IF NOT EXISTS accepted (
    client, source_lang, target_lang, source, target, "check", subject,
    PRIMARY KEY (client, source_lang, target_lang, source, target, "check", subject)
) WITHOUT ROWID;
PRAGMA user_version = {FORMAT};
COMMIT;
"""

Kind = Literal["do", "undo", "redo", "saved"]


class Event(NamedTuple):
    kind: Kind
    step: int
    body: Any
    """Its lists can be read once."""


class Log(NamedTuple):
    """All that she has done to one file since it was last opened afresh."""

    original: Content
    """Where the bytes are that the decisions were made on: the file itself, or after a save its backup."""
    events: list[Event]


class Journal:
    def __init__(self) -> None:
        self._path = home("decisions") / "decisions.sqlite"
        self.set_aside: Path | None = None
        """Where an unreadable journal was moved to, so that she can be told."""
        try:
            self._database = self._connect()
        except sqlite3.OperationalError as error:
            raise self._failure(error) from None
        except sqlite3.DatabaseError:
            self.set_aside = self._path.replace(self._path.with_suffix(f".unreadable-{datetime.now():%Y%m%d-%H%M%S}"))
            self._database = self._connect()

    def close(self) -> None:
        self._database.close()

    def accepted(self) -> list[Acceptance]:
        with self._transaction("DEFERRED") as database:
            return list(map(Acceptance._make, database.execute("SELECT * FROM accepted")))

    def log(self, path: Path) -> Log | None:
        with self._transaction("DEFERRED") as database:
            row = database.execute("SELECT original FROM files WHERE path = ?", (_name(path),)).fetchone()
            events = database.execute("SELECT kind, step, body FROM events WHERE path = ? ORDER BY id", (_name(path),))
            listed = [Event(kind, step, long_json.loads(body)) for kind, step, body in events]
        return row and Log(_content_from(row[0]), listed)

    def follow_rename(self, on_disk: Content) -> None:
        """Give the file the log of one that had its bytes and is gone."""
        path = on_disk.source.path
        with self._transaction("DEFERRED") as database:
            logged = {name: _content_from(body) for name, body in database.execute("SELECT * FROM files")}
            saves = database.execute("SELECT path, body FROM events WHERE kind = 'saved'").fetchall()
        saved_so = {name for name, body in saves if orjson.loads(body)["fingerprint"] == on_disk.fingerprint}
        for name, original in logged.items() if _name(path) not in logged else ():
            if (original.fingerprint == on_disk.fingerprint or name in saved_so) and not _path_from(name).exists():
                if original.fingerprint == on_disk.fingerprint:
                    original = original._replace(source=original.source._replace(path=path))
                self.relocate(_path_from(name), path, original)
                return

    def write(
        self,
        kind: Kind,
        step: int | None,
        bodies: Mapping[Path, tuple[Content, object]],
        acceptances: Mapping[Acceptance, bool],
        afresh: bool = False,
    ) -> int:
        """Add an event to each file's log, all or none. Returns the step's number, which None leaves to it.

        With `afresh`, the event replaces what those logs held.
        """
        with self._transaction() as database:
            if step is None:
                step = database.execute("SELECT coalesce(max(seq), 0) + 1 FROM sqlite_sequence").fetchone()[0]
            for path, (original, body) in bodies.items():
                if afresh:
                    self._forget(path)
                database.execute("INSERT OR IGNORE INTO files VALUES (?, ?)", (_name(path), _content_json(original)))
                event = _name(path), kind, step, long_json.dumps(body)
                database.execute("INSERT INTO events (path, kind, step, body) VALUES (?, ?, ?, ?)", event)
            matching = " AND ".join(f'"{name}" = ?' for name in Acceptance._fields)
            adding = "INSERT OR IGNORE INTO accepted VALUES (?, ?, ?, ?, ?, ?, ?)"
            database.executemany(adding, (accepted for accepted, holds in acceptances.items() if holds))
            revoked = (accepted for accepted, holds in acceptances.items() if not holds)
            database.executemany(f"DELETE FROM accepted WHERE {matching}", revoked)
        assert step is not None
        return step

    def relocate(self, path: Path, new_path: Path, original: Content) -> None:
        """The file has been saved as `new_path`, or its original bytes have moved to a backup."""
        with self._transaction() as database:
            if _name(new_path) != _name(path):
                self._forget(new_path)
                database.execute("UPDATE events SET path = ? WHERE path = ?", (_name(new_path), _name(path)))
            database.execute("DELETE FROM files WHERE path = ?", (_name(path),))
            database.execute("INSERT INTO files VALUES (?, ?)", (_name(new_path), _content_json(original)))

    def forget(self, path: Path) -> None:
        with self._transaction():
            self._forget(path)

    def _forget(self, path: Path) -> None:
        self._database.execute("DELETE FROM events WHERE path = ?", (_name(path),))
        self._database.execute("DELETE FROM files WHERE path = ?", (_name(path),))

    def _connect(self) -> sqlite3.Connection:
        database = sqlite3.connect(self._path, timeout=30, isolation_level=None, check_same_thread=False)
        try:
            stored_format = database.execute("PRAGMA user_version").fetchone()[0]
            if stored_format > FORMAT:
                raise UserError(f"{self._path}: your decisions were stored by a newer TMClean. Install that version.")
            # What she discards must not linger in the file.
            database.executescript("PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;")
            if stored_format < FORMAT:
                database.executescript(_SCHEMA)
        except BaseException:
            database.close()
            raise
        return database

    @contextmanager
    def _transaction(self, mode: str = "IMMEDIATE") -> Iterator[sqlite3.Connection]:
        try:
            with self._database:
                self._database.execute(f"BEGIN {mode}")
                yield self._database
        except sqlite3.DatabaseError as error:
            raise self._failure(error) from None

    def _failure(self, error: sqlite3.Error) -> UserError:
        return UserError(f"{self._path}: your decisions cannot be stored or read: {error}.")


def _name(path: Path) -> str:
    # Quoted, since a file's name need not be valid Unicode.
    return quote(os.fsencode(path.resolve()))


def _content_json(content: Content) -> bytes:
    path, encoding, columns, partner = content.source
    stored = {"path": _name(path), "partner": partner and _name(partner), "encoding": encoding, "columns": columns}
    return orjson.dumps(stored | {"fingerprint": content.fingerprint})


def _content_from(body: bytes) -> Content:
    stored = orjson.loads(body)
    partner = stored["partner"] and _path_from(stored["partner"])
    return Content(
        Source(_path_from(stored["path"]), stored["encoding"], tuple(stored["columns"]), partner), stored["fingerprint"]
    )


def _path_from(stored: str) -> Path:
    return Path(os.fsdecode(unquote_to_bytes(stored)))
