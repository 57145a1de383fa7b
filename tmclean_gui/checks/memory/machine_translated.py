from collections.abc import Iterator

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import UnitCheck
from tmclean_gui.checks.finding import Finding, Severity


class MachineTranslated(UnitCheck):
    """A unit that the file marks as machine translation.

    A client may forbid MT, and a model that is trained on it learns its faults. The check reads only what the tool
    recorded, such as the user `MT!` or the segment's origin. It does not guess from the text, so MT that was pasted in
    is not found. A unit that has since been approved gets only a note.
    """

    id = "machine-translated"
    title = "Machine translation"
    severity = Severity.MAJOR
    on_by_default = False

    def run(self, unit: Analysis) -> Iterator[Finding]:
        if unit.details.origin != "machine":
            return
        if unit.details.status == "approved":
            yield self.finding("The file marks this as machine translation, since approved.", severity=Severity.NOTE)
        else:
            yield self.finding("The file marks this as machine translation.")
