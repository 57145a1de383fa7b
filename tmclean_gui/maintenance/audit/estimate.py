"""What a labelled sample says about the whole memory."""

from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from tmclean_gui.maintenance.audit.sample import Audit

CONFIDENCE = 0.95
_Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)


class Estimate(NamedTuple):
    share: float
    low: float
    high: float


def estimate(found: int, sample: int, population: int) -> Estimate:
    """Wilson's interval. The finite-population correction narrows it, to a point once every unit is labelled."""
    share = found / sample
    spread = _Z**2 * (population - sample) / max(1, population - 1) / sample
    middle = (share + spread / 2) / (1 + spread)
    half = sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
    # The units that she has seen are certain.
    return Estimate(
        share, max(middle - half, found / population), min(middle + half, 1 - (sample - found) / population)
    )


def error_rate(audit: Audit) -> Estimate | None:
    """None until a unit is labelled."""
    if not (labels := audit.labels):
        return None
    return estimate(sum(label.is_error for label in labels), len(labels), audit.population)
