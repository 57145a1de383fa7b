"""The base of the checks on words whose shape says that they are usually left untranslated."""

import re
from abc import ABC
from collections.abc import Iterator
from typing import ClassVar

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import UnitCheck
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.checks.literals.differences import MOST_WEIGHED, Token, report, spelling_distance, take_couples
from tmclean_gui.checks.side import Side

_WORD = re.compile(r"\w+")


class KeptWordCheck(UnitCheck, ABC):
    severity = Severity.MAJOR
    on_by_default = False
    shape: ClassVar[re.Pattern[str]]
    case_matters: ClassVar[bool]

    def run(self, unit: Analysis) -> Iterator[Finding]:
        missing, added = self._absent(unit.source, unit.target), self._absent(unit.target, unit.source)
        if missing or added:
            changed = take_couples(
                missing, added, spelling_distance, lambda one, other: spelling_distance(one, other) <= 0.5
            )
            yield report(self, unit, changed, missing, added)

    def _absent(self, side: Side, other: Side) -> list[Token]:
        words = [Token(*word.span(), word[0], word[0].lower()) for word in self.shape.finditer(side.prose)]
        if not words or _shouts(side) or _shouts(other):
            return []
        # The other side may add an ending, or write U.S. for US.
        text = other.text.replace(".", "")
        any_case = set() if self.case_matters else set(_WORD.findall(text.lower()))
        return [word for word in words[:MOST_WEIGHED] if word.text not in text and word.key not in any_case]


def _shouts(side: Side) -> bool:
    return side.prose.isupper() and all(sign.isupper() for sign in side.prose if sign.isalpha())
