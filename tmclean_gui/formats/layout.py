"""What the scanner and the repair need to know of an XML format, and where they find its units."""

from collections.abc import Mapping
from typing import NamedTuple

DEEPEST_NESTING = 200
TOO_DEEP = f"its elements are nested {DEEPEST_NESTING} deep or more, which no translation tool writes."
DECLARES_ENTITIES = "its DTD declares entities, which can expand without limit and are never read."

Scope = tuple[tuple[str, str], ...]
"""The namespaces and attributes that a unit inherits from the elements around it."""


class Layout(NamedTuple):
    envelope: tuple[str, ...]
    """The elements that a file has only once, outermost first."""
    unit: str
    containers: tuple[str, ...]
    """The elements that units lie in."""
    inherited: frozenset[str]
    """The attributes of containers and of the header that hold for the units in or after them."""
    parents: Mapping[str, tuple[str, ...]]
    """For the elements that give a unit its shape, where each may stand; the usual place comes first."""
    inline: frozenset[str]
    header: str = ""


class Extent(NamedTuple):
    """Where a unit lies, in bytes from the start of its file."""

    start: int
    end: int
    line: int
    scope: Scope


class Gap(NamedTuple):
    """A stretch outside the units that is more than white space."""

    start: int
    end: int
    line: int
