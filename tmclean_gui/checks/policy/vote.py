from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from tmclean_gui.checks.check import Check, threshold
from tmclean_gui.checks.finding import Finding, Severity

VOTERS = ("completeness", "language", "meaning", "literals", "typography", "characters", "terms")


class Policy(StrEnum):
    ANY = "any"
    FIFTH = "fifth"
    MAJORITY = "majority"


@dataclass(frozen=True)
class Vote(Check):
    """A unit that enough kinds of check object to, by one of TMop's three policies.

    For cleaning in bulk, when nobody will review: `tmclean clean --reject remove` then takes these units out. Each
    family of checks that the profile runs has one vote: completeness, language, meaning, numbers and literals,
    typography, characters, and terms. A family objects when it has a finding that is more than a note and has no safe
    fix. The vote only adds a verdict; the findings behind it stay.
    """

    id = "vote"
    title = "Outvoted"
    severity = Severity.CRITICAL
    on_by_default = False

    policy: Policy = threshold(Policy.FIFTH, "How many families must object: any one, at least a fifth, or a majority.")

    def run_on_findings(self, findings: Sequence[Finding], running: Mapping[str, Check]) -> Iterator[Finding]:
        objections = [running[f.check] for f in findings if f.severity > Severity.NOTE and not (f.fix and f.fix.safe)]
        against, voters = len(_families(objections)), len(_families(running.values()))
        needed = {Policy.ANY: 1, Policy.FIFTH: voters / 5, Policy.MAJORITY: voters // 2 + 1}[self.policy]
        if against and against >= needed:
            reasons = "; ".join(dict.fromkeys(check.title for check in objections if check.family in VOTERS))
            yield self.finding(f"Objections come from {against} of {voters} kinds of check: {reasons}.")


def _families(checks: Collection[Check]) -> set[str]:
    return {check.family for check in checks}.intersection(VOTERS)
