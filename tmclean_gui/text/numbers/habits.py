"""Which decimal mark a body of text uses."""

from collections import Counter
from collections.abc import Iterable

from tmclean_gui.text.language import Language
from tmclean_gui.text.numbers.number import Form, Number
from tmclean_gui.text.numbers.reading import read_numbers
from tmclean_gui.text.patterns import lazy_pattern

_PLAIN_FRACTION = lazy_pattern(r"\d([.,])\d\d?(?![\d.,])")
_FEWEST_CASES = 5
_SMALLEST_SHARE = 0.3


def is_measured(number: Number) -> bool:
    """An amount of something, and so not a version, a section number or a date."""
    is_dated = len(number.units) == 1 and number.units[0].name in ("year", "month", "hour") and len(number.figure) > 3
    has_scale_word = number.scale != 1 and number.text[len(number.figure) :] not in ("b", "B")
    return number.form is Form.AMOUNT and (has_scale_word or (bool(number.units) and not is_dated))


def usual_decimal_marks(texts: Iterable[tuple[str, Language]]) -> str:
    """Empty where the texts have too few amounts to tell."""
    counts = Counter(
        fraction[1]
        for text, language in texts
        if _PLAIN_FRACTION.search(text)
        for number in read_numbers(text, language)
        if is_measured(number) and (fraction := _PLAIN_FRACTION.search(number.figure))
    )
    if counts.total() < _FEWEST_CASES:
        return ""
    return "".join(sorted(mark for mark, count in counts.items() if count >= counts.total() * _SMALLEST_SHARE))
