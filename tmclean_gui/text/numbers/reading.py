"""Finds the numbers written in digits."""

from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache
from itertools import pairwise

from tmclean_gui.text.codes import find_codes
from tmclean_gui.text.language import Language
from tmclean_gui.text.numbers.calendar import months_of
from tmclean_gui.text.numbers.context import hour_form, is_clock, read_context
from tmclean_gui.text.numbers.notation import FIGURE, digit_runs, values_of
from tmclean_gui.text.numbers.number import Form, Number
from tmclean_gui.text.numbers.units import SUBDIVISIONS
from tmclean_gui.text.numbers.vocabulary import LETTER
from tmclean_gui.text.patterns import lazy_pattern

_WORD_BEFORE = lazy_pattern(rf"\W?({LETTER}+)\.?\s")
_WORD_AFTER = lazy_pattern(rf"(?:\.|st|nd|rd|th|er|º)?\s(?:(?:of|de)\s)?({LETTER}+)")
_RANGE = lazy_pattern(rf"\s?(?:[-–—~〜～x×]|{LETTER}{{1,4}})\s?")


def read_numbers(text: str, language: Language) -> list[Number]:
    numbers: list[Number] = []
    in_codes = {at for code in find_codes(text) for at in range(*code.span())}
    done = 0
    for match in FIGURE.finditer(text):
        start, end = match.span()
        if start < done:
            continue
        figure = match[0]
        number = Number(start, end, figure, values_of(figure, language), Form.AMOUNT, figure)
        if start in in_codes:
            number.form = Form.IN_CODE
        elif not figure.isdecimal() and _is_series(number, text):
            numbers += _parts(number, text)
            continue
        elif number.values:
            read_context(number, text, language, numbers[-1] if numbers else None)
            done = number.end
        numbers.append(number)
    for number, following in pairwise(numbers):
        # In "2 to 4 inches" the unit serves both.
        if following.units and not number.units and _RANGE.fullmatch(text, number.end, following.start):
            number.shared_units = following.units
        elif number.units and following.start - number.unit_span[1] in (0, 1) and number.unit_span[0] >= number.end:
            _join_remainder(number, following)
    return numbers


def _join_remainder(whole: Number, rest: Number) -> None:
    """6 feet 3 inches, 1 m 82 and 1 hour 45 minutes each have one value too."""
    unit = whole.units[0]
    smaller = rest.units[0] if rest.units else SUBDIVISIONS.get(unit.name)
    if rest.values and smaller and smaller.dimension == unit.dimension and 0 < smaller.size < unit.size:
        whole.values += (
            whole.values[0] + round(rest.values[0] * Decimal(smaller.size / unit.size) * 100) / Decimal(100),
        )
        rest.remainder_of, rest.shared_units = whole, (smaller,)


def months_beside(numbers: list[Number], text: str, language: Language) -> Iterator[Number]:
    """The month names that are part of a date."""
    seen = set()
    for number in numbers:
        if len(number.text) in (1, 2, 4):
            space = text.rfind(" ", max(0, number.start - 16), max(0, number.start - 1))
            before = _WORD_BEFORE.fullmatch(text, max(space + 1, number.start - 16), number.start)
            for word in (_WORD_AFTER.match(text, number.end), before):
                if word and word.start(1) not in seen and (month := months_of(language).find(word[1])) and month.exact:
                    seen.add(word.start(1))
                    yield Number(*word.span(1), word[1], (Decimal(month.meaning),), Form.MONTH_NAME)


def _is_series(number: Number, text: str) -> bool:
    """A date, a list or a time such as 6.30 pm, whose parts another language may order or join differently."""
    if not number.values:
        return _is_date_or_list(number.figure)
    runs = digit_runs(number.figure)
    is_time = len(runs) == 2 and len(runs[1]) == 2 and "." in number.figure and int(runs[0]) <= 24
    return is_time and is_clock(number, text)


@lru_cache(maxsize=8192)
def _is_date_or_list(figure: str) -> bool:
    runs = digit_runs(figure)
    is_date = [len(run) for run in runs if len(run) > 2] == [4] or all(len(run) == 2 for run in runs)
    return figure.count(".") != len(runs) - 1 or (len(runs) == 3 and is_date)


def _parts(number: Number, text: str) -> Iterator[Number]:
    start = number.start
    forms = iter((hour_form(text, number.end), Form.MINUTES) if number.values else ())
    for run in digit_runs(number.figure):
        yield Number(start, start + len(run), run, (Decimal(run),), next(forms, Form.AMOUNT), run)
        start += len(run) + 1
