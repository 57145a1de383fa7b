from collections.abc import Iterator

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import UnitCheck
from tmclean_gui.checks.finding import Finding, Fix, Severity
from tmclean_gui.checks.literals.number_matching import match_numbers
from tmclean_gui.text.numbers.habits import is_measured
from tmclean_gui.text.numbers.notation import Separators, decimal_marks, separators_in, separators_of, values_of, write
from tmclean_gui.text.numbers.reading import Number

_NAMES = {".": "point", ",": "comma"}


class NumberFormat(UnitCheck):
    """A decimal or thousands separator that is wrong for the target language.

    "2.5 kg" should be "2,5 kg" in German, and a German reader takes "1,500" for one and a half.

    The decimal mark that this memory mostly uses counts as right, whatever the language code says. A wrong mark is
    flagged only in an amount with a unit, a currency or a word such as million, so versions and section numbers are
    left alone. Any other way of grouping digits is accepted. The fix writes the right separators, and is never safe.
    """

    id = "number-format"
    title = "Number format"
    severity = Severity.MINOR

    def run(self, unit: Analysis) -> Iterator[Finding]:
        target = unit.target
        for original, number in match_numbers(unit).same:
            if number.figure.isdecimal() or not number.figure.isascii() or not number.values or not number.scale:
                continue
            usual = separators_of(target.language)
            accepted = unit.conventions.decimal_marks or decimal_marks(target.language)
            shared = next(value for value in original.values if value in number.values)
            value = next(
                (each for each in values_of(number.figure, target.language) if each * number.scale == shared), None
            )
            if usual is None or value is None or len(accepted) != 1 or accepted not in _NAMES:
                continue
            used = separators_in(number.figure, value)
            wrong_decimal = used.decimal not in ("", accepted) and (
                used.group or is_measured(original) or is_measured(number)
            )
            if wrong_decimal or (used.group == accepted and _is_surely_grouped(original, number)):
                group = usual.group if usual.group != accepted else ".,".replace(accepted, "")
                right = write(value, Separators(accepted, group if used.group else ""))
                end = number.start + len(number.figure)
                yield self.finding(
                    f"Target has {number.figure}. With a decimal {_NAMES[accepted]} it is written {right}.",
                    [target.span(number.start, end)],
                    Fix((target.edit(number.start, end, right),)),
                )


def _is_surely_grouped(original: Number, number: Number) -> bool:
    """Not a list such as 100,200, which both sides write alike."""
    return (
        is_measured(original)
        or number.figure.endswith("0")
        or original.figure != number.figure
        or original.figure[1] in ".,"
    )
