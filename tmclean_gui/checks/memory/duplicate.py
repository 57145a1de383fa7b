from collections.abc import Hashable, Iterator, Sequence

from tmclean_gui.checks.check import GroupCheck, Member
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.checks.memory.identity import name_of, split_by, unordered
from tmclean_gui.checks.memory.ranking import newest


class Duplicate(GroupCheck):
    """A unit that repeats another one exactly.

    Duplicates swell a memory and fill the list of matches with the same entry. A unit is a duplicate only when its
    source, target, tags, context, key, fields and other languages are all the same. Dates, authors and usage counts
    may differ. The newest unit is kept, or the first in the file where the dates do not tell, so taking out the
    others loses no translation.

    The same text with another context, key, field or tag is a different entry to a CAT tool, and gets only a note.
    So does a damaged unit, since its text is a repair. In a bilingual working file repeats are normal.
    """

    id = "duplicate"
    title = "Duplicate"
    severity = Severity.CRITICAL

    def run_on_group(self, group: Sequence[Member], working_file: bool) -> Iterator[tuple[int, Finding]]:
        if working_file:
            return
        filled = (member for member in group if not any(finding.check == "empty" for finding in member.findings))
        for same_text in split_by(lambda member: (member.pair.source.plain, member.pair.target.plain), filled):
            if len(same_text) > 1:
                yield from self._among(same_text)

    def _among(self, same_text: Sequence[Member]) -> Iterator[tuple[int, Finding]]:
        first: Member | None = None
        for copies in split_by(_entry, same_text):
            kept = newest(copies)[0]
            repeat = self.finding(f"The same as {name_of(kept)}, which is kept.", related=[kept.id])
            # A unit may hold a language twice, and must not be taken out as a duplicate of itself.
            yield from ((copy.id, repeat) for copy in copies if copy.unit != kept.unit)
            if first is None:
                first = kept
            elif (kept.file, kept.unit) != (first.file, first.unit):
                message = f"The same text as {name_of(first)}, but {_difference(first, kept)}."
                yield kept.id, self.finding(message, severity=Severity.NOTE, related=[first.id])


def _traits(member: Member) -> dict[str, Hashable]:
    pair, details = member.pair, member.pair.details
    return {
        # Each file must stay whole without the others that happen to be open beside it.
        "another file": member.file,
        "other tags": (pair.source, pair.target),
        "another key": details.key,
        "another context": unordered(details.context),
        "other fields": unordered(details.fields),
        "other text in the unit’s other languages": details.others,
    }


def _entry(member: Member) -> Hashable:
    return member.id if member.pair.details.damage else tuple(_traits(member).values())


def _difference(one: Member, other: Member) -> str:
    theirs = _traits(other)
    differing = [name for name, value in _traits(one).items() if value != theirs[name]]
    return f"with {' and '.join(differing)}" if differing else "one of the two is damaged"
