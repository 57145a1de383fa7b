from collections.abc import Iterator

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import UnitCheck
from tmclean_gui.checks.finding import Finding, Fix, Severity


class Damaged(UnitCheck):
    """A unit that is not well-formed XML, or breaks the rules of its format.

    One such unit can make a CAT tool refuse the whole file. The finding names the line and the cause, and the texts
    shown are those of the repair, which loses no text. The repair is safe where there is only one way to read the
    unit, as with a bare `&`. It is not where the file is cut off, or where bytes are in another encoding.

    A unit that reads well but breaks a rule of TMX 1.4, such as a property without a type or a date in another
    spelling, gets only a note: most tools take it, and its own tool may depend on it.
    """

    id = "damaged"
    title = "Damaged unit"
    severity = Severity.MAJOR

    def run(self, unit: Analysis) -> Iterator[Finding]:
        if unit.details.damage:
            # No edits: the texts are already the repaired ones, and a fixed unit is written from its repair.
            yield self.finding(unit.details.damage, fix=Fix((), safe=unit.details.repair_is_safe))
        elif unit.details.breach:
            yield self.finding(f"Strict tools may refuse this unit: {unit.details.breach}.", severity=Severity.NOTE)
