"""When a figure that has no counterpart in digits is no fault."""

from collections.abc import Iterator
from decimal import Decimal

from tmclean_gui.checks.literals.differences import MOST_WEIGHED
from tmclean_gui.checks.literals.number_equivalence import is_conversion
from tmclean_gui.checks.literals.numbered_side import NumberedSide
from tmclean_gui.text.edit import Role
from tmclean_gui.text.numbers.calendar import MONTH_SIGNS, OWN_CALENDAR
from tmclean_gui.text.numbers.number import Form, Number
from tmclean_gui.text.numbers.units import PERCENT
from tmclean_gui.text.numbers.words import WITH_DUAL, has_number_words
from tmclean_gui.text.segment import TAG

# 24 hours a day and a turn of 180 degrees are as often put in words that hold no number.
_FIGURES_OF_SPEECH = {24, 180, 360, 365}
_LONGEST_ASIDE = 24


def is_explained(number: Number, side: NumberedSide, other: NumberedSide) -> bool:
    """True where the other side has the number in another shape."""
    if not number.values:
        return False
    value = number.values[0]
    if number.form is Form.MINUTES:
        is_spoken = value % 15 == 0 or other.wording.states(value) or other.wording.states(60 - value)
        return is_spoken and not any(each.form is Form.MINUTES for each in other.open)
    # Turkish %5 is masked as a placeholder.
    if not other.values.isdisjoint(number.values) or f"%{number.text}" in other.side.text:
        return True
    if side.is_in_matched_series(number) and not number.is_hour:
        return value in other.wording.numerals or (
            len(number.text) == 2 and value <= 12 and other.wording.states(value)
        )
    return (
        any(map(other.wording.states, _spoken_values(number, side)))
        or side.text.endswith("24/7", 0, number.end)
        or _is_part_of_date(number, side, other)
        or (bool(number.any_units) and _is_restated_quantity(number, side, other))
    )


def _spoken_values(number: Number, side: NumberedSide) -> Iterator[Decimal]:
    value = number.values[0]
    yield from number.values
    if number.scale > 1:
        yield value / number.scale
    yield from (value * each.scale for each in side.neighbours(number) if each.scale > 1)
    if side.text.startswith(TAG, number.end):
        # A change of font has come between the figure and its scale.
        yield from (value * scale for scale in side.wording.scales)
    if "倍" in side.text[number.end : number.end + 2]:
        # To grow by nine times is to become ten times as much.
        yield value + 1
    if number.is_hour:
        # Half past six is "halb sieben".
        yield from (value % 12 or Decimal(12), value % 12 + 1)
    if number.is_year and value % 10 == 0:
        yield value % 100 or value // 100 + 1


def _is_part_of_date(number: Number, side: NumberedSide, other: NumberedSide) -> bool:
    value = number.values[0]
    if (value <= 31 or number.is_year) and any(each.form is Form.OLD_DATE for each in other.open):
        return not any(each.form is Form.AMOUNT and len(each.text) == len(number.text) for each in other.open)
    # "The 30s of the 20th century".
    decades = (each.values[0] for each in other.numbers if each.is_year and each.values[0] not in side.values)
    return any(year % 10 == 0 and year // 100 + 1 == value for year in decades)


def _is_restated_quantity(number: Number, side: NumberedSide, other: NumberedSide) -> bool:
    """A conversion beside the original, or one to or from a quantity in words."""
    units = number.any_units
    if (whole := number.remainder_of) and whole not in side.open and whole.values[0] not in other.values:
        return True
    if any(each.any_units == units for each in other.open) or other.wording.names_without_figure(units):
        return False
    if "(" in side.text[max(0, number.start - 6) : number.start]:
        beside = (each for each in side.neighbours(number, _LONGEST_ASIDE) if each not in side.open)
        if any(each.units not in ((), units) for each in beside):
            return True
    settled = (each for each in side.numbers[:MOST_WEIGHED] if each not in side.open)
    return any(is_conversion(each, number) for each in settled) or other.wording.names_other_unit(units)


def is_telling(number: Number, side: NumberedSide, other: NumberedSide) -> bool:
    """True where a number that only one side has is unlikely to be a matter of wording."""
    if number.form in (Form.IN_CODE, Form.ERA_YEAR, Form.OLD_DATE):
        return False
    if not number.values:
        return True
    value = number.values[0]
    if other.language.primary in OWN_CALENDAR and (number.is_year or value <= 31):
        return False
    if value != int(value) or side.is_in_matched_series(number):
        return True
    if not has_number_words(other.language):
        return number.is_year or (value > 100 and value % 10 != 0)
    if value <= 2 and _is_exact(number, side):
        return True
    if value == 2:
        return side.side.role is Role.SOURCE and other.language.primary not in WITH_DUAL
    is_saying = value in _FIGURES_OF_SPEECH and all(unit.name != "year" for unit in number.units)
    return value > 2 and not is_saying and (value != 100 or PERCENT not in number.units)


def _is_exact(number: Number, side: NumberedSide) -> bool:
    """A 1 or 2 that can be no article or “both”: it starts a range of measures, or is part of a date."""
    starts_range = not number.remainder_of and any(unit.dimension != "duration" for unit in number.shared_units)
    return starts_range or _is_in_date(number, side)


def _is_in_date(number: Number, side: NumberedSide) -> bool:
    gaps = (max(month.start - number.end, number.start - month.end) for month in side.months)
    return side.text.startswith(MONTH_SIGNS, number.end) or 1 in gaps


def stand_ins(side: NumberedSide, other: NumberedSide) -> list[Number]:
    """What a figure on the other side may have been changed from or to: a word, or a figure that is there twice."""
    words = [*side.months, *side.wording.plain_numbers()][:MOST_WEIGHED]
    unmatched = [word for word in words if not (word.values[0] in other.values or other.wording.states(word.values[0]))]
    return unmatched + [
        number
        for number in side.open
        if _is_repeated(number, side, other) or (number.text == "1" and _is_in_date(number, side))
    ]


def _is_repeated(number: Number, side: NumberedSide, other: NumberedSide) -> bool:
    """What seemed to explain it has a counterpart already, in digits or in words."""
    if not other.values.isdisjoint(number.values):
        return True
    return any(value > 1 and side.wording.states(value) and other.wording.states(value) for value in number.values)


def can_become(number: Number, side: NumberedSide, counterpart: Number, other: NumberedSide) -> bool:
    """True where a difference between the two is a changed number and not two separate matters of wording."""
    if number.form is Form.IN_CODE:
        return counterpart.form is Form.AMOUNT and len(number.figure) == len(counterpart.figure)
    if number.form is Form.MONTH_NAME:
        return len(counterpart.text) <= 2 and counterpart.values[0] <= 12
    if number.form is Form.WORD:
        return has_number_words(other.language) and len(counterpart.text) <= 3 and 1 not in counterpart.values
    if number.text == "1" and counterpart.form is not Form.MONTH_NAME:
        # An article in one language is a figure in another.
        is_alike = bool(number.units) and number.units == counterpart.units
        return (
            is_alike
            or _is_exact(number, side)
            or len(side.numbers) == len(other.numbers)
            or side.is_in_matched_series(number)
        )
    return number.form is not Form.OLD_DATE
