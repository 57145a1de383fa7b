from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from tmclean_gui.checks.check import GroupCheck, Member, threshold
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.checks.memory.borrowing import borrow
from tmclean_gui.checks.memory.identity import (
    Precedent,
    context_of,
    name_of,
    quoted,
    sentence_of,
    split_by,
    unit_of,
    wording_of,
)
from tmclean_gui.checks.memory.ranking import best, is_sound, is_translation, standing
from tmclean_gui.text.edit import Role, Span
from tmclean_gui.text.length import word_count

_MOST_RELATED = 5
_MOST_RIVALS = 50


@dataclass(frozen=True)
class InconsistentTarget(GroupCheck):
    """One source with several translations.

    A CAT tool offers all of them as 100% matches, and may insert the outdated one. The translations are ranked: one
    without findings comes first, then a human one before an aligned or machine one, then the newest. The others get
    the best one as their suggestion, and the best gets a note. Where nothing tells them apart, all are flagged.

    Targets that differ only in spacing or tags count as one. In a memory, units with another context or key may
    differ, and a one-word label such as “Open”, which has several meanings, gets only a note. In a bilingual working
    file every difference is flagged. The fix is never safe.

    A locked segment ranks before the others. With a reference memory, a target that is none of the memory's
    translations is flagged even if it stands alone. Units of that memory which have major findings are not followed.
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
        for same_sentence in split_by(_sentence, filter(is_translation, group)):
            own = [member for member in same_sentence if not isinstance(member, Precedent)]
            if precedents := [member for member in same_sentence if isinstance(member, Precedent) and is_sound(member)]:
                followed = set(map(_wording, precedents))
                yield from self._departures([m for m in own if _wording(m) not in followed], precedents, severity)
                own = [member for member in own if _wording(member) in followed]
            for rivals in [own] if working_file else split_by(_context, own):
                wordings = split_by(_wording, rivals)
                if len(wordings) > 1:
                    leaders = best(rivals)
                    if len(set(map(_wording, leaders))) > 1:
                        yield from self._tie(wordings, severity)
                    else:
                        yield from self._defeat(wordings, leaders, severity)

    def _departures(
        self, members: Sequence[Member], precedents: Sequence[Member], severity: Severity
    ) -> Iterator[tuple[int, Finding]]:
        leaders = best(precedents)
        in_context = {_context(same[0]): best(same) for same in split_by(_context, precedents)}
        for member in members:
            lenders = in_context.get(_context(member), leaders) if member.pair.details.key else leaders
            lender, fix = borrow(lenders, member) or (lenders[0], None)
            message = f"This source has been translated otherwise: {_cited(lender, member)}."
            yield member.id, self._about(member, message, severity, [])._replace(fix=fix)

    def _tie(self, wordings: list[list[Member]], severity: Severity) -> Iterator[tuple[int, Finding]]:
        considered = wordings[:_MOST_RIVALS]
        for own in wordings:
            for member in own:
                # Targets within one unit are alternatives that were put there on purpose.
                rivals = (same[0] for same in considered if same is not own and unit_of(same[0]) != unit_of(member))
                if others := list(islice(rivals, _MOST_RELATED)):
                    message = f"This source has {len(wordings)} translations: {_cited(others[0], member)}."
                    yield member.id, self._about(member, message, severity, others)

    def _defeat(
        self, wordings: list[list[Member]], leaders: list[Member], severity: Severity
    ) -> Iterator[tuple[int, Finding]]:
        leader = leaders[0]
        winners = next(same for same in wordings if _wording(same[0]) == _wording(leader))
        winning_units = set(map(unit_of, winners))
        losers = [member for same in wordings for member in same if unit_of(member) not in winning_units]
        if not losers:
            return
        lenders = [leader, *(member for member in winners if member is not leader)][:_MOST_RELATED]
        beaten = [same[0] for same in split_by(_wording, losers)[:2]]
        for member in losers:
            # With a third wording, the inconsistency remains though the winners are rejected.
            third = [other for other in beaten if _wording(other) != _wording(member)][:1]
            rival = f"{_cited(leader, member)}, {_merit(leader, member)}"
            message = f"This source has {len(wordings)} translations: {rival}."
            finding = self._about(member, message, severity, [leader, *third, *lenders[1:]][:_MOST_RELATED])
            loan = borrow(lenders, member)
            yield member.id, finding._replace(fix=loan[1] if loan else None)
        for member in winners:
            rival = _cited(losers[0], member)
            message = f"This source has {len(wordings)} translations, and this ranks first: {rival}."
            yield member.id, self._about(member, message, Severity.NOTE, losers[:_MOST_RELATED])

    def _about(self, member: Member, message: str, severity: Severity, others: Sequence[Member]) -> Finding:
        whole = Span(Role.TARGET, 0, len(member.pair.target.text))
        return self.finding(message, [whole], severity=severity, related=(other.id for other in others))


def _wording(member: Member) -> str:
    return wording_of(member.pair)


def _sentence(member: Member) -> Hashable:
    return sentence_of(member.pair)


def _context(member: Member) -> Hashable:
    return context_of(member.pair)


def _cited(other: Member, beside: Member) -> str:
    return f"{name_of(other, beside)} has {quoted(other.pair.target.plain, beside.pair.target.plain)}"


def _merit(leader: Member, loser: Member) -> str:
    (leading_rank, leading_verdict, leading_origin), (rank, verdict, origin) = standing(leader), standing(loser)
    if leading_rank < rank:
        return "which is locked" if leader.pair.details.locked else "which is a 100% match"
    if leading_verdict < verdict:
        return "which has milder findings" if leading_verdict else "which has no problems"
    return "which is a human translation" if leading_origin < origin else "which is newer"
