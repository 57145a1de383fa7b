from collections.abc import Iterator
from dataclasses import dataclass

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import UnitCheck, threshold
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.checks.side import LONGEST_ANALYSED


@dataclass(frozen=True)
class TooLong(UnitCheck):
    """A segment over a stated length.

    Very long segments are usually whole documents or embedded data. They never match, and MT training drops them.
    One of over 100,000 characters is always flagged. It is kept, but no other check reads it.
    """

    id = "too-long"
    title = "Too long"
    severity = Severity.MAJOR

    most_characters: int = threshold(LONGEST_ANALYSED, "The most characters that a side may have.")

    def run(self, unit: Analysis) -> Iterator[Finding]:
        limit = min(self.most_characters, LONGEST_ANALYSED)
        for side in unit.sides:
            if len(side.text) > limit:
                yield self.finding(f"The {side.role} has {len(side.text):,} characters, and the limit is {limit:,}.")
                return
