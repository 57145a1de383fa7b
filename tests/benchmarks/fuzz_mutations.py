"""Ways to damage a file, and what lies inside an archive or a database."""

import codecs
import gzip
import re
import sqlite3
from contextlib import closing
from random import Random

from tests.formats.imports.building import unzipped, zipped

_INSERTS = [
    *"<>&\"'\t\n\r,;|%#\\\0\x0b\ufffc\ufeff²٣",
    *("<!--", "-->", "<![CDATA[", "]]>", "<?x ", "?>", "&#0;", "&#xD800;", "&nbsp;", "&e;", "<br>", "<a:b/>"),
    *('<!DOCTYPE a [<!ENTITY e "e">]>', '<?xml version="1.0" encoding="utf-7"?>', ' xmlns="a b"', ' xmlns:a=""'),
    *("<tu>", "</tu>", "<tuv>", "<seg>", "</body>", "<trans-unit>", "<target/>", "<unit>", "<segment/>", "<g>" * 300),
    *("9" * 30, "-1", "0001-01-01T00:00:00+23:00", "9999-12-31T23:59:59-23:00", "x" * 70_000, " " * 70_000),
    *("msgid ", 'msgstr[9] ""\n', "#~ ", "#| ", "sep=;\n", "&t=", "&'81;"),
]
_TOKEN = re.compile(rb'<[^<>]*>|(?<=")[^"<>]*(?=")|[^\n]*\n')


def mutated(data: bytes, random: Random) -> bytes:
    if random.random() < 0.8:
        if data.startswith(b"PK"):
            return _within_zip(data, random)
        if data.startswith(b"\x1f\x8b"):
            return gzip.compress(mutated(gzip.decompress(data), random), mtime=0)
        if data.startswith(b"SQLite"):
            return _within_database(data, random)
        if data.startswith(codecs.BOM_UTF16):
            text = _damaged(data.decode("utf-16", "replace").encode(), random)
            return text.decode(errors="replace").encode("utf-16")
    return _damaged(data, random)


def _damaged(data: bytes, random: Random) -> bytes:
    for _ in range(random.choice((1, 1, 2, 3, 6))):
        start, end = _stretch(data, random)
        other = data[slice(*_stretch(data, random))]
        insert = random.choice(_INSERTS).encode()
        before, after = data[:start], data[end:]
        data = random.choice(
            (
                before + bytes([random.randrange(256)]) + data[start + 1 :],
                before + after,
                before + other + after,
                before + other + data[start:],
                before + insert + after,
                before + insert + data[start:],
                before if random.random() < 0.5 else before + data,
            )
        )
    return data


def _stretch(data: bytes, random: Random) -> tuple[int, int]:
    """A whole tag, value or line as often as not, since that damage gets past the parser."""
    start = random.randint(0, len(data))
    if random.random() < 0.6 and (token := _TOKEN.search(data, start, start + 2000)):
        return token.span()
    return start, start + random.choice((1, 4, 20, 200))


def _within_zip(data: bytes, random: Random) -> bytes:
    members = unzipped(data)
    name = random.choice(list(members))
    content = members.pop(name) if random.random() < 0.1 else members[name]
    members[name if name in members else random.choice(("../", "/", "\n")) + name] = _damaged(content, random)
    return zipped(members)


def _within_database(data: bytes, random: Random) -> bytes:
    with closing(sqlite3.connect(":memory:")) as database:
        database.deserialize(data)
        tables = [name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        table = random.choice([*tables, *["translation_units"] * len(tables)])
        column = random.choice([row[1] for row in database.execute(f"PRAGMA table_info({table})")])
        (old,) = database.execute(f"SELECT {column} FROM {table}").fetchone() or ("",)
        damaged = _damaged(str(old).encode(), random)
        value = random.choice((None, -1, 2**63 - 1, 1e300, damaged, *[damaged.decode(errors="replace")] * 5))
        try:
            if random.random() < 0.1:
                database.execute(random.choice((f"DROP TABLE {table}", f"ALTER TABLE {table} DROP COLUMN {column}")))
            else:
                database.execute(f"UPDATE {table} SET {column} = ?", (value,))
            database.commit()
        except sqlite3.Error:
            return _damaged(data, random)
        return database.serialize()
