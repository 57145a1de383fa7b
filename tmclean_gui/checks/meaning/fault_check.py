"""What the checks that explain the meaning model's doubts have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import ClassVar

from tmclean_gui.checks.check import MeaningCheck
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.classifier.meaning import Diagnosis, Fault, MeaningSurvey, Unmatched, diagnose
from tmclean_gui.text.edit import Role, Span
from tmclean_gui.text.pair import Pair
from tmclean_gui.text.segment import TAG

_LONGEST_QUOTATION = 60


class FaultCheck(MeaningCheck, ABC):
    """Each kind of fault has one check, so a doubtful pair gets one finding."""

    fault: ClassVar[Fault]
    severity = Severity.MAJOR
    explains = frozenset(
        {"length-ratio", "sentence-count", "negation", "number", "unit", "alphanumeric", "url", "placeholder", "tag"}
        | {"accelerator", "camel-case", "all-caps", "end-punctuation", "capitalization"}
    )

    def run_on_risk(self, pair: Pair, risk: float, survey: MeaningSurvey) -> Iterator[Finding]:
        if risk >= self.review_from:
            diagnosis = diagnose(pair.source.text, pair.target.text, survey)
            if diagnosis.fault is self.fault:
                yield self.explain(pair, risk, diagnosis)

    @abstractmethod
    def explain(self, pair: Pair, risk: float, diagnosis: Diagnosis) -> Finding: ...


def chance_of_fault(risk: float) -> str:
    return f"The chance that this is not a correct translation is about {min(max(risk, 0.01), 0.99):.0%}."


def highlights(side: Role, unmatched: Unmatched) -> list[Span]:
    return [Span(side, start, end) for start, end in unmatched.passages]


def longest_passage(text: str, unmatched: Unmatched) -> str:
    passage = " ".join(max((text[start:end] for start, end in unmatched.passages), key=len).replace(TAG, "").split())
    return passage if len(passage) <= _LONGEST_QUOTATION else passage[:_LONGEST_QUOTATION].rstrip() + "…"
