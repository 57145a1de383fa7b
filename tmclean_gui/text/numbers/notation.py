"""Digits and separators: what a written figure may mean, and how a locale writes one."""

import unicodedata
from decimal import Decimal
from functools import cache, lru_cache
from typing import NamedTuple

from babel import Locale, localedata
from babel.numbers import get_decimal_symbol, get_group_symbol

from tmclean_gui.text.language import Language
from tmclean_gui.text.patterns import lazy_pattern

SPACES = " \u00a0\u202f\u2009"
_GROUPING_ONLY = SPACES + "'’٬"
# The digits of scripts in daily use. Searching for a plain set is several times faster than for \d.
DIGIT = lazy_pattern("[0-9٠-٩۰-۹߀-߉०-९০-৯੦-੯૦-૯୦-୯௦-௯౦-౯೦-೯൦-൯๐-๙໐-໙༠-༩၀-၉០-៩᠐-᠙０-９]")
# Burmese is often typed with digits that look like its letters.
_NOT_A_LETTER = r"(?!(?<=[၀၄၇])[\u1000-\u103e])"
FIGURE = lazy_pattern(
    rf"{DIGIT.pattern}{_NOT_A_LETTER}(?:(?<!\d\d)\d{{0,2}}+(?:[{_GROUPING_ONLY}]\d{{3}}(?!\d))++|\d*+)(?:[.,٫．，،]\d++)*+"
)
_SEPARATOR = lazy_pattern(r"(\D)")
_PLAIN_SEPARATORS = str.maketrans({"٫": ".", "．": ".", "，": ",", "،": ","} | dict.fromkeys(_GROUPING_ONLY, " "))
_MOST_DIGITS = 28
# Without a region, these are written with either mark, according to the country.
_EITHER_DECIMAL_MARK = {"es", "ar"}


class Separators(NamedTuple):
    decimal: str
    group: str


@cache
def locale_of(language: Language) -> Locale | None:
    primary, script, region = language.primary, language.script, language.region
    names = (f"{primary}_{script}_{region}", f"{primary}_{region}", f"{primary}_{script}", primary)
    return next((Locale.parse(name) for name in names if localedata.exists(name)), None)


@cache
def separators_of(language: Language) -> Separators | None:
    locale = locale_of(language)
    return Separators(get_decimal_symbol(locale), get_group_symbol(locale)) if locale else None


@cache
def decimal_marks(language: Language) -> str:
    separators = separators_of(language)
    if separators is None or (language.primary in _EITHER_DECIMAL_MARK and not language.region):
        return ".,"
    return separators.decimal


def digit_runs(figure: str) -> list[str]:
    return _SEPARATOR.split(figure)[::2]


@lru_cache(maxsize=8192)
def values_of(figure: str, language: Language) -> tuple[Decimal, ...]:
    """What the figure may mean, likeliest first. A date or a version such as 1.2.3 has no single value."""
    if len(figure) > _MOST_DIGITS:
        return ()
    if figure.isdecimal():
        return (Decimal(figure),)
    pieces = _SEPARATOR.split(figure.translate(_PLAIN_SEPARATORS))
    runs, marks = pieces[::2], pieces[1::2]
    values = []
    if _is_grouped(runs, marks):
        values.append(Decimal("".join(runs)))
    if marks[-1] != " " and marks[-1] not in marks[:-1] and (len(marks) == 1 or _is_grouped(runs[:-1], marks[:-1])):
        fraction = Decimal(f"{''.join(runs[:-1])}.{runs[-1]}")
        if not values:
            return (fraction,)
        # 1,500 is a fraction only where the comma is the decimal mark, and even there it may just have been copied.
        if marks[-1] in decimal_marks(language):
            values.insert(0 if decimal_marks(language) == marks[-1] else 1, fraction)
    return tuple(values)


def _is_grouped(runs: list[str], marks: list[str]) -> bool:
    # India groups by twos, save for the last three digits.
    middle_sizes = {len(run) for run in runs[1:-1]}
    regular = len(runs[0]) <= 3 and len(runs[-1]) == 3 and (middle_sizes <= {3} or middle_sizes == {2})
    return regular and len(set(marks)) == 1 and int(runs[0]) > 0


def separators_in(figure: str, value: Decimal) -> Separators:
    """The marks that a figure of this value uses. Either may be empty."""
    marks = _SEPARATOR.findall(figure)
    decimal = marks.pop() if marks and _places(value) else ""
    return Separators(decimal, marks[0] if marks else "")


def write(value: Decimal, separators: Separators, digits_like: str = "0", width: int = 0) -> str:
    """`digits_like` is a digit of the script to write in. Zeros fill it out to `width`."""
    zero = ord(digits_like) - unicodedata.decimal(digits_like)
    table = {ord("0") + digit: chr(zero + digit) for digit in range(10)}
    return f"{value:,f}".zfill(width).translate(table | {ord("."): separators.decimal, ord(","): separators.group})


def _places(value: Decimal) -> int:
    return max(0, -int(value.as_tuple().exponent))
