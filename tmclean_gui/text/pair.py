"""A pair: one source and one target of a unit, with what the file says about them."""

from collections.abc import Sequence
from typing import NamedTuple

from tmclean_gui.text.segment import Segment

Properties = Sequence[tuple[str, str]]
"""Names with values, in file order. A name may repeat."""


class Details(NamedTuple):
    """What a file records about a pair. Dates keep their own spelling; see `text.dates`."""

    label: str = ""
    """The tool's own number for the segment, where it has one."""
    key: str = ""
    """An id that names the string's place in a product. Serial numbers are not keys."""
    context: Properties = ()
    fields: Properties = ()
    """The user's fields and notes: client, project, subject and the like."""
    bookkeeping: Properties = ()
    """What the tool notes for itself, such as usage counts. It does not make two units different."""
    created: str = ""
    created_by: str = ""
    changed: str = ""
    changed_by: str = ""
    client: str = ""
    """The value of the field that she has named as holding the client."""
    origin: str = ""
    """`machine` or `aligned` where the file says so, else empty."""
    status: str = ""
    locked: bool = False
    others: str = ""
    """A digest of the unit's other languages. Empty in a bilingual unit."""
    damage: str = ""
    """Where and how the unit breaks its format's rules. The texts are then those of its repair."""
    repair_is_safe: bool = False
    breach: str = ""
    """A rule of the format that the unit breaks although it is well-formed and reads as it should."""
    length_limit: int = 0
    """The most characters that the file allows the target, or 0."""


class Pair(NamedTuple):
    source: Segment
    target: Segment
    source_lang: str
    target_lang: str
    details: Details = Details()
