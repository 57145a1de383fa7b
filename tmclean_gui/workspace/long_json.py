"""JSON objects with very long lists, written and read a run of items at a time.

One call of orjson holds up every thread, the window's too. So each run stands on a line of its own: that is still
plain JSON, and orjson itself never writes a line break.
"""

from collections.abc import Iterable, Iterator
from typing import Any

import orjson
from more_itertools import chunked

_ITEMS_IN_A_RUN = 1000


def dumps(body: object) -> bytes:
    """The object's lists may be iterators. Named tuples become arrays."""
    if isinstance(body, dict):
        body = {name: _in_runs(value) if isinstance(value, list | Iterator) else value for name, value in body.items()}
    return orjson.dumps(body, default=tuple)


def loads(text: bytes) -> Any:
    """The object's lists may come as iterators."""
    lines = text.split(b"\n")
    if len(lines) == 1:
        return orjson.loads(text)
    # Each run gives way to the number of its line.
    frame = orjson.loads(b"".join(b"%d" % at if at % 2 else line for at, line in enumerate(lines)))
    return {name: _items(lines, value) if isinstance(value, list) else value for name, value in frame.items()}


def _in_runs(items: Iterable[object]) -> orjson.Fragment:
    runs = (b"\n%b\n" % orjson.dumps(run, default=tuple)[1:-1] for run in chunked(items, _ITEMS_IN_A_RUN))
    return orjson.Fragment(b"[%b]" % b",".join(runs))


def _items(lines: list[bytes], numbers: list[int]) -> Iterator[Any]:
    for number in numbers:
        yield from orjson.loads(b"[%b]" % lines[number])
