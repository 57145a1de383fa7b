"""What is usual in one language pair of one memory, learned from a sample before any unit is judged."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from tmclean_gui.checks.completeness.length_norm import LengthNorm, survey_lengths
from tmclean_gui.checks.completeness.vocabulary import Vocabulary, survey_vocabulary
from tmclean_gui.checks.side import Side

SAMPLE_SIZE = 3000


@dataclass(frozen=True)
class Conventions:
    """Small, plain data: it travels to the workers with every batch."""

    lengths: LengthNorm = field(default_factory=LengthNorm)
    vocabulary: Vocabulary = field(default_factory=Vocabulary)


def survey(sample: Sequence[tuple[Side, Side]]) -> Conventions:
    """`sample` holds sources with their targets, spread evenly over the memory. It may be tiny or empty."""
    return Conventions(
        lengths=survey_lengths(sample),
        vocabulary=survey_vocabulary(sample),
    )
