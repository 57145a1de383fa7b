"""Exact matches: finding a text's translation in a memory, and giving it the tags of the place that it goes to."""

from collections.abc import Sequence
from typing import NamedTuple

from tmclean_gui.checks.check import Member
from tmclean_gui.checks.memory.borrowing import borrow
from tmclean_gui.maintenance.operations.lookup import Lookup
from tmclean_gui.maintenance.operations.outcome import Count
from tmclean_gui.maintenance.operations.run import Run
from tmclean_gui.maintenance.operations.unit import Unit, Variant
from tmclean_gui.text.dates import parse_date, tmx_date
from tmclean_gui.text.edit import Role, apply_edits
from tmclean_gui.text.pair import Pair
from tmclean_gui.text.segment import Segment

_MOST_TRIED = 20
_UNFIT = {("x-tmclean-status", "rejected"), ("x-tmclean-status", "fuzzy")}


class Match(NamedTuple):
    pair: Pair
    origin: Sequence[str]
    """Whatever the operation needs to know of where it came from."""


class Matches:
    def __init__(self, run: Run) -> None:
        self._counts, self._lookup = run.outcome.counts, Lookup(run)

    def add(self, key: str, unit: Unit, source: Variant, target: Variant, origin: Sequence[str]) -> None:
        pair = Pair(source.segment, target.segment, source.language, target.language)
        if not pair.target.plain.strip() or unit.is_doubtful or not _UNFIT.isdisjoint(unit.fields()):
            return
        stated = (
            holder.get(name, "") for name in ("changedate", "creationdate") for holder in (target.tuv, unit.element)
        )
        date = next(filter(None, map(parse_date, filter(None, stated))), None)
        self._lookup.keep(key, tmx_date(date) if date else "", Match(pair, origin))

    def translate(self, key: str, wanting: Pair) -> tuple[Segment, Match] | None:
        """The newest translation that can take the tags of `wanting`'s source. Counts why there is none."""
        found: list[Match] = self._lookup.best(key, _MOST_TRIED)
        # Those with their tags in the same places come first.
        for match in sorted(found, key=lambda match: match.pair.source.text.split() != wanting.source.text.split()):
            if loan := borrow([Member(0, 0, match.pair, ())], Member(0, 0, wanting, ())):
                if len({wording(other.pair.target) for other in found}) > 1:
                    self._counts[Count.AMBIGUOUS] += 1
                return apply_edits(wanting.target, Role.TARGET, loan[1].edits), match
        self._counts[Count.OTHER_TAGS if found else Count.UNMATCHED] += 1
        return None


def wording(segment: Segment) -> str:
    """What two segments must share to match: all but tags, and the kind and amount of white space."""
    return " ".join(segment.plain.split())
