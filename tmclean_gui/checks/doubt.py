"""The model's doubt about a pair. It is kept apart from the rules' findings, so that sensitivity needs no new scan."""

from collections.abc import Iterable, Iterator, Sequence
from math import exp
from typing import NamedTuple

from tmclean_gui.checks.catalog import CHECKS
from tmclean_gui.checks.finding import Finding, Severity

SENSITIVITIES = range(-4, 5)
"""At 0 the profile's thresholds hold as they are. Each step up flags more."""
LEAST, MOST = SENSITIVITIES[0], SENSITIVITIES[-1]
_LOG_ODDS_A_STEP = 0.5


class Doubt(NamedTuple):
    finding: Finding
    raised_from: int
    """The lowest sensitivity at which it shows."""
    is_likely: bool = True
    """Only then are the findings that it would explain taken for its symptoms."""


class Found(NamedTuple):
    """All that may be said of a pair, at any sensitivity."""

    findings: Sequence[Finding]
    doubt: Doubt | None = None

    def at(self, sensitivity: int) -> Sequence[Finding]:
        if self.doubt is None or sensitivity < self.doubt.raised_from:
            return self.findings
        settled = settle([self.doubt.finding, *self.findings])
        if self.doubt.is_likely or self.doubt.finding not in settled:
            return settled
        return _worst_first([*self.findings, self.doubt.finding])

    def with_sensitivities(self) -> Iterator[tuple[Finding, int, int]]:
        """Each finding, with the lowest and the highest sensitivity at which it shows."""
        doubting, raised_from = self.at(MOST), self.doubt.raised_from if self.doubt else MOST
        for finding in self.findings:
            yield finding, LEAST, MOST if doubting is self.findings or finding in doubting else raised_from - 1
        if self.doubt and self.doubt.finding in doubting:
            yield self.doubt.finding, raised_from, MOST


def threshold_at(usual: float, sensitivity: int) -> float:
    scaled = usual * exp(-_LOG_ODDS_A_STEP * sensitivity)
    return scaled / (scaled + 1 - usual) if sensitivity and 0 < usual < 1 else usual


def settle(findings: Sequence[Finding]) -> list[Finding]:
    """One fault, one finding: drop the symptoms, and put the worst first."""
    # A mere note must not hide a real problem.
    symptoms = {other for f in findings if f.severity > Severity.NOTE for other in CHECKS[f.check].explains}
    return _worst_first(finding for finding in findings if finding.check not in symptoms)


def _worst_first(findings: Iterable[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda finding: -finding.severity)
