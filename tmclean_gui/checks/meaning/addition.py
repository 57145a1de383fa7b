import regex

from tmclean_gui.checks.finding import Finding, Fix
from tmclean_gui.checks.meaning.fault_check import FaultCheck, chance_of_fault, highlights, longest_passage
from tmclean_gui.classifier.meaning import Diagnosis, Fault, Unmatched
from tmclean_gui.text.edit import Edit, Role
from tmclean_gui.text.pair import Pair
from tmclean_gui.text.segment import TAG

# The space between two sentences. A full stop after an initial, a title or an ordinal number makes none.
_BREAK = regex.compile(
    r"""
      (?<= \p{Sentence_Terminal} (?<! (?:\b\p{Lu}\p{Ll}?|\b\d\d?|\.\w) \. ) ["'”“’»«)\]]* ) \s+ (?=[^\p{Ll}\s])
    | (?<= [。！？] [」』”）]* ) (?=[\w「『“])
    """,
    regex.VERBOSE,
)
# Shares of the characters that are highlighted.
_LEAST_OF_THE_EXTRA, _MOST_OF_THE_REST = 0.6, 0.3


class Addition(FaultCheck):
    """A part of the target that the source does not have, while the rest matches.

    It is often the translation of a neighbouring segment, left by an alignment tool. The passage without a counterpart
    is highlighted in the target.

    Where it is whole sentences at the start or the end, the fix trims them. It is never safe, since a translator may
    have added an explanation on purpose.
    """

    id = "addition"
    title = "Target says more"
    fault = Fault.ADDITION

    def explain(self, pair: Pair, risk: float, diagnosis: Diagnosis) -> Finding:
        passage = longest_passage(pair.target.text, diagnosis.target)
        return self.finding(
            f"The source seems to have nothing for “{passage}”. {chance_of_fault(risk)}",
            highlights(Role.TARGET, diagnosis.target),
            _trim(pair.target.text, diagnosis.target),
        )


def _trim(text: str, unmatched: Unmatched) -> Fix | None:
    def highlighted(start: int, end: int) -> int:
        return sum(max(0, min(end, last) - max(start, first)) for first, last in unmatched.passages)

    cuts = [cut for gap in _BREAK.finditer(text) for cut in ((0, gap.end()), (gap.start(), len(text)))]
    if not cuts:
        return None
    start, end = max(cuts, key=lambda cut: 2 * highlighted(*cut) - (cut[1] - cut[0]))
    inside = highlighted(start, end)
    outside = highlighted(0, len(text)) - inside
    is_clear = inside >= _LEAST_OF_THE_EXTRA * (end - start) and outside <= _MOST_OF_THE_REST * (
        len(text) - end + start
    )
    # A tag may have its other half in the text that stays.
    return Fix((Edit(Role.TARGET, start, end),)) if is_clear and TAG not in text[start:end] else None
