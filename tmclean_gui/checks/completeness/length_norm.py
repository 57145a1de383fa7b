"""How long a memory's targets usually are, for their sources."""

from collections.abc import Sequence
from math import exp, log, sqrt
from statistics import median
from typing import NamedTuple

from tmclean_gui.checks.side import Side
from tmclean_gui.text.length import characters_for, weighted_length

# The defaults count as this many pairs, so that a handful of units cannot set the norm.
_PRIOR_WEIGHT = 15
_SHORTEST_SURVEYED = 15
# A memory full of copies must not make the check nervous, nor one full of faults make it deaf.
_SPREAD_LIMITS = (1.0, 1.8)
_DEVIATION_PER_MEDIAN = 1.4826


class LengthNorm(NamedTuple):
    ratio: float = 1.0
    """The target's weighted length over the source's."""
    spread: float = 1.5
    """The standard deviation of the difference in length, per square root of the length (Gale and Church, 1993)."""

    def lengths(self, source: Side, target: Side) -> tuple[float, float]:
        """The two lengths, scaled so that they are equal in a typical pair."""
        scale = sqrt(self.ratio)
        return (
            weighted_length(source.text, source.language.script) * scale,
            weighted_length(target.text, target.language.script) / scale,
        )

    def usual_characters(self, source: Side, target_script: str) -> int:
        return characters_for(weighted_length(source.text, source.language.script) * self.ratio, target_script)

    def deviations(self, source: Side, target: Side) -> float:
        """How many standard deviations too long the target is. Negative where it is short."""
        expected, found = self.lengths(source, target)
        return (found - expected) / sqrt((found + expected) / 2 or 1) / self.spread


def survey_lengths(sample: Sequence[tuple[Side, Side]]) -> LengthNorm:
    prior = LengthNorm()
    pairs = [pair for pair in sample if pair[0].text != pair[1].text and min(prior.lengths(*pair)) > _SHORTEST_SURVEYED]
    # The defaults say nothing about an unknown script, so there the memory must speak alone or not at all.
    scripts_known = bool(pairs) and all(side.language.script for side in pairs[0])
    if not scripts_known and len(pairs) < _PRIOR_WEIGHT:
        return prior
    trust = len(pairs) / (len(pairs) + _PRIOR_WEIGHT * scripts_known)
    ratio = exp(trust * median(log(target / source) for source, target in (prior.lengths(*pair) for pair in pairs)))
    unscaled = LengthNorm(ratio, spread=1)
    spread = _DEVIATION_PER_MEDIAN * median(abs(unscaled.deviations(*pair)) for pair in pairs)
    least, most = _SPREAD_LIMITS
    return LengthNorm(ratio, min(max(trust * spread + (1 - trust) * prior.spread, least), most))
