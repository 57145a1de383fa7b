from collections.abc import Iterator
from dataclasses import dataclass

from tmclean_gui.checks.check import MeaningCheck, threshold
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.classifier.meaning import REMOVE_RISK, REVIEW_RISK, MeaningSurvey, unmatched_words
from tmclean_gui.text.edit import Role, Span
from tmclean_gui.text.pair import Pair


@dataclass(frozen=True)
class Misaligned(MeaningCheck):
    """A target that does not seem to translate its source.

    Alignment tools and merged segments leave such units, and they come back as convincing 100% matches. A model on
    your computer looks for each word's counterpart on the other side, and the words without one are highlighted.

    It judges by what is usual in this memory, so free translations of slogans and idioms can be flagged too. Nothing
    that it doubts is taken out unless you say so.
    """

    id = "misaligned"
    title = "Not a translation"
    severity = Severity.MAJOR
    explains = frozenset(
        {"length-ratio", "sentence-count", "negation", "number", "unit", "alphanumeric", "url", "placeholder", "tag"}
        | {"accelerator", "camel-case", "all-caps", "end-punctuation", "capitalization", "term"}
    )

    review_from: float = threshold(REVIEW_RISK, "The risk from which a unit is flagged for review.")
    remove_from: float = threshold(REMOVE_RISK, "The risk from which a unit is flagged for removal.")

    def run_on_risk(self, pair: Pair, risk: float, survey: MeaningSurvey) -> Iterator[Finding]:
        if risk < self.review_from:
            return
        matches = dict(zip(Role, unmatched_words(pair.source.text, pair.target.text, survey), strict=True))
        counts = [
            f"{len(side.unmatched)} of {side.words} {role} words" for role, side in matches.items() if side.unmatched
        ]
        evidence = (
            f"No counterpart was found for {' and '.join(counts)}." if counts else "The sides match only loosely."
        )
        yield self.finding(
            f"{evidence} The chance that this is not a correct translation is about {min(risk, 0.99):.0%}.",
            [
                span
                for role, side in matches.items()
                for span in _passages(role, getattr(pair, role).text, side.unmatched)
            ],
            severity=Severity.CRITICAL if risk >= self.remove_from else None,
        )


def _passages(role: Role, text: str, words: list[tuple[int, int]]) -> list[Span]:
    """Neighbouring words are one highlight, which is easier to read than a row of small ones."""
    passages: list[Span] = []
    for start, end in words:
        if passages and not text[passages[-1].end : start].strip():
            start = passages.pop().start
        passages.append(Span(role, start, end))
    return passages
