import re
from collections.abc import Iterator

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import UnitCheck
from tmclean_gui.checks.finding import Finding, Severity
from tmclean_gui.checks.literals.differences import (
    MOST_WEIGHED,
    Token,
    report,
    spelling_distance,
    take_couples,
    without_counterpart,
)
from tmclean_gui.checks.side import Side
from tmclean_gui.text.codes import find_codes
from tmclean_gui.text.numbers.notation import DIGIT
from tmclean_gui.text.patterns import lazy_pattern

_NOT_ALPHANUMERIC = lazy_pattern(r"[\W_]+")
_LABEL = lazy_pattern(r"[A-Za-z-]+\d\d?|[A-Za-z][a-z]{3,}\d+|\d{4}[QH]\d|\d+[a-z]+\d+")
_DIGITS = lazy_pattern(r"\d+")
# Cyrillic and Greek capitals that look Latin, and full-width letters: typists use whichever keyboard is at hand.
_AS_LATIN = str.maketrans("АВЕКМНОРСТХІΑΒΕΖΗΙΚΜΝΟΡΤΥΧ", "ABEKMHOPCTXIABEZHIKMNOPTYX") | {
    sign + 0xFEE0: sign for sign in range(0x21, 0x7F)
}


class AlphanumericDiffers(UnitCheck):
    """A code of letters and digits that is changed, lost or added in the target.

    Part numbers, model names and error codes must carry over exactly: AB-1205X is not AB-1250X.

    Case, spaces and hyphens may differ. Short labels, whose letters are often translated (Q3 and T3), are flagged only
    where their digits change, and a code may be written in the target's own alphabet. The fix puts back the source's
    code, and is never safe.
    """

    id = "alphanumeric"
    title = "Code differs"
    severity = Severity.MAJOR
    risk = 0.85

    def run(self, unit: Analysis) -> Iterator[Finding]:
        source, target = unit.sides
        if not (DIGIT.search(source.signs) or DIGIT.search(target.signs)):
            return
        in_source, in_target = _codes(source), _codes(target)
        if not (in_source or in_target):
            return
        missing, added = without_counterpart(in_source, in_target), without_counterpart(in_target, in_source)
        if not (missing or added):
            return
        absent = {*_absent(missing, target), *_absent(added, source)}
        take_couples(
            missing, added, spelling_distance, lambda *couple: absent.isdisjoint(couple) or _is_adapted(*couple)
        )
        changed = take_couples(
            missing, added, spelling_distance, lambda one, other: spelling_distance(one, other) <= 0.5
        )
        missing, added = _telling(_absent(missing, target), target), _telling(_absent(added, source), source)
        if changed or missing or added:
            yield report(self, unit, changed, missing, added)


def _codes(side: Side) -> list[Token]:
    return [Token(*code.span(), code[0], _squeezed(code[0])) for code in find_codes(side.prose)]


def _squeezed(text: str) -> str:
    return _NOT_ALPHANUMERIC.sub("", text.translate(_AS_LATIN)).lower()


def _absent(codes: list[Token], other: Side) -> list[Token]:
    """Those that the other side does not have even with other spacing, or with a word joined on."""
    if not codes or len(codes) > MOST_WEIGHED:
        return codes
    text = other.text.translate(_AS_LATIN).lower()
    return [code for code in codes if not re.search(r"[\W_]{0,3}".join(code.key) + r"(?!\d)", text)]


def _is_adapted(one: Token, other: Token) -> bool:
    """Abbreviations have their own letters in each language, but the same digits: Q3 and T3, Value254 and Valor254."""
    if _DIGITS.findall(one.key) != _DIGITS.findall(other.key):
        return False
    short, long = sorted((one.text, other.text), key=len)
    ending = long.removeprefix(short)
    return (ending != long and (ending.islower() or ending.startswith("-"))) or bool(_LABEL.fullmatch(one.text))


def _telling(codes: list[Token], other: Side) -> list[Token]:
    """A short code on one side alone may be spelled out (CO2), and a longer one put in another alphabet."""
    if not codes:
        return codes
    digits = {int(run[:28]) for run in _DIGITS.findall(other.text)}
    runs = ((code, _DIGITS.findall(code.key)) for code in codes)
    return [code for code, own in runs if len("".join(own)) >= 3 and not digits.issuperset(map(int, own))]
