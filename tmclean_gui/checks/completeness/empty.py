import unicodedata
from collections.abc import Iterator, Sequence

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import GroupCheck, Member, UnitCheck
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.checks.memory.borrowing import with_suggestions
from tmclean_gui.checks.side import Side
from tmclean_gui.text.patterns import lazy_pattern

_LETTER_OR_DIGIT = lazy_pattern(r"[^\W_]")
_INVISIBLE = frozenset({"Zs", "Zl", "Zp", "Cc", "Cf"})
# An article or a particle beside a tag often has no counterpart: “The <name>” is just “<name>” in Russian.
_LONGEST_PARTICLE = 3


class Empty(UnitCheck, GroupCheck):
    """An empty or missing source or target.

    In a memory, an empty target is offered as a 100% match and blanks out the sentence. Such a unit is critical, and
    cleaning takes it out. Where another unit translates the same source, its translation is suggested.

    Doubtful cases are only major, and wait for you: a side with tags but no words; an empty side that faces only
    punctuation, a placeholder or a link; an empty source in a unit with a key or with other languages; a damaged
    unit; and any segment of a bilingual working file. Two sides that both hold only tags are left alone.
    """

    id = "empty"
    title = "Empty"
    severity = Severity.CRITICAL
    conclusive = True
    risk = 1.0
    explains = frozenset({"misaligned", "omission", "addition", "wrong-language"})

    def run(self, unit: Analysis) -> Iterator[Finding]:
        source, target = unit.sides
        if _LETTER_OR_DIGIT.search(source.text) and _LETTER_OR_DIGIT.search(target.text):
            return
        for side, other in (target, source), (source, target):
            if _is_blank(side):
                message = "The source and the target are empty." if _is_blank(other) else f"The {side.role} is empty."
                severity = self.severity if _is_worthless(unit, side, other) else Severity.MAJOR
                yield self.finding(message, [side.span()], severity=severity)
                return
        for side, other in (target, source), (source, target):
            if side.segment.tags and not _LETTER_OR_DIGIT.search(side.text) and _says_something(other):
                yield self.finding(f"The {side.role} has tags but no words.", [side.span()], severity=Severity.MAJOR)

    def run_on_group(self, group: Sequence[Member], working_file: bool) -> Iterator[tuple[int, Finding]]:
        return with_suggestions(self.id, group)


def _is_blank(side: Side) -> bool:
    return all(unicodedata.category(character) in _INVISIBLE for character in side.text)


def _says_something(side: Side) -> bool:
    return len(_LETTER_OR_DIGIT.findall(side.prose)) > _LONGEST_PARTICLE


def _is_worthless(unit: Analysis, blank: Side, other: Side) -> bool:
    details = unit.details
    if unit.working_file or (details.damage and not details.repair_is_safe):
        return False
    if _is_blank(other):
        return True
    # Software has strings that are empty in one language only, and a unit's other languages still match each other.
    if blank is unit.source and (details.key or details.others):
        return False
    return bool(_LETTER_OR_DIGIT.search(other.prose))
