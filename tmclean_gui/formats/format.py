"""The contract of a format that is saved as itself."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import ClassVar, NamedTuple

from tmclean_gui.formats.layout import Layout
from tmclean_gui.formats.markup import Element
from tmclean_gui.formats.splice import Splicer
from tmclean_gui.text.cuts import Cut
from tmclean_gui.text.pair import Pair
from tmclean_gui.text.segment import Segment


class Languages(NamedTuple):
    """Which pairs to read. Empty means the file's source language, or every target language."""

    source: str = ""
    target: str = ""


class Reading(NamedTuple):
    """What one unit element holds."""

    units: int
    """How many units it counts as: 1 in TMX, and its segments in XLIFF."""
    pairs: Sequence[tuple[int, Pair]]
    """Each pair with its slot: a number that the format can find the pair by again."""


class Stamp(NamedTuple):
    """Who edited by hand, and when, as a TMX date."""

    user: str
    date: str


class Merged(NamedTuple):
    """A context or a field that a unit takes over from one that is merged into it."""

    holder: int
    """Where the other unit had it: 0 on the unit, 1 on its source, 2 on its target."""
    is_context: bool
    name: str
    value: str
    xml: str


class Joined(StrEnum):
    """A pair's part in a join."""

    NOT = ""
    FIRST = "first"
    """Its texts go on with those of the units after it."""
    LATER = "later"
    """The unit before it has taken in its texts, so it is taken out like a rejected one."""


class Change(NamedTuple):
    """What to write for one pair. Any change to a damaged unit, even an empty one, also writes its repair."""

    source: Segment | None = None
    target: Segment | None = None
    stamp: Stamp | None = None
    rejection: str = ""
    """Why the pair is taken out. Empty while it stays."""
    merged: tuple[Merged, ...] = ()
    cuts: tuple[Cut, ...] = ()
    """Where the changed texts are split into units of their own. Only in a memory."""
    joined: Joined = Joined.NOT


class Format(ABC):
    name: ClassVar[str]
    layout: ClassVar[Layout]
    working_file: ClassVar[bool]
    """True for a bilingual file that must go back to its tool: no unit is deleted and no source changed."""

    remarks: tuple[str, ...] = ()
    """What `learn` found that she should know. One sentence each."""

    def __init__(self, languages: Languages) -> None:
        self.languages = languages

    def learn(self, first_units: Sequence[tuple[Element, Mapping[str, str]]]) -> None:  # noqa: B027
        """See the first units with their scopes before any is read, to settle what the header leaves open."""

    @abstractmethod
    def read(self, unit: Element, scope: Mapping[str, str]) -> Reading: ...

    @abstractmethod
    def write(self, unit: Splicer, scope: Mapping[str, str], changes: Mapping[int, Change]) -> bool:
        """Splice in the changes, given by slot. False means that the whole unit goes."""

    def unit_number(self, slot: int) -> int:
        """Which of the element's units the slot belongs to, from 0."""
        return slot

    def breach_in_head(self, head: str) -> str:
        """A rule of the format that the start of the file breaks, or empty."""
        return ""

    def misshapen(self, unit: Element) -> str:
        """What is wrong with a well-formed unit's shape, where `reshape` can mend it; else empty."""
        return ""

    def reshape(self, unit: Splicer) -> None:  # noqa: B027
        """Mend what `misshapen` reported."""
