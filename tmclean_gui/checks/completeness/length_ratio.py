from collections.abc import Iterator
from dataclasses import dataclass

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import UnitCheck, threshold
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.checks.side import Side
from tmclean_gui.text.patterns import lazy_pattern
from tmclean_gui.text.segment import TAG, Segment

_GLOSS = lazy_pattern(r"[(（][^()（）]{1,300}+[)）]")


@dataclass(frozen=True)
class LengthRatio(UnitCheck):
    """A target that is far too short or too long for its source.

    Part of the text is usually missing, or belongs to the next unit. The measure is this memory's own: how long its
    targets normally are, and how much that varies. A small memory starts from what is usual for its scripts, so a
    Chinese target may have a third of the characters of its English source.

    Short segments are given more room, since “FAQ” is rightly “Häufig gestellte Fragen”. Tags, links, placeholders,
    runs of spaces and explanations in brackets do not count.
    """

    id = "length-ratio"
    title = "Lengths far apart"
    severity = Severity.MAJOR
    risk = 0.6

    factor: float = threshold(1.8, "How many times longer than expected one side must be.")
    deviations: float = threshold(4.5, "How many standard deviations from this memory's usual ratio the pair must be.")
    least_difference: int = threshold(28, "How many characters the sides must differ by, counted as in Latin script.")

    def run(self, unit: Analysis) -> Iterator[Finding]:
        # The second look costs more, so it is only for the pairs that fail the first.
        if self._far_apart(unit, *unit.sides) and self._far_apart(unit, *map(_words_only, unit.sides)):
            norm = unit.conventions.lengths
            source, target = (len(side.segment.plain) for side in unit.sides)
            usual = norm.usual_characters(unit.source, unit.target.language.script)
            longer = unit.target if norm.deviations(*unit.sides) > 0 else unit.source
            yield self.finding(
                f"The source has {source:,} character{'s' * (source != 1)} and the target has {target:,}, "
                f"where about {usual:,} would be usual.",
                [longer.span()],
            )

    def _far_apart(self, unit: Analysis, source: Side, target: Side) -> bool:
        norm = unit.conventions.lengths
        shorter, longer = norm.lengths(source, target)
        if shorter > longer:
            shorter, longer = longer, shorter
        return (
            longer >= shorter * self.factor
            and longer - shorter >= self.least_difference
            and abs(norm.deviations(source, target)) >= self.deviations
            # Without a known script, only the memory can say what is usual.
            and (norm.ratio != 1 or bool(source.language.script and target.language.script))
        )


def _words_only(side: Side) -> Side:
    words = _GLOSS.sub("", side.prose.replace(TAG, "")).split()
    return Side(side.role, Segment(" ".join(words)), side.language.code)
