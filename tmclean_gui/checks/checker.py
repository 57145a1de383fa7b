"""Runs the checks on the pairs of one language pair."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import compress
from math import prod

from more_itertools import chunked

from tmclean_gui.checks.analysis import Analysis, sides_of
from tmclean_gui.checks.catalog import CHECKS
from tmclean_gui.checks.check import Member, UnitCheck
from tmclean_gui.checks.conventions import Conventions, survey
from tmclean_gui.checks.doubt import SENSITIVITIES, Doubt, Found, settle, threshold_at
from tmclean_gui.checks.finding import Finding, Fix, Severity
from tmclean_gui.checks.groupings import Grouping, same_source
from tmclean_gui.checks.profile import Profile
from tmclean_gui.checks.references import References
from tmclean_gui.checks.side import LONGEST_ANALYSED
from tmclean_gui.classifier.meaning import MeaningSurvey
from tmclean_gui.text.pair import Pair

# Text that was garbled several times over is mended one layer a round.
_MOST_FIX_ROUNDS = 20
# Below this risk, "Source has 36, target has 38" and its fix serve her better than "Not a translation".
_NEARLY_SURE = 0.9
_VAGUE_SYMPTOMS = frozenset({"length-ratio", "sentence-count"})
# Each check takes this many pairs in turn, so that its code and its tables stay in the processor's cache.
_PAIRS_TOGETHER = 250


@dataclass(frozen=True)
class Checker:
    profile: Profile
    conventions: Conventions
    working_file: bool
    references: References

    @classmethod
    def for_memory(
        cls, profile: Profile, sample: Iterable[Pair], working_file: bool = False, references: References = References()
    ) -> "Checker":
        conventions = survey([sides_of(pair) for pair in sample if is_analysed(pair)], profile.checks)
        return cls(profile, conventions, working_file, references)

    def check(self, pair: Pair) -> list[Finding]:
        """The pair's findings, worst first."""
        return self._check_together([pair])[0]

    def check_all(self, pairs: Iterable[Pair]) -> list[list[Finding]]:
        """The same as `check` on each pair, and faster."""
        return [findings for some in chunked(pairs, _PAIRS_TOGETHER) for findings in self._check_together(some)]

    def _check_together(self, pairs: Sequence[Pair]) -> list[list[Finding]]:
        units = [Analysis(pair, self.conventions, self.working_file, self.references) for pair in pairs]
        found = _run(self.profile.unit_checks, list(compress(units, map(is_analysed, pairs))))
        if too_long := [unit for unit, pair in zip(units, pairs, strict=True) if not is_analysed(pair)]:
            found |= _run(self.profile.checks_of_any_length, too_long)
        return [self._settled(found[u], pair) if u in found else [] for u, pair in zip(units, pairs, strict=True)]

    def _settled(self, findings: Iterable[Finding], pair: Pair) -> list[Finding]:
        return self.voted(Found(settle([self._permitted(finding, pair) for finding in findings])))

    def doubt(
        self, pair: Pair, findings: Sequence[Finding], risk: float, survey: MeaningSurvey, up_to: int = 0
    ) -> Doubt | None:
        """None where the risk would not show at the sensitivity `up_to`, or a rule's finding accounts for it."""
        for check, most_sensitive in self.profile.meaning_checks:
            if risk >= threshold_at(check.review_from, up_to):
                precise = check.explains - _VAGUE_SYMPTOMS
                if risk < _NEARLY_SURE and any(f.severity >= Severity.MAJOR and f.check in precise for f in findings):
                    return None
                for finding in most_sensitive.run_on_risk(pair, risk, survey):
                    lowest = next(step for step in SENSITIVITIES if risk >= threshold_at(check.review_from, step))
                    return Doubt(self._permitted(finding, pair), lowest, is_likely=risk >= 0.5)
        return None

    def voted(self, found: Found) -> list[Finding]:
        """The findings, with the profile's vote on them and on the doubt in place of any earlier vote."""
        if (vote := self.profile.vote) is None:
            return list(found.findings)
        findings = [finding for finding in found.findings if finding.check != vote.id]
        doubted = [found.doubt.finding] if found.doubt and found.doubt.raised_from <= 0 else []
        outcome = vote.run_on_findings([*doubted, *findings], self.profile.checks)
        return settle([*findings, *map(self.profile.graded, outcome)])

    def check_group(self, group: Sequence[Member], grouping: Grouping = same_source) -> dict[int, list[Finding]]:
        """All the findings of those members that the group checks had something to say about."""
        members = {member.id: member for member in group}
        changed: dict[int, list[Finding]] = {}
        for check in self.profile.group_checks.get(grouping, ()):
            for member_id, finding in check.run_on_group(group, self.working_file):
                member = members[member_id]
                others = [kept for kept in changed.get(member_id, member.findings) if kept.check != finding.check]
                changed[member_id] = [*others, self._permitted(finding, member.pair)]
        return {member_id: settle(findings) for member_id, findings in changed.items()}

    def fix_safely(self, pair: Pair, checks: frozenset[str]) -> tuple[Pair, list[str]]:
        """The pair after every safe fix from `checks`, and the ids of the checks that changed it."""
        applied: list[str] = []
        for _ in range(_MOST_FIX_ROUNDS):
            # One at a time, since each fix moves the offsets of the others.
            safe = ((f.check, f.fix) for f in self.check(pair) if f.fix and f.fix.safe and f.check in checks)
            if (first := next(safe, None)) is None:
                break
            pair = with_fix(pair, *first)
            applied.append(first[0])
        return pair, list(dict.fromkeys(applied))

    def _permitted(self, finding: Finding, pair: Pair) -> Finding:
        finding = self.profile.graded(finding)
        # A working file must go back to its tool with its source and its locked segments as they were.
        if (
            finding.fix
            and finding.fix.edits
            and (pair.details.locked or (self.working_file and finding.fix.changes_source))
        ):
            return finding._replace(fix=None)
        return finding


def _run(checks: Iterable[UnitCheck], units: list[Analysis]) -> dict[Analysis, list[Finding]]:
    found: dict[Analysis, list[Finding]] = {}
    for check in checks:
        run, concluded = check.run, set()
        for unit in units:
            for finding in run(unit):
                found.setdefault(unit, []).append(finding)
                if check.conclusive:
                    concluded.add(unit)
        if concluded:
            units = [unit for unit in units if unit not in concluded]
    return found


def with_fix(pair: Pair, check: str, fix: Fix) -> Pair:
    fixed = fix.applied_to(pair)
    return fixed._replace(details=fixed.details._replace(damage="")) if check == "damaged" else fixed


def is_analysed(pair: Pair) -> bool:
    return len(pair.source.text) <= LONGEST_ANALYSED and len(pair.target.text) <= LONGEST_ANALYSED


def has_meaning_to_judge(pair: Pair, findings: Iterable[Finding]) -> bool:
    """False where a side has no text, or a rule has already shown why the sides do not match."""
    if not (pair.source.plain.strip() and pair.target.plain.strip() and is_analysed(pair)):
        return False
    # A lone letter is a menu's access key or a list's label, and any letter may answer it.
    if len(pair.source.text) == len(pair.target.text) == 1:
        return False
    return not any("misaligned" in CHECKS[f.check].explains for f in findings if f.severity > Severity.NOTE)


def risk_of(findings: Iterable[Finding], meaning_risk: float = 0.0) -> float:
    """The chance that a pair is not a correct translation, taking the classifier and each check as independent."""
    doubting = {finding.check for finding in findings if finding.severity >= Severity.MAJOR}
    return 1 - (1 - meaning_risk) * prod(1 - CHECKS[check].risk for check in sorted(doubting))
