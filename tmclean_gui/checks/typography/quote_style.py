from collections.abc import Iterable, Iterator

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.correction import CorrectingCheck, Correction
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.text.punctuation import SPACES, punctuation_of
from tmclean_gui.text.quotations import QUOTE, outer_quotations


class QuoteStyle(CorrectingCheck):
    """Quotation marks of another style than the rest of the memory uses.

    Where nearly every target has „these“, a pair of "straight" ones stands out in the delivered text. The style is
    learned from the targets, so a client's own choice is respected, and a file without a clear habit gets no findings.

    It leaves alone quotations inside quotations, single quotes, and quotes in code.

    The fix puts in the usual marks, and is never applied unattended.
    """

    id = "quote-style"
    title = "Unusual quotation marks"
    severity = Severity.MINOR
    on_by_default = False

    def run(self, unit: Analysis) -> Iterable[Finding]:
        if unit.conventions.style.quotes and QUOTE.search(unit.target.signs):
            return self.report(_corrections(unit))
        return ()


def _corrections(unit: Analysis) -> Iterator[Correction]:
    target, usual = unit.target, unit.conventions.style.quotes
    habits = unit.conventions.typography
    padded = usual == "«»" and "»" in habits.spaced_marks(punctuation_of(target.language))
    padding = habits.no_break_space if padded else ""
    for start, end in outer_quotations(target.prose):
        found = target.text[start] + target.text[end]
        # Japanese keeps 『』 for titles.
        if found in (usual, "『』"):
            continue
        inside = target.segment.slice(start + 1, end)
        inside = inside._replace(text=usual[0] + padding + inside.text.strip(SPACES) + padding + usual[1])
        message = f"Target has {'…'.join(found)}, most targets have {'…'.join(usual)}."
        yield Correction(message, target.edit(start, end + 1, inside))
