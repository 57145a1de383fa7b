"""The base of the checks on words whose shape says that they are usually left untranslated."""

import re
from abc import ABC
from collections.abc import Iterator
from itertools import islice
from typing import ClassVar

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import UnitCheck
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.checks.literals.differences import MOST_WEIGHED, Token, report, spelling_distance, take_couples
from tmclean_gui.checks.side import Side
from tmclean_gui.text.patterns import lazy_pattern

_WORD = lazy_pattern(r"[A-Za-zÀ-ɏ]+")


class KeptWordCheck(UnitCheck, ABC):
    severity = Severity.MAJOR
    on_by_default = False
    shape: ClassVar[re.Pattern[str]]
    case_matters: ClassVar[bool]

    def run(self, unit: Analysis) -> Iterator[Finding]:
        source, target = unit.sides
        in_source, in_target = self._words(source), self._words(target)
        if not (in_source or in_target) or _shouts(source) or _shouts(target):
            return
        kept = tuple(word.text for word in in_source)
        missing = self._absent(in_source, target)
        added = [word for word in self._absent(in_target, source) if not word.text.startswith(kept)]
        missing, added = (
            [word for word in words if not self.is_translated(word.text, unit)] for words in (missing, added)
        )
        changed = take_couples(
            missing, added, spelling_distance, lambda one, other: spelling_distance(one, other) <= 0.5
        )
        if missing:
            keys = {word.key for word in missing}
            recased = [_token(word) for word in _WORD.finditer(target.prose) if word[0].lower() in keys]
            changed += take_couples(missing, recased, spelling_distance, lambda one, other: one.key == other.key)
        if changed or missing or added:
            finding = report(self, unit, changed, missing, added)
            is_doubtful = not changed and all(self.may_be_translated(word.text, unit) for word in missing + added)
            yield finding._replace(severity=Severity.NOTE) if is_doubtful else finding

    def is_translated(self, word: str, unit: Analysis) -> bool:
        return False

    def may_be_translated(self, word: str, unit: Analysis) -> bool:
        return False

    def _words(self, side: Side) -> list[Token]:
        return [_token(word) for word in islice(self.shape.finditer(side.prose), MOST_WEIGHED)]

    def _absent(self, words: list[Token], other: Side) -> list[Token]:
        # The other side may add an ending, or write U.S. for US.
        text = other.text.replace(".", "")
        any_case = set() if self.case_matters else set(_WORD.findall(text.lower()))
        return [word for word in words if word.text not in text and word.key not in any_case]


def _token(word: re.Match[str]) -> Token:
    return Token(*word.span(), word[0], word[0].lower())


def _shouts(side: Side) -> bool:
    return side.prose.isupper() and all(sign.isupper() for sign in side.prose if sign.isalpha())
