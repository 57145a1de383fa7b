"""A document's pairs and findings in SQLite. The scan writes it once, while the window and the workers read."""

import pickle
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, Self

import orjson
from more_itertools import chunked

from tmclean_gui.checks.doubt import Doubt, Found
from tmclean_gui.checks.finding import Finding
from tmclean_gui.formats.layout import Extent, Scope
from tmclean_gui.text.pair import Details, Pair
from tmclean_gui.text.segment import Segment
from tmclean_gui.workspace.bulletin import Bulletin
from tmclean_gui.workspace.codec import finding_from, findings_from, tags_from, to_json

_FILE = "store.sqlite"
_SCHEMA = """
PRAGMA page_size = 16384;
PRAGMA journal_mode = WAL;
CREATE TABLE facts (name TEXT PRIMARY KEY, value BLOB);
CREATE TABLE pairs (
    id INTEGER PRIMARY KEY, file, unit, lane,
    slot, start, end, line, scope, source_lang, target_lang, source, target, tags, details
);
CREATE TABLE findings (pair INTEGER PRIMARY KEY, body BLOB, doubt BLOB);
CREATE TABLE bulletins (id INTEGER PRIMARY KEY, body BLOB);
"""
_SELECT = "SELECT pairs.*, body, doubt FROM pairs LEFT JOIN findings ON pair = id"
_READ_AT_ONCE = 2000
# A multilingual unit has a pair for each language, so the next pair in the same languages may be some way off.
_FARTHEST_NEIGHBOUR = 60


class Record(NamedTuple):
    """A pair as the scan found it."""

    id: int
    """From 1, in file order, across the document's files."""
    file: int
    unit: int
    lane: int
    """Pairs of one lane have the same languages and rules, and are compared with each other."""
    slot: int
    extent: Extent
    pair: Pair
    findings: list[Finding]
    """Without the meaning check's, which is in `doubt`."""
    doubt: Doubt | None = None

    @property
    def found(self) -> Found:
        return Found(self.findings, self.doubt)


def finding_columns(found: Found) -> tuple[object, ...]:
    return to_json(found.findings), found.doubt and to_json(found.doubt)


def pair_columns(slot: int, extent: Extent, pair: Pair) -> tuple[object, ...]:
    """A pair's row, from `slot` on. Workers make these, to spare the one process that writes."""
    source, target = pair.source, pair.target
    tags = to_json((source.tags, target.tags)) if source.tags or target.tags else None
    located = slot, extent.start, extent.end, extent.line, _scope_json(extent.scope)
    return *located, pair.source_lang, pair.target_lang, source.text, target.text, tags, to_json(pair.details)


class Store:
    def __init__(self, folder: Path) -> None:
        self._database = sqlite3.connect(folder / _FILE, timeout=60, isolation_level=None, check_same_thread=False)
        # The cache is sealed with a checksum, so a power cut costs only a new scan.
        self._database.execute("PRAGMA synchronous = OFF")

    @classmethod
    def create(cls, folder: Path) -> Self:
        store = cls(folder)
        store._database.executescript(_SCHEMA)
        return store

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._database.close()

    def fact(self, name: str) -> Any:
        """None until the scan has noted it. Only this build of the program reads what it pickled."""
        row = self._database.execute("SELECT value FROM facts WHERE name = ?", (name,)).fetchone()
        return row and pickle.loads(row[0])

    def has(self, name: str) -> bool:
        return bool(self._database.execute("SELECT 1 FROM facts WHERE name = ?", (name,)).fetchone())

    def records(self, ids: Iterable[int]) -> list[Record]:
        """In the order of their ids."""
        listed = orjson.dumps(list(map(int, ids))).decode()
        rows = self._database.execute(f"{_SELECT} WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id", (listed,))
        return list(map(_record, rows.fetchall()))

    def ids_by_lane(self, ids: range) -> list[int]:
        query = "SELECT id FROM pairs WHERE id >= ? AND id < ? ORDER BY lane, id"
        return [pair_id for (pair_id,) in self._database.execute(query, (ids.start, ids.stop))]

    def stream(self, ids: Iterable[int]) -> Iterator[Record]:
        """In the order given."""
        for batch in chunked(map(int, ids), _READ_AT_ONCE):
            records = {record.id: record for record in self.records(batch)}
            yield from map(records.__getitem__, batch)

    def ids_in_unit(self, record: Record) -> list[int]:
        """The pairs of the record's unit, which lie side by side."""
        ids = []
        for at, step in ((record.id, -1), (record.id + 1, 1)):
            query = "SELECT file, start FROM pairs WHERE id = ?"
            while self._database.execute(query, (at,)).fetchone() == (record.file, record.extent.start):
                ids.append(at)
                at += step
        return sorted(ids)

    def beside(self, record: Record) -> list[Record]:
        """The pair before it and the one after it with the same target language, where its file has them."""
        query = """SELECT id FROM pairs WHERE id BETWEEN ? AND ? AND file = ? AND target_lang = ? COLLATE NOCASE
            ORDER BY id {} LIMIT 1"""
        at, alike = record.id, (record.file, record.pair.target_lang)
        before = self._database.execute(query.format("DESC"), (at - _FARTHEST_NEIGHBOUR, at - 1, *alike)).fetchall()
        after = self._database.execute(query.format("ASC"), (at + 1, at + _FARTHEST_NEIGHBOUR, *alike)).fetchall()
        return self.records(pair_id for (pair_id,) in before + after)

    def bulletins(self, after: int, most: int = -1) -> list[Bulletin]:
        rows = self._database.execute("SELECT body FROM bulletins WHERE id > ? ORDER BY id LIMIT ?", (after, most))
        return [pickle.loads(body) for (body,) in rows.fetchall()]

    def note(self, name: str, value: object) -> None:
        self._database.execute("INSERT OR REPLACE INTO facts VALUES (?, ?)", (name, pickle.dumps(value)))

    def add_pairs(self, rows: Iterable[Sequence[object]], bulletin: Bulletin) -> None:
        with self._publishing(bulletin):
            self._database.executemany(f"INSERT INTO pairs VALUES ({', '.join('?' * 15)})", rows)

    def set_findings(self, rows: Iterable[Sequence[object]], bulletins: Iterable[Bulletin]) -> None:
        with self._publishing(*bulletins):
            self._database.executemany("INSERT OR REPLACE INTO findings VALUES (?, ?, ?)", rows)

    def settle(self) -> bool:
        """Move everything into the main file, so that its checksum holds. False where a reader prevented that."""
        return not self._database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]

    @contextmanager
    def _publishing(self, *bulletins: Bulletin) -> Iterator[None]:
        with self._database:
            self._database.execute("BEGIN")
            yield
            self._database.executemany(
                "INSERT INTO bulletins (body) VALUES (?)", [(pickle.dumps(b),) for b in bulletins]
            )


def _record(row: tuple[Any, ...]) -> Record:
    pair_id, file, unit, lane, slot, start, end, line, scope = row[:9]
    source_lang, target_lang, source, target, tags, details, findings, doubted = row[9:]
    source_tags, target_tags = map(tags_from, orjson.loads(tags)) if tags else ((), ())
    segments = Segment(source, source_tags), Segment(target, target_tags)
    pair = Pair(*segments, source_lang, target_lang, Details._make(orjson.loads(details)))
    extent = Extent(start, end, line, _scope_from(scope))
    doubt = doubted and _doubt_from(*orjson.loads(doubted))
    return Record(pair_id, file, unit, lane, slot, extent, pair, findings_from(findings) if findings else [], doubt)


def _doubt_from(finding: list[Any], raised_from: int, is_likely: bool) -> Doubt:
    return Doubt(finding_from(finding), raised_from, is_likely)


@lru_cache(maxsize=256)
def _scope_json(scope: Scope) -> bytes:
    return to_json(scope)


@lru_cache(maxsize=256)
def _scope_from(body: bytes) -> Scope:
    return tuple(map(tuple, orjson.loads(body)))
