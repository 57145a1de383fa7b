from collections.abc import Iterator

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import UnitCheck
from tmclean_gui.checks.finding import Finding, Fix, Severity
from tmclean_gui.checks.literals.number_matching import match_numbers
from tmclean_gui.text.numbers.habits import is_measured
from tmclean_gui.text.numbers.notation import Separators, decimal_marks, separators_in, separators_of, values_of, write
from tmclean_gui.text.numbers.number import Form, Number
from tmclean_gui.text.patterns import lazy_pattern

_NAMES = {".": "point", ",": "comma"}
_LABEL = lazy_pattern(
    r"(?i)vers|верс|release|section|chapter|clause|paragraph|article|\b(?:figure|table|step|item|point)s?\W{1,3}\d"
)
_COUNTED = lazy_pattern(
    r"[ -](?:of \d|per ?cent|(?!style|based|and|but|now|onward|through|until|which|where|instead)[^\W\dA-Z]{4})"
)

# What leads up to a figure that can only be an amount.
_MEASURE = lazy_pattern(
    r"\b(?:(?:score|rate|ratio|average|mean|total|factor|value|index|magnitude)(?: of| is| was)?|about|approximately"
    r"|around|nearly|almost|roughly|averag\w+) (?:[\d.]+ (?:to|and) )?\Z"
)


class NumberFormat(UnitCheck):
    """A decimal or thousands separator that is wrong for the target language.

    "2.5 kg" should be "2,5 kg" in German, and a German reader takes "1,500" for one and a half.

    The decimal mark that this memory mostly uses counts as right, whatever the language code says. A wrong mark is
    flagged only in what is plainly an amount, so versions, times and section numbers are left alone.
    Any other way of grouping digits is accepted. The fix writes the right separators, and is never safe.
    """

    id = "number-format"
    title = "Number format"
    severity = Severity.MINOR

    def run(self, unit: Analysis) -> Iterator[Finding]:
        target = unit.target
        for original, number in match_numbers(unit).same:
            if number.figure.isdecimal() or not number.figure.isascii() or not (number.values and number.scale):
                continue
            usual = separators_of(target.language)
            mark = unit.conventions.decimal_marks or decimal_marks(target.language)
            meant = [
                each for each in values_of(number.figure, target.language) if each * number.scale in original.values
            ]
            if usual is None or mark not in _NAMES or not meant:
                continue
            used = separators_in(number.figure, meant[0])
            wrong_decimal = used.decimal not in ("", mark) and (used.group or _is_amount(original, number, unit))
            if wrong_decimal or (used.group == mark and _is_surely_grouped(original, number)):
                group = usual.group if usual.group != mark else ".,".replace(mark, "")
                right = write(meant[0], Separators(mark, group if used.group else ""))
                end = number.start + len(number.figure)
                yield self.finding(
                    f"Target has {number.figure}. With a decimal {_NAMES[mark]} it is written {right}.",
                    [target.span(number.start, end)],
                    Fix((target.edit(number.start, end, right),)),
                )


def _is_amount(original: Number, number: Number, unit: Analysis) -> bool:
    if is_measured(original) or is_measured(number):
        return True
    text = unit.source.prose
    before = text[max(0, original.start - 30) : original.start].split()[-1:]
    # Versions and sections follow a name or a label, or open a heading. Amounts have what they count after them.
    follows_plain_word = (
        bool(before)
        and (before[0].islower() or before[0] in ("A", "An", "The"))
        and before[0].isalpha()
        and not _LABEL.search(text)
    )
    counts = _COUNTED.match(text, original.end) or _MEASURE.search(text, max(0, original.start - 30), original.start)
    return follows_plain_word and original.form is Form.AMOUNT and counts is not None


def _is_surely_grouped(original: Number, number: Number) -> bool:
    """Not a list such as 100,200, which both sides write alike."""
    looks_grouped = number.figure.endswith("0") or not number.figure[:3].isdecimal()
    return looks_grouped or is_measured(original) or original.figure != number.figure
