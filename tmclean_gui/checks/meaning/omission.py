from tmclean_gui.checks.finding import Finding
from tmclean_gui.checks.meaning.fault_check import FaultCheck, chance_of_fault, highlights, longest_passage
from tmclean_gui.classifier.meaning import Diagnosis, Fault
from tmclean_gui.text.edit import Role
from tmclean_gui.text.pair import Pair


class Omission(FaultCheck):
    """A part of the source that the target leaves out, while the rest matches.

    A target that was cut short, or a source that was joined with its neighbour, gives a match that silently drops a
    clause or a sentence. The passage without a counterpart is highlighted in the source.

    A translation that is rightly more concise than its source can be flagged too.
    """

    id = "omission"
    title = "Part is not translated"
    fault = Fault.OMISSION

    def explain(self, pair: Pair, risk: float, diagnosis: Diagnosis) -> Finding:
        passage = longest_passage(pair.source.text, diagnosis.source)
        return self.finding(
            f"The target seems to leave out “{passage}”. {chance_of_fault(risk)}",
            highlights(Role.SOURCE, diagnosis.source),
        )
