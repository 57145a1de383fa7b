"""Regular expressions that are compiled when they are first used.

The checks have hundreds. Compiling them all would delay the start of the window, which runs none.
"""

import re
from collections.abc import Callable
from functools import cache, partial
from typing import Any, cast

import regex


def lazy_pattern(source: str, flags: int = 0) -> re.Pattern[str]:
    return cast("re.Pattern[str]", _Deferred(source, partial(re.compile, source, flags)))


def lazy_unicode_pattern(source: str) -> regex.Pattern[str]:
    """For what `re` lacks: Unicode's properties, and operations on sets of characters."""
    return cast("regex.Pattern[str]", _Deferred(source, partial(regex.compile, source)))


class _Deferred:
    def __init__(self, source: str, compiled: Callable[[], object]) -> None:
        self.pattern, self._compiled = source, cache(compiled)

    def __getattr__(self, name: str) -> Any:
        # Once stored, a method is found without coming here.
        setattr(self, name, value := getattr(self._compiled(), name))
        return value
