"""Pickling for the way to and from a job's process, with long lists and dicts in parts.

A pickler keeps every object that it has met. For a bulk step that table grows so large that enlarging or freeing it
holds up every thread.
"""

import pickle
from collections.abc import Callable
from io import BytesIO
from itertools import chain
from typing import Any

from more_itertools import chunked

_ITEMS_IN_A_PART = 2000


def packed(value: object, between_parts: Callable[[], None] = lambda: None) -> bytes:
    _Packer(file := BytesIO(), between_parts).dump(value)
    return file.getvalue()


def unpacked(parcel: bytes) -> Any:
    return _Unpacker(BytesIO(parcel)).load()


class _Packer(pickle.Pickler):
    def __init__(self, file: BytesIO, between_parts: Callable[[], None]) -> None:
        super().__init__(file)
        self._between_parts = between_parts

    def persistent_id(self, value: Any) -> object:
        if type(value) not in (list, dict) or len(value) <= _ITEMS_IN_A_PART:
            return None
        parts = []
        for part in chunked(value.items() if type(value) is dict else value, _ITEMS_IN_A_PART):
            self._between_parts()
            parts.append(pickle.dumps(part))
        return type(value), tuple(parts)


class _Unpacker(pickle.Unpickler):
    def persistent_load(self, pid: Any) -> object:
        kind, parts = pid
        return kind(chain.from_iterable(pickle.loads(part) for part in parts))
