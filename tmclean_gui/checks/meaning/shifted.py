from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rapidfuzz import fuzz

from tmclean_gui.checks.check import Check, Member
from tmclean_gui.checks.finding import Finding, Fix, Severity
from tmclean_gui.checks.meaning.misaligned import Misaligned
from tmclean_gui.checks.memory.identity import name_of
from tmclean_gui.classifier.shifts import Run
from tmclean_gui.text.edit import Edit, Role
from tmclean_gui.text.pair import Pair

_SMALL_NUMBERS = {1: "one", 2: "two", 3: "three"}
# In percent. A correction leaves more of a target than this.
_STILL_THE_SAME = 80


class Ties(NamedTuple):
    """The `related` ids of a finding. With the pair's own id among them, rejecting the others does not end it."""

    giver: int
    """The pair that holds this source's translation, or this pair where none does."""
    own: int
    run: int
    """The first pair of the run."""


class Shifted(Check):
    """A run of units whose targets slid by one or more places, or were shuffled.

    One skipped sentence in an alignment, or one sorted column in a spreadsheet, leaves every later source beside the
    wrong target. The translations are all there, so the units need re-pairing, not removing.

    Each finding says where the unit's target belongs, and where its own translation is. The fix is never safe, and is
    made for the whole run at once so that no target is lost: use “Re-pair shifted units” or `tmclean realign`.
    """

    id = "shifted"
    title = "Shifted"
    severity = Severity.MAJOR
    risk = 0.98
    # A slide leaves an empty side at its end. Cleaning must not take that unit out while its other side is needed.
    explains = Misaligned.explains | {"misaligned", "omission", "addition", "empty", "term-drift"}

    def run_on_shift(self, members: Sequence[Member], run: Run, is_whole: bool) -> Iterator[tuple[int, Finding]]:
        """Findings by member id. Unless `is_whole`, the run goes on beyond the members."""
        takers = {giver: place for place, giver in run.givers.items()}
        first = members[run.places[0]]
        summary = _summary(first, members[run.places[-1]], run, is_whole)
        for place in run.places:
            member, giver = members[place], members[run.givers.get(place, place)]
            if place in takers:
                target = f"The target belongs to {name_of(members[takers[place]], member)}"
            else:
                target = "The target fits no source nearby" if member.pair.target.text else "The target is empty"
            if giver is member:
                source, fix = "no translation of this source was found", None
            else:
                source = f"this source's translation is in {name_of(giver, member)}"
                fix = Fix((Edit(Role.TARGET, 0, len(member.pair.target.text), giver.pair.target),))
            ties = Ties(giver.id, member.id, first.id)
            yield member.id, self.finding(f"{target}; {source}. {summary}", fix=fix, related=ties)


def left_unpaired(findings: Sequence[Finding], before: Pair, after: Pair) -> Finding | None:
    """The finding that takes the place of these, if re-pairing has left the pair with a target that found no source."""
    for finding in findings:
        if finding.check == Shifted.id and fuzz.ratio(before.target.text, after.target.text) < _STILL_THE_SAME:
            held = "It now holds a target that was left over." if after.target.text else "Its target is now empty."
            return Finding(finding.check, finding.severity, f"Re-pairing gave this source no translation. {held}")
    return None


def _summary(first: Member, last: Member, run: Run, is_whole: bool) -> str:
    noun, _, start = name_of(first, first).partition(" ")
    span = f"{start} to {name_of(last, first).partition(' ')[2]}"
    beyond = "" if is_whole else ", and more beyond them,"
    if not (distances := run.distances):
        return f"The targets of {noun}s {span}{beyond} are out of order."
    # Targets that wrap around from one end to the other go the opposite way, and are no second shift.
    sizes = sorted(abs(distance) for distance in distances if distance * distances[0] > 0)
    least, most = (_SMALL_NUMBERS.get(size, str(size)) for size in (sizes[0], sizes[-1]))
    distance = least if least == most else f"{least} to {most}"
    return f"{noun.capitalize()}s {span}{beyond} are shifted by {distance}."
