from collections.abc import Iterator
from dataclasses import dataclass

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import UnitCheck, threshold
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.checks.language.spelling_habits import familiar_sequences, sequences_in, words_of

_FEWEST_SEQUENCES = 20
# The sample may have missed a memory's rarer subjects, so allow them several times the usual strangeness.
_ALLOWANCE = 3


@dataclass(frozen=True)
class Garbled(UnitCheck):
    """Text that is unlike the rest of its language in this memory.

    Bad OCR, a PDF with a broken font and keys struck at random give text such as “Uif eppn jt dmptfe”. The check learns
    which sequences of letters each side of the memory uses, and flags a side in which most are unfamiliar.

    Words that both sides share, names with a capital and short segments are left alone. A memory of fewer than 200
    different segments is too small to learn from.
    """

    id = "garbled"
    title = "Garbled text"
    severity = Severity.MAJOR
    on_by_default = False
    risk = 0.85
    explains = frozenset({"spelling"})

    most_unfamiliar: float = threshold(0.45, "The share of unfamiliar letter sequences allowed, beyond the usual.")

    def run(self, unit: Analysis) -> Iterator[Finding]:
        for side, other, habits in zip(unit.sides, reversed(unit.sides), unit.conventions.spelling, strict=True):
            if not habits.sequences:
                continue
            shared = set(words_of(other))
            words = [word for word in words_of(side) if word not in shared and not word[0].isupper()]
            sequences = set().union(*map(sequences_in, words))
            if len(sequences) < _FEWEST_SEQUENCES:
                continue
            share = len(sequences - familiar_sequences(habits)) / len(sequences)
            if share > self.most_unfamiliar + _ALLOWANCE * habits.strangeness:
                message = f"{share:.0%} of the {side.role}’s letter sequences are unusual for this memory."
                yield self.finding(message, [side.span()])
