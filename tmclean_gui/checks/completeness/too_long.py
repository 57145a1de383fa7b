from collections.abc import Iterator

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import UnitCheck
from tmclean_gui.checks.finding import Finding, Severity

LONGEST_ANALYSED = 100_000


class TooLong(UnitCheck):
    """A segment of over 100,000 characters.

    It is usually a whole document or embedded data, and will never match. It is kept, but no other check reads it.
    """

    id = "too-long"
    title = "Too long to check"
    severity = Severity.MAJOR
    conclusive = True

    def run(self, unit: Analysis) -> Iterator[Finding]:
        for side in unit.sides:
            if len(side.text) > LONGEST_ANALYSED:
                yield self.finding(
                    f"The {side.role} has {len(side.text):,} characters. Over {LONGEST_ANALYSED:,} are not checked."
                )
                return
