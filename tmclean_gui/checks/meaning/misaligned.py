from dataclasses import dataclass

from tmclean_gui.checks.check import threshold
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.checks.meaning.fault_check import FaultCheck, chance_of_fault, highlights
from tmclean_gui.classifier.meaning import REMOVE_RISK, Diagnosis, Fault
from tmclean_gui.text.edit import Role
from tmclean_gui.text.pair import Pair


@dataclass(frozen=True)
class Misaligned(FaultCheck):
    """A target that does not seem to translate its source.

    Alignment tools and merged segments leave such units, and they come back as convincing 100% matches. A model on
    your computer looks for each word's counterpart on the other side, and the passages without one are highlighted.

    It judges by what is usual in this memory, so free translations of slogans and idioms can be flagged too. Nothing
    that it doubts is taken out unless you say so.
    """

    id = "misaligned"
    title = "Not a translation"
    fault = Fault.MISALIGNED

    remove_from: float = threshold(REMOVE_RISK, "The risk from which a unit is flagged for removal.")

    def explain(self, pair: Pair, risk: float, diagnosis: Diagnosis) -> Finding:
        sides = {Role.SOURCE: diagnosis.source, Role.TARGET: diagnosis.target}
        counts = [f"{side.words} of {side.all_words} {role} words" for role, side in sides.items() if side.words]
        evidence = (
            f"No counterpart was found for {' and '.join(counts)}." if counts else "The sides match only loosely."
        )
        return self.finding(
            f"{evidence} {chance_of_fault(risk)}",
            [span for role, side in sides.items() for span in highlights(role, side)],
            severity=Severity.CRITICAL if risk >= self.remove_from else None,
        )


def naming_the_owner(finding: Finding, is_before: bool) -> Finding:
    which = "previous" if is_before else "next"
    return finding._replace(message=f"The target fits the {which} unit's source better. {finding.message}")
