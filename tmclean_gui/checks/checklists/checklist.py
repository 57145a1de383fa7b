from collections.abc import Iterable

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import UnitCheck
from tmclean_gui.checks.checklists.matcher import Match
from tmclean_gui.checks.checklists.rulebook import rulebook_of
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.formats.xbckl import Rule


class ChecklistRule(UnitCheck):
    """A unit that matches a rule in one of your checklists.

    A checklist keeps a client's feedback from being forgotten: one rule might flag every unit that has “invoice” in
    the source and no “Rechnung” in the target. Xbench's checklists run as they are. Accepting a finding accepts only
    that rule for that unit.

    A rule that takes more than a second on one unit is reported there and switched off. Where a rule has a
    replacement, it is offered as a fix, and is never applied unattended.
    """

    id = "checklist"
    title = "Checklist rule"
    severity = Severity.MAJOR

    def run(self, unit: Analysis) -> Iterable[Finding]:
        if not unit.references.checklists:
            return ()
        matches = rulebook_of(unit.references.checklists).matches(unit.source.segment, unit.target.segment)
        # Two checklists may hold the same rule.
        return dict.fromkeys(self._finding_of(rule, match) for rule, match in matches)

    def _finding_of(self, rule: Rule, match: Match | None) -> Finding:
        if match is None:
            message = (
                f"Rule “{rule.label}” took more than a second on this unit and was switched off, so later units may"
                " not have been checked against it. Simplify its expression."
            )
            return self.finding(message)._replace(subject=rule.label)
        description = " ".join(rule.description.split())
        message = f"Rule “{rule.label}”: {description}" if description else f"Rule “{rule.label}” matches."
        return self.finding(message, match.spans, match.fix)._replace(subject=rule.label)
