from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import ClassVar

from tmclean_gui.checks.check import GroupCheck, Member, threshold
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.checks.groupings import Grouping, letters_of, same_target
from tmclean_gui.checks.memory.identity import context_of, name_of, quoted, split_by, unit_of
from tmclean_gui.checks.memory.ranking import is_translation
from tmclean_gui.text.edit import Role, Span
from tmclean_gui.text.length import word_count

_MOST_RELATED = 5


@dataclass(frozen=True)
class InconsistentSource(GroupCheck):
    """One translation for several different sources.

    It often means that a fuzzy match was confirmed without being edited: “Open the valve” and “Close the valve” both
    read “Öffnen Sie das Ventil”. Each such unit is flagged, and its message quotes another of the sources. Where a
    unit is already known to be no translation of its source, the others are left alone.

    Sources that differ only in case, spacing, punctuation, tags or numbers count as one. A one-word target, which
    often serves for several synonyms, gets only a note. In a memory, units with another context or key may differ.
    """

    id = "inconsistent-source"
    title = "Same target, other source"
    severity = Severity.MAJOR
    on_by_default = False
    grouping: ClassVar[Grouping] = staticmethod(same_target)

    longest_label: int = threshold(1, "A target of up to this many words gets only a note.")

    def run_on_group(self, group: Sequence[Member], working_file: bool) -> Iterator[tuple[int, Finding]]:
        words = word_count(group[0].pair.target.plain)
        if not words:
            return
        severity = Severity.NOTE if words <= self.longest_label else self.severity
        for rivals in split_by(lambda member: working_file or context_of(member.pair), filter(_is_credible, group)):
            sources = split_by(lambda member: letters_of(member.pair.source.text, folded=True), rivals)
            for own in sources:
                others = list(islice((same[0] for same in sources if same is not own), _MOST_RELATED))
                for member in own:
                    if related := [other for other in others if unit_of(other) != unit_of(member)]:
                        yield member.id, self._about(member, related, len(sources), severity)

    def _about(self, member: Member, others: Sequence[Member], sources: int, severity: Severity) -> Finding:
        source = member.pair.source
        cited = f"{name_of(others[0], member)} has {quoted(others[0].pair.source.plain, source.plain)}"
        message = f"This target translates {sources} different sources: {cited}."
        whole = Span(Role.SOURCE, 0, len(source.text))
        return self.finding(message, [whole], severity=severity, related=(other.id for other in others))


def _is_credible(member: Member) -> bool:
    return is_translation(member) and not any(
        finding.check in ("misaligned", "omission", "addition", "shifted") for finding in member.findings
    )
