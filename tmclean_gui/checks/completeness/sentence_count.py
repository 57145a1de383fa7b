from collections.abc import Iterator
from dataclasses import dataclass

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import UnitCheck, threshold
from tmclean_gui.checks.completeness.sentences import count_sentences, may_have_sentences, pairs_up, sentence_cuts
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.text.length import weighted_length

# A long sentence is often split, and grows by a third when it is.
_LEAST_RATIO = 1.5


@dataclass(frozen=True)
class SentenceCount(UnitCheck):
    """A source and a target with different numbers of sentences, or a long pair that could be split.

    A sentence too many or too few is the usual sign of an omission or of a faulty alignment. The finding is major when
    the side with more sentences is also half as long again as this memory leads one to expect. Otherwise the
    translator has probably just split or joined sentences, and it is a note.

    A long unit of a memory whose sentences pair up gets a note too, since single sentences match more often. The window
    suggests the split, and `tmclean resegment` splits all such units. Abbreviations and list numbers end no sentence.
    Languages without full stops are left alone.
    """

    id = "sentence-count"
    title = "Number of sentences differs"
    severity = Severity.MAJOR
    on_by_default = False
    risk = 0.5

    deviations: float = threshold(2.5, "How many standard deviations too long the side with more sentences must be.")
    long_source: int = threshold(300, "From this many characters, a source that splits cleanly gets a note.")

    def run(self, unit: Analysis) -> Iterator[Finding]:
        if not may_have_sentences(*unit.sides):
            return
        source, target = map(count_sentences, unit.sides)
        if source != target:
            longer = unit.target if target > source else unit.source
            excess = unit.conventions.lengths.deviations(*unit.sides) * (1 if target > source else -1)
            lengths = unit.conventions.lengths.lengths(*unit.sides)
            is_longer = excess >= self.deviations and max(lengths) >= _LEAST_RATIO * min(lengths)
            yield self.finding(
                f"The source has {source} sentence{'s' * (source != 1)}, and the target has {target}.",
                [longer.span()],
                severity=None if is_longer else Severity.NOTE,
            )
        elif (
            source > 1
            and not unit.working_file
            and weighted_length(unit.source.text, unit.source.language.script) >= self.long_source
            and pairs_up(unit.pair, sentence_cuts(unit.pair))
        ):
            yield self.finding(
                f"Both sides have {source} sentences, so the unit could be split.", severity=Severity.NOTE
            )
