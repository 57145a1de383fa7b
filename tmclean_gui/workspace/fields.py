"""The fields that a memory's units carry, such as client and project."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from tmclean_gui.text.pair import Properties

MOST_FIELDS, MOST_VALUES = 50, 500
_LONGEST_VALUE = 100

FieldValues = dict[str, Counter[str]]
"""For each field, how many pairs have each value. Past the limits the rarest are dropped, and counts may be low."""


@lru_cache(maxsize=1024)
def field_name(written: str) -> str:
    """`client` for Trados's `x-Client:SinglePicklist`, Workbench's `Att::Client` and memoQ's `client`."""
    return written.casefold().rpartition("::")[2].removeprefix("x-").partition(":")[0].strip()


def client_in(fields: Properties, client_field: str) -> str:
    wanted = field_name(client_field)
    return ", ".join(sorted({value.casefold() for name, value in fields if field_name(name) == wanted}))


def count_values(fields_of_pairs: Iterable[Properties]) -> FieldValues:
    counted: FieldValues = {}
    written = Counter(field for fields in fields_of_pairs for field in dict.fromkeys(fields))
    for (name, value), count in written.items():
        counted.setdefault(field_name(name)[:_LONGEST_VALUE], Counter())[value[:_LONGEST_VALUE]] += count
    return counted


def added_up(*parts: FieldValues) -> FieldValues:
    """The commonest fields and values first."""
    total: FieldValues = {}
    for part in parts:
        for name, values in part.items():
            total.setdefault(name, Counter()).update(values)
    names = sorted(total, key=lambda name: -total[name].total())[:MOST_FIELDS]
    return {name: Counter(dict(total[name].most_common(MOST_VALUES))) for name in names}
