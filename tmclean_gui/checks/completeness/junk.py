import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import UnitCheck, threshold
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.checks.side import Side
from tmclean_gui.text.length import weighted_length, word_count
from tmclean_gui.text.patterns import lazy_pattern
from tmclean_gui.text.segment import TAG

_TRAIL_SEPARATOR = lazy_pattern(r"\s(?:[>»›→|/•·\\]|>>|->|::)\s|[|｜＞]")
_SENTENCE_END = lazy_pattern(r"[.!?。！？।]\W{0,3}$")
_FEWEST_STEPS = 3
_MOST_WORDS_A_STEP = 4


@dataclass(frozen=True)
class Junk(UnitCheck):
    """A side that is only numbers, symbols or links, or a trail of menu items.

    Table cells, page numbers and breadcrumbs such as “Home > Products > Shoes” are not sentences, and an MT system
    learns nothing good from them. A sentence that cites a figure or a menu path is left alone.
    """

    id = "junk"
    title = "Not a sentence"
    severity = Severity.MAJOR
    on_by_default = False
    explains = frozenset({"too-short", "garbled"})

    least_letters: float = threshold(0.35, "The smallest share of a side, spaces aside, that must be letters.")

    def run(self, unit: Analysis) -> Iterator[Finding]:
        for side in unit.sides:
            if fault := self._fault_of(side):
                yield self.finding(f"The {side.role} {fault}.", [side.span()])
                return

    def _fault_of(self, side: Side) -> str:
        visible = "".join(side.prose.replace(TAG, "").split())
        # Vowel signs are marks, and make up much of a word in the scripts of India.
        letters = "".join(character for character in visible if unicodedata.category(character)[0] in "LM")
        if not letters:
            return "has no words"
        weight = weighted_length(letters, side.language.script)
        if (share := weight / (weight + len(visible) - len(letters))) < self.least_letters:
            return f"is mostly numbers and symbols: {share:.0%} of it is letters"
        steps = [count for step in _TRAIL_SEPARATOR.split(side.prose) if (count := word_count(step))]
        is_trail = len(steps) >= _FEWEST_STEPS and sum(steps) <= _MOST_WORDS_A_STEP * len(steps)
        return f"is a trail of {len(steps)} menu items" if is_trail and not _SENTENCE_END.search(side.text) else ""
