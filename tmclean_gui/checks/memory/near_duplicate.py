from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import ClassVar

from rapidfuzz.distance import Postfix, Prefix

from tmclean_gui.checks.check import GroupCheck, Member
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.checks.groupings import Grouping, letters_of, same_letters
from tmclean_gui.checks.memory.identity import name_of
from tmclean_gui.text.patterns import lazy_pattern
from tmclean_gui.text.segment import TAG

_MOST_RELATED = 3
_NUMBER = lazy_pattern(r"\d+(?:[.,]\d+)*")


class NearDuplicate(GroupCheck):
    """A unit that differs from an earlier one only in case, spacing, punctuation, tags or numbers.

    “Step 1: Close the lid” and “Step 2: Close the lid.” give a CAT tool nearly the same match, and a long series of
    such units swells a memory. Both the source and the target must be alike. The units may all be right and useful,
    so this is only a note, and nothing is taken out unless you choose which to keep.

    Symbols such as + and € count as text. In a bilingual working file such repeats are normal, and are left alone.
    """

    id = "near-duplicate"
    title = "Nearly a duplicate"
    severity = Severity.NOTE
    grouping: ClassVar[Grouping] = staticmethod(same_letters)

    def run_on_group(self, group: Sequence[Member], working_file: bool) -> Iterator[tuple[int, Finding]]:
        if working_file:
            return
        # An exact copy has its own finding, and will be taken out.
        first, *later = [member for member in group if not (member.findings and _is_copy(member))] or group[:1]
        source, target = first.pair.source, first.pair.target
        earlier: tuple[int, ...] = (first.id,)
        for member in later:
            pair = member.pair
            if (member.unit == first.unit and member.file == first.file) or pair[:2] == (source, target):
                continue
            in_source, in_target = _parting(source.text, pair.source.text), _parting(target.text, pair.target.text)
            tags_differ = pair.source.tags != source.tags or pair.target.tags != target.tags
            message = f"Differs from {name_of(first, member)} only in {_named(in_source | in_target, tags_differ)}."
            yield member.id, Finding(self.id, self.severity, message, (), None, earlier)
            if len(earlier) < _MOST_RELATED:
                earlier += (member.id,)


def _is_copy(member: Member) -> bool:
    return any(finding.check == "duplicate" and finding.severity > Severity.NOTE for finding in member.findings)


def _parting(one: str, other: str) -> frozenset[str]:
    """The ways in which two texts differ. The parts where they do are short and recur, so the answers are cached."""
    # A separator between digits belongs to the number, so a digit at either edge stays in.
    if start := Prefix.similarity(one, other):
        start -= one[start - 1].isdecimal()
        one, other = one[start:], other[start:]
    if (shared := Postfix.similarity(one, other)) and (shared := shared - one[-shared].isdecimal()):
        one, other = one[:-shared], other[:-shared]
    return _ways(one, other)


@lru_cache(maxsize=8192)
def _ways(one: str, other: str) -> frozenset[str]:
    return frozenset(way for (way, own), (_, theirs) in zip(_traits(one), _traits(other), strict=True) if own != theirs)


def _traits(text: str) -> list[tuple[str, object]]:
    words = "".join(_NUMBER.sub("", text).casefold().split())
    return [
        ("numbers", _NUMBER.findall(text)),
        ("case", letters_of(text)),
        ("punctuation", words.replace(TAG, "")),
        ("tags", [letters_of(run) for run in words.split(TAG)]),
    ]


@lru_cache(maxsize=64)
def _named(ways: frozenset[str], tags_differ: bool) -> str:
    # Spaces come and go with numbers and marks, so they are named only where nothing else differs.
    *others, last = sorted(ways | {"tags"} if tags_differ else ways) or ["spacing"]
    return f"{', '.join(others)} and {last}" if others else last
