"""When numbers that differ are as likely to be a translator's choice as a slip."""

from decimal import Decimal
from itertools import product

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.literals.differences import MOST_WEIGHED
from tmclean_gui.checks.literals.number_equivalence import is_conversion
from tmclean_gui.checks.literals.number_matching import Couple, match_numbers
from tmclean_gui.checks.side import Side
from tmclean_gui.text.numbers.calendar import TIME_ZONE, has_lunar_dates, weekdays_of
from tmclean_gui.text.numbers.notation import DIGIT, FIGURE
from tmclean_gui.text.numbers.number import Form, Number
from tmclean_gui.text.numbers.numerals import han_numerals
from tmclean_gui.text.numbers.units import is_roughly_celsius, is_roughly_celsius_difference, likely_conversions
from tmclean_gui.text.numbers.wording import Wording
from tmclean_gui.text.patterns import lazy_pattern
from tmclean_gui.text.segment import TAG

_IN_BRACKETS = lazy_pattern(r"[(（\[][^()（）\[\]]*\Z")
_LONGEST_GLOSS = 300
_ROUND_PERIOD = lazy_pattern(r"(?<=0)['’]?s\b")
_NAME_GOES_ON = lazy_pattern(r"[a-z]{4}")
_FEET_AND_INCHES = lazy_pattern(r"(\d)[ -]?(?:foot|feet|ft)[ -](\d\d?)\b")
_SERIES = lazy_pattern(r"\d[-–:]\d")
_EXPONENT = lazy_pattern(f"m{TAG}+[23]$")
_FOOT = 30.48
_TENS = lazy_pattern(r"\b(\d0)['’]?s\b")
_YEAR = lazy_pattern(r"(?<!\d)\d{4}(?!\d)")
_LAST_DAY = 31
_LAST_HOUR = 24
_LARGEST_PASSING_COUNT = 10


def may_be_adapted(couple: Couple, unit: Analysis) -> bool:
    one, other = couple
    if not (one.values and other.values) or one.negative != other.negative:
        return False
    if one.form is other.form is Form.WORD:
        # Beside other figures, a sentence may be counting the same things in another way.
        return bool(DIGIT.search(unit.source.text))
    if other.form is Form.WORD and likely_conversions(one.any_units):
        return True
    if _is_feet_and_inches(one, unit.source):
        return _is_metric_height(other, unit.source) or may_be_explanation(other, unit)
    if one.is_year and _is_round_period(one, unit.source) and other.values[0] == one.values[0] % 100 // 10 + 1:
        return True  # The 1930s are the fourth decade.
    # In "1 to 2 inches" and "2 to 5 cm", the two 2s have been paired by mistake.
    same = match_numbers(unit).same[:MOST_WEIGHED] if one.any_units else []
    if any(is_conversion(one, theirs) and is_conversion(ours, other) for ours, theirs in same):
        return True
    if one.is_hour or other.is_hour:
        zones = [set(TIME_ZONE.findall(side.text)) for side in unit.sides]
        return other.values[0] <= _LAST_HOUR and bool(zones[0]) and zones[0].isdisjoint(zones[1])
    if all(_is_day_or_month(number) for number in couple) and _converts_dates(unit):
        return True
    # The 80s, or 80 degrees, may become any figure in that region.
    dimensions = {each.dimension for number in couple for each in number.any_units}
    is_weather = dimensions == {"temperature"} or (not dimensions and _is_round_period(one, unit.source))
    # Degrees that name no scale may also be a difference.
    if len(one.any_units) > 1 and is_weather and is_roughly_celsius_difference(one.values[0], other.values[0]):
        return True
    return is_weather and any(is_roughly_celsius(*values) for values in product(one.values, other.values))


def may_be_reworded(number: Number, unit: Analysis) -> bool:
    """For a number that only the source has."""
    source, target = unit.sides
    if not number.values:
        return False
    counts_time = any(each.dimension == "duration" for each in number.any_units)
    return (
        _is_round_period(number, source)
        or (number.values[0] == 2 and (counts_time or not number.any_units) and not _is_in_series(number, source))
        or bool(_EXPONENT.search(source.text, max(0, number.start - 4), number.end))
        or bool(_NAME_GOES_ON.match(source.text, number.end) and not number.units)
        or (bool(number.units) and _is_in_brackets(number, source) and bool(likely_conversions(number.units)))
        or _is_feet_and_inches(number, source)
        or (counts_time and number.values[0] % 30 == 0 and bool(Wording(target.prose, target.language).numerals))
        or (_is_day_or_month(number) and _converts_dates(unit))
    )


def may_be_explanation(number: Number, unit: Analysis) -> bool:
    """For a number that only the target has: a gloss, the date of "on Friday", or a count that the source implies."""
    source, target = unit.sides
    if _is_in_brackets(number, target):
        return True
    if number.values and any(each.dimension == "temperature" for each in number.any_units):
        # "The 80s" become a range.
        return any(is_roughly_celsius(Decimal(tens), number.values[0]) for tens in _TENS.findall(source.text))
    if _is_metric_height(number, source):
        return True
    if number.is_year:
        # The year is supplied from the context, or for "the year after".
        years = [int(year) for year in _YEAR.findall(source.text)]
        return not years or any(abs(year - number.values[0]) == 1 for year in years)
    if any(each.dimension in ("length", "area", "volume", "mass") for each in number.any_units):
        # A traditional measure, converted.
        return any(han_numerals(source.prose))
    if not _is_day_or_month(number):
        return False
    # With as many figures on each side, it has taken the place of one.
    if len(FIGURE.findall(target.text)) <= len(FIGURE.findall(source.text)) and not _converts_dates(unit):
        return False
    if 0 < number.values[0] <= _LARGEST_PASSING_COUNT and not number.units and number.form is Form.AMOUNT:
        return True
    return _converts_dates(unit) or any(day in source.text for day in weekdays_of(source.language))


def _is_in_brackets(number: Number, side: Side) -> bool:
    return bool(_IN_BRACKETS.search(side.text, max(0, number.start - _LONGEST_GLOSS), number.start))


def _is_in_series(number: Number, side: Side) -> bool:
    return bool(_SERIES.search(side.text, max(0, number.start - 2), number.end + 2))


def _is_round_period(number: Number, side: Side) -> bool:
    return bool(_ROUND_PERIOD.match(side.text, number.end))


def _is_feet_and_inches(number: Number, side: Side) -> bool:
    return any(height.start() <= number.start < height.end() for height in _FEET_AND_INCHES.finditer(side.text))


def _is_metric_height(number: Number, source: Side) -> bool:
    heights = (int(feet) * _FOOT + int(inches) * _FOOT / 12 for feet, inches in _FEET_AND_INCHES.findall(source.text))
    return any(
        abs(float(value) * scale - height) <= 2 for height in heights for value in number.values for scale in (1, 100)
    )


def _is_day_or_month(number: Number) -> bool:
    is_small = bool(number.values) and number.values[0] <= _LAST_DAY and number.values[0] % 1 == 0
    return is_small and all(each.dimension == "duration" for each in number.units)


def _converts_dates(unit: Analysis) -> bool:
    return any(has_lunar_dates(side.text, side.language) for side in unit.sides)
