"""The tables of a Trados memory, and the fields and contexts that they give each unit."""

import sqlite3
from collections.abc import Callable, Iterator

from more_itertools import peekable

from tmclean_gui.text.dates import parse_date, tmx_date

_LONGEST_VALUE = 50_000_000
_TYPES = dict(
    enumerate(("SingleString", "MultipleString", "DateTime", "SinglePicklist", "MultiplePicklist", "Integer"), 1)
)
_UNIT = "translation_unit_id"


class Row(dict[str, str]):
    """Every value as text. Columns differ between versions of Studio, so a missing one is empty."""

    def __missing__(self, column: str) -> str:
        return ""

    def number(self, column: str) -> int:
        value = self[column]
        return int(value) if value.removeprefix("-").isdecimal() and len(value) <= 20 else 0


class Database:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        connection.text_factory = _text
        connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _LONGEST_VALUE)
        connection.execute("PRAGMA trusted_schema = OFF")
        connection.execute("PRAGMA cell_size_check = ON")
        # A view or a virtual table is a program, and need never end.
        stored = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND rootpage > 0")
        self._tables = {name for (name,) in stored}

    def has(self, table: str) -> bool:
        return table in self._tables

    def rows(self, table: str, ordered_by: str = "rowid") -> Iterator[Row]:
        if self.has(table):
            cursor = self._connection.execute(f"SELECT * FROM {table} ORDER BY {ordered_by}")
            columns = [description[0] for description in cursor.description]
            for values in cursor:
                yield Row(zip(columns, map(_text, values), strict=True))


class Fields:
    """Walks the tables of values alongside the units, which must be asked for in the order of their ids."""

    def __init__(self, database: Database) -> None:
        self._names = {
            row["id"]: f"x-{row['name']}:{_TYPES.get(row.number('type'), 'MultipleString')}"
            for row in database.rows("attributes")
        }
        self._choices = {row["id"]: self._named(row) for row in database.rows("picklist_values")}
        listed: dict[str, list[str]] = {name: [] for name in self._names.values()}
        for name, value in self._choices.values():
            listed.setdefault(name, []).append(value)
        # Every memory has StructureContext, and Studio does not declare it.
        self.declarations = [
            (name, ",".join(values)) for name, values in listed.items() if not name.startswith("x-StructureContext:")
        ]
        readers: dict[str, Callable[[Row], tuple[str, str] | None]] = {
            "translation_unit_contexts": lambda row: (
                "x-Context",
                f"{row['left_source_context']}, {row['left_target_context']}",
            ),
            "translation_unit_idcontexts": lambda row: ("x-IdContext", row["idcontext"]),
            "string_attributes": self._named,
            "numeric_attributes": self._named,
            "date_attributes": self._dated,
            "picklist_attributes": lambda row: self._choices.get(row["picklist_value_id"]),
        }
        self._tables = [(peekable(database.rows(table, _UNIT)), read) for table, read in readers.items()]

    def of_unit(self, unit_id: int) -> list[tuple[str, str]]:
        found = []
        for rows, read in self._tables:
            while rows and (owner := rows.peek().number(_UNIT)) <= unit_id:
                if (field := read(next(rows))) and owner == unit_id:
                    found.append(field)
        return found

    def _named(self, row: Row) -> tuple[str, str]:
        return self._names.get(row["attribute_id"], "x-Unnamed:MultipleString"), row["value"]

    def _dated(self, row: Row) -> tuple[str, str]:
        name, value = self._named(row)
        return name, tmx_date(moment) if (moment := parse_date(value)) else value


def _text(value: object) -> str:
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    return "" if value is None else str(value)
