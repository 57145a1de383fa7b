from collections.abc import Hashable, Iterator, Sequence
from typing import ClassVar

from tmclean_gui.checks.check import GroupCheck, Member
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.checks.groupings import Grouping, same_text
from tmclean_gui.checks.memory.identity import name_of, split_by, unit_of, unordered
from tmclean_gui.checks.memory.ranking import newest, unit_date_of


class Duplicate(GroupCheck):
    """A unit that repeats another one exactly.

    Duplicates swell a memory and fill the list of matches with the same entry. A unit is a duplicate only when its
    source, target, tags, context, key, fields and other languages are all the same. Dates, authors and usage counts
    may differ. The newest unit is kept, or the first in the file where the dates do not tell, so taking out the
    others loses no translation.

    The same text with another context, key or field is a different entry to a CAT tool, and gets only a note.
    So does a damaged unit, since its text is a repair. In a bilingual working file repeats are normal.
    """

    id = "duplicate"
    title = "Duplicate"
    severity = Severity.CRITICAL
    grouping: ClassVar[Grouping] = staticmethod(same_text)

    def run_on_group(self, group: Sequence[Member], working_file: bool) -> Iterator[tuple[int, Finding]]:
        if working_file:
            return
        filled = (member for member in group if not any(finding.check == "empty" for finding in member.findings))
        first: Member | None = None
        for copies in split_by(_entry, filled):
            kept = newest(copies, unit_date_of)[0]
            repeat = self.finding(f"The same as {name_of(kept, kept)}, which is kept.", related=[kept.id])
            # A unit may hold a language twice, and must not be taken out as a duplicate of itself.
            yield from ((copy.id, repeat) for copy in copies if copy.unit != kept.unit)
            if first is None:
                first = kept
            elif unit_of(kept) != unit_of(first):
                message = f"The same text as {name_of(first, kept)}, but {_difference(first, kept)}."
                yield kept.id, self.finding(message, severity=Severity.NOTE, related=[first.id])


def _traits(member: Member) -> dict[str, Hashable]:
    details = member.pair.details
    return {
        "another key": details.key,
        "another context": unordered(details.context),
        "other fields": unordered(details.fields),
        "differences in the unit’s other languages": details.others,
    }


def _entry(member: Member) -> Hashable:
    # Each file must stay whole without the others that happen to be open beside it.
    return member.id if member.pair.details.damage else (member.file, *_traits(member).values())


def _difference(one: Member, other: Member) -> str:
    theirs = _traits(other)
    if differing := [name for name, value in _traits(one).items() if value != theirs[name]]:
        return f"with {' and '.join(differing)}"
    return "one of the two is damaged" if one.file == other.file else "each file is kept whole"
