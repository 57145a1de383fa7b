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


@dataclass(frozen=True)
class Negation(UnitCheck):
    """One side is negated and the other is not.

    A lost “not” turns a sentence into its opposite, and is easy to read past: “Do not open the lid” against “Öffnen Sie
    den Deckel”.

    Good translations often rephrase a negation, so the check speaks only when one side plainly negates and the other
    has nothing that could stand for it: no prefix as in “ungültig”, and no word such as “fail”, “without” or “only”.
    It leaves questions, idioms such as “not only” and long sentences alone, and so misses many real faults. It knows
    Chinese, Czech, Danish, Dutch, English, French, German, Italian, Japanese, Norwegian, Polish, Portuguese, Russian,
    Spanish, Swedish and Ukrainian, and needs to know both languages of a pair.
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
        for side, words, other, other_words in (
            (source, in_source, target, in_target),
            (target, in_target, source, in_source),
        ):
            if not (found := words.plain.search(_folded(side))):
                continue
            if other_words.possible.search(_folded(other)) or words.idioms.search(_folded(side)):
                return
            if _QUESTION.search(source.text + target.text):
                return
            if weighted_length(source.text, source.language.script) <= self.longest_source:
                word = side.text[found.start() : found.end()]
                message = f"The {side.role} is negated by “{word}”, but the {other.role} has no negation."
                yield self.finding(message, [side.span(*found.span())])


def _folded(side: Side) -> str:
    # The dotted capital is the one letter that would grow longer, and move the offsets.
    return side.prose.replace("İ", "i").lower().replace("’", "'")
