from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from rapidfuzz.distance import Prefix

from tmclean_gui.checks.check import GroupCheck, Member, threshold
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.checks.memory.borrowing import borrow
from tmclean_gui.checks.memory.identity import name_of, split_by, unordered
from tmclean_gui.checks.memory.ranking import best, is_translation, standing
from tmclean_gui.text.edit import Role, Span
from tmclean_gui.text.length import word_count
from tmclean_gui.text.segment import TAG, TagKind

_MOST_RELATED = 5
_MOST_RIVALS = 50
_LONGEST_QUOTED = 80


@dataclass(frozen=True)
class InconsistentTarget(GroupCheck):
    """One source with several translations.

    A CAT tool offers all of them as 100% matches, and may insert the outdated one. The translations are ranked: one
    without findings comes first, then a human one before an aligned or machine one, then the newest. The others get
    the best one as their suggestion, and the best gets a note. Where nothing tells them apart, all are flagged.

    Targets that differ only in spacing or tags count as one. In a memory, units with another context or key may
    differ, and a one-word label such as “Open”, which has several meanings, gets only a note. In a bilingual working
    file every difference is flagged. The fix is never safe.
    """

    id = "inconsistent-target"
    title = "Translated in several ways"
    severity = Severity.MAJOR

    longest_label: int = threshold(1, "In a memory, a source of up to this many words gets only a note.")

    def run_on_group(self, group: Sequence[Member], working_file: bool) -> Iterator[tuple[int, Finding]]:
        words = word_count(group[0].pair.source.plain)
        if not words:
            return
        severity = Severity.NOTE if words <= self.longest_label and not working_file else self.severity
        for rivals in split_by(_sentence if working_file else _sentence_in_context, filter(is_translation, group)):
            wordings = split_by(_wording, rivals)
            if len(wordings) > 1:
                leaders = best(rivals)
                if len(set(map(_wording, leaders))) > 1:
                    yield from self._tie(wordings, severity)
                else:
                    yield from self._defeat(wordings, leaders, severity)

    def _tie(self, wordings: list[list[Member]], severity: Severity) -> Iterator[tuple[int, Finding]]:
        considered = wordings[:_MOST_RIVALS]
        for own in wordings:
            for member in own:
                # Targets within one unit are alternatives that were put there on purpose.
                rivals = (other[0] for other in considered if other is not own and other[0].unit != member.unit)
                if others := list(islice(rivals, _MOST_RELATED)):
                    message = f"This source has {len(wordings)} translations: {_cited(others[0], member)}."
                    yield member.id, self._about(member, message, severity, others)

    def _defeat(
        self, wordings: list[list[Member]], leaders: list[Member], severity: Severity
    ) -> Iterator[tuple[int, Finding]]:
        leader = leaders[0]
        winners = next(same for same in wordings if _wording(same[0]) == _wording(leader))
        winning_units = {member.unit for member in winners}
        losers = [member for same in wordings for member in same if member.unit not in winning_units]
        if not losers:
            return
        lenders = [leader, *(member for member in winners if member is not leader)][:_MOST_RELATED]
        for member in losers:
            rival = f"{_cited(leader, member)}, {_merit(leader, member)}"
            message = f"This source has {len(wordings)} translations: {rival}."
            loan = borrow(lenders, member)
            yield member.id, self._about(member, message, severity, lenders)._replace(fix=loan[1] if loan else None)
        message = f"This source has {len(wordings)} translations, and this ranks first: {_cited(losers[0], leader)}."
        for member in winners:
            yield member.id, self._about(member, message, Severity.NOTE, losers[:_MOST_RELATED])

    def _about(self, member: Member, message: str, severity: Severity, others: Sequence[Member]) -> Finding:
        whole = Span(Role.TARGET, 0, len(member.pair.target.text))
        return self.finding(message, [whole], severity=severity, related=(other.id for other in others))


def _wording(member: Member) -> str:
    return "".join(member.pair.target.plain.split())


def _sentence(member: Member) -> Hashable:
    """A standalone tag may stand for a word, so “Delete <name>” and “Delete” are different sentences."""
    kept = (
        piece if isinstance(piece, str) else TAG
        for piece in member.pair.source.pieces()
        if isinstance(piece, str) or (piece.kind is TagKind.STANDALONE and piece.compared)
    )
    return "".join("".join(kept).split())


def _sentence_in_context(member: Member) -> Hashable:
    return _sentence(member), member.pair.details.key, unordered(member.pair.details.context)


def _cited(other: Member, beside: Member) -> str:
    """Of a long target, the part where it begins to differ."""
    text, own = (" ".join(member.pair.target.plain.split()) for member in (other, beside))
    start = max(min(Prefix.similarity(text, own) - _LONGEST_QUOTED // 4, len(text) - _LONGEST_QUOTED), 0)
    end = start + _LONGEST_QUOTED
    return f"{name_of(other)} has “{'…' * (start > 0)}{text[start:end]}{'…' * (end < len(text))}”"


def _merit(leader: Member, loser: Member) -> str:
    (leading_verdict, leading_origin), (verdict, origin) = standing(leader), standing(loser)
    if leading_verdict < verdict:
        return "which has milder findings" if leading_verdict else "which has no problems"
    return "which is a human translation" if leading_origin < origin else "which is newer"
