"""A document's texts and metadata as they were read, in flat files beside its store. The scan does not wait for it."""

import os
from collections.abc import Iterator
from contextlib import ExitStack
from datetime import date
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
import orjson
from filelock import FileLock
from numpy.typing import NDArray

from tmclean_gui.errors import naming
from tmclean_gui.text.dates import parse_date
from tmclean_gui.text.edit import Role
from tmclean_gui.workspace.bulletin import ids_of
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.fields import field_name
from tmclean_gui.workspace.fingerprint import key_of
from tmclean_gui.workspace.group_review import author_of
from tmclean_gui.workspace.progress import Report
from tmclean_gui.workspace.search.block import Block
from tmclean_gui.workspace.search.searchable import folded, searchable
from tmclean_gui.workspace.search.signatures import WORDS, Signatures, signatures_of
from tmclean_gui.workspace.store import Store
from tmclean_gui.workspace.workers import Workers

BLOCK_PAIRS = 8000
MOST_IN_A_THREAD = 5000
"""Up to this many pairs, the digest is built before a process could start."""
FIELD = np.dtype([("pair", "i4"), ("name", "i8"), ("value", "i8")])
"""One field of one pair, by `field_key`."""

_PARALLEL_FROM_PAIRS = 100_000
_SEAL = "sizes.json"
# The lists of a file's field values are cut there too.
_LONGEST_VALUE = 100


class Digest(NamedTuple):
    cache: Path
    size: int
    """How many pairs there are."""

    @classmethod
    def of(cls, document: Document) -> Self:
        assert document.is_read
        return cls(document.cache.path, document.index.size)

    @property
    def folder(self) -> Path:
        return self.cache / "search"

    @property
    def is_built(self) -> bool:
        try:
            sizes = orjson.loads((self.folder / _SEAL).read_bytes())
            return all((self.folder / name).stat().st_size == size for name, size in sizes.items())
        except (OSError, ValueError):
            return False

    def build(self, report: Report) -> None:
        """Does nothing where it is built."""
        with naming(self.folder):
            self.folder.mkdir(mode=0o700, exist_ok=True)
            with FileLock(self.folder / "lock"):
                if not self.is_built:
                    (self.folder / _SEAL).unlink(missing_ok=True)
                    (self.folder / _SEAL).write_bytes(orjson.dumps(self._write(report)))

    def column(self, name: str) -> NDArray[np.int32]:
        """By pair id: `day` (an ordinal, or 0), `author`, `lane`, `source length` or `target length`."""
        return np.concatenate([np.zeros(1, np.int32), self._read(name, np.int32)])

    def authors(self) -> list[str]:
        """By their number in the column. The first is empty."""
        names: list[str] = orjson.loads(self._read("authors", np.uint8).tobytes())
        return names

    def fields(self) -> NDArray[np.void]:
        return self._read("fields", FIELD)

    def signatures(self) -> Iterator[Signatures]:
        """Of the sources, in parts, from the first pair on."""
        with naming(self.folder), (self.folder / "signatures").open("rb") as file:
            while part := file.read(1 << 20):
                yield np.frombuffer(part, np.uint64).reshape(-1, WORDS)

    def blocks(self, side: Role, is_folded: bool) -> Iterator[Block]:
        name = _name(side, is_folded)
        all_ends = self._read(f"{name} ends", np.int64)
        with naming(self.folder), (self.folder / name).open("rb") as file:
            for ids in self._batches():
                ends = all_ends[ids.start - 1 : ids.stop - 1]
                yield Block(np.arange(ids.start, ids.stop, dtype=np.int32), file.read(int(ends[-1]) + 1), ends)

    def _read(self, name: str, kind: Any) -> NDArray[Any]:
        with naming(self.folder):
            return np.frombuffer((self.folder / name).read_bytes(), kind)

    def _batches(self) -> list[range]:
        ids = range(1, self.size + 1)
        return [ids[start : start + BLOCK_PAIRS] for start in range(0, self.size, BLOCK_PAIRS)]

    def _write(self, report: Report) -> dict[str, int]:
        """Returns each file's size."""
        batches, numbers, files = self._batches() or [range(0)], {"": 0}, {}
        with ExitStack() as stack, Workers(parallel=self.size >= _PARALLEL_FROM_PAIRS) as workers:
            for done, (parts, authors) in enumerate(workers.map(_digested, ((self.cache, b) for b in batches)), 1):
                parts["author"] = ids_of(numbers.setdefault(author, len(numbers)) for author in authors).tobytes()
                parts["authors"] = orjson.dumps(list(numbers)) if done == len(batches) else b""
                for name, part in parts.items():
                    if name not in files:
                        files[name] = stack.enter_context((self.folder / name).open("wb"))
                    files[name].write(part)
                report("Preparing the search", done / len(batches))
            for file in files.values():
                # The seal holds only sizes, so it must not reach the disk before the contents.
                file.flush()
                os.fsync(file.fileno())
            return {name: file.tell() for name, file in files.items()}


@lru_cache(maxsize=4096)
def field_key(text: str) -> int:
    """Of a field's value, or of its `field_name`."""
    return key_of(folded(text[:_LONGEST_VALUE]))


def _name(side: Role, is_folded: bool) -> str:
    return f"{side} folded" if is_folded else side.value


def _digested(cache: Path, ids: range) -> tuple[dict[str, bytes], list[str]]:
    """What these pairs add to each file, and their authors."""
    with Store(cache) as store:
        records = store.records(ids)
    pairs, parts = [record.pair for record in records], {}
    for side, segments in ((Role.SOURCE, [p.source for p in pairs]), (Role.TARGET, [p.target for p in pairs])):
        texts = [searchable(segment.text) for segment in segments]
        parts[f"{side} length"] = ids_of(map(len, texts)).tobytes()
        for is_folded in (False, True):
            block, name = Block.of(ids_of(ids), texts, is_folded), _name(side, is_folded)
            parts |= {name: block.data, f"{name} ends": block.ends.tobytes()}
            if side is Role.SOURCE and is_folded:
                parts["signatures"] = signatures_of(block).tobytes()
    parts["lane"] = ids_of(record.lane for record in records).tobytes()
    parts["day"] = ids_of(_day(pair.details.changed) or _day(pair.details.created) for pair in pairs).tobytes()
    fields = dict.fromkeys(
        (record.id, field_key(field_name(name)), field_key(value))
        for record in records
        for name, value in record.pair.details.fields
        if value
    )
    parts["fields"] = np.array(list(fields), FIELD).tobytes()
    return parts, [author_of(pair.details) for pair in pairs]


def _day(written: str) -> int:
    moment = parse_date(written)
    return date.toordinal(moment) if moment else 0
