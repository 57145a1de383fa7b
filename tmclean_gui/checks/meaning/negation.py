import re
from collections.abc import Iterator
from dataclasses import dataclass

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import UnitCheck, threshold
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.checks.side import Side
from tmclean_gui.text.length import weighted_length
from tmclean_gui.text.negation import negation_of

# A question means much the same with a negation as without: “Won't you sit down?”
_QUESTION = re.compile("[?？]|か。")
# Translators add a negation of their own (“not easy” for “challenging”) far more often than they drop one.
_ROOM_FOR_ADDED = 2 / 3
# In standard deviations of length. Beyond these the sentence has been recast, or has a worse fault.
_USUAL_EXCESS = (-2.0, 2.5)


@dataclass(frozen=True)
class Negation(UnitCheck):
    """One side is negated and the other is not.

    A lost “not” turns a sentence into its opposite, and is easy to read past: “Do not open the lid” against “Öffnen Sie
    den Deckel”.

    Good translations often rephrase a negation, so the check speaks only when one side plainly negates and the other
    has nothing that could stand for it: no prefix as in “ungültig”, and no word such as “fail”, “without” or “only”.
    It leaves questions, idioms such as “not only”, long sentences and free translations alone, and so misses many
    real faults. It knows Chinese, Czech, Danish, Dutch, English, French, German, Italian, Japanese, Norwegian, Polish,
    Portuguese, Russian, Spanish, Swedish and Ukrainian, and needs to know both languages of a pair.
    """

    id = "negation"
    title = "Negation differs"
    severity = Severity.MAJOR
    risk = 0.4

    longest_source: int = threshold(120, "The longest source that is checked, in characters as in Latin script.")

    def run(self, unit: Analysis) -> Iterator[Finding]:
        source, target = unit.sides
        if len(source.text) > self.longest_source:
            return
        in_source, in_target = negation_of(source.language.primary), negation_of(target.language.primary)
        if in_source is None or in_target is None:
            return
        source_text, target_text = _folded(source), _folded(target)
        if found := in_source.plain.search(source_text):
            negated, other, limit = source, target, float(self.longest_source)
            excused = in_target.possible.search(target_text) or in_source.idioms.search(source_text)
        elif found := in_target.plain.search(target_text):
            negated, other, limit = target, source, self.longest_source * _ROOM_FOR_ADDED
            excused = in_source.possible.search(source_text) or in_target.idioms.search(target_text)
        else:
            return
        if excused or weighted_length(source.text, source.language.script) > limit or not _is_close(unit, negated):
            return
        word = negated.text[found.start() : found.end()]
        # The other side may cite the negated words as they are.
        if not re.search(rf"(?<![A-Za-z]){re.escape(word)}(?![A-Za-z])", other.text):
            message = f"The {negated.role} is negated by “{word}”, but the {other.role} has no negation."
            yield self.finding(message, [negated.span(*found.span())])


def _is_close(unit: Analysis, negated: Side) -> bool:
    """Whether the pair looks like a close translation of a statement, with one small word more on one side."""
    if _QUESTION.search(unit.source.text + unit.target.text):
        return False
    excess = unit.conventions.lengths.deviations(*unit.sides) * (1 if negated is unit.target else -1)
    least, most = _USUAL_EXCESS
    return least < excess < most


def _folded(side: Side) -> str:
    # The dotted capital is the one letter that would grow longer, and move the offsets.
    return side.prose.replace("İ", "i").lower().replace("’", "'")
