"""The ways in which two different figures state the same thing."""

from decimal import Decimal
from itertools import product

from rapidfuzz.distance import LCSseq

from tmclean_gui.checks.literals.numbered_side import NumberedSide
from tmclean_gui.text.numbers.calendar import HOURS_FROM_DAWN
from tmclean_gui.text.numbers.notation import digit_runs, values_of
from tmclean_gui.text.numbers.number import Form, Number
from tmclean_gui.text.numbers.scales import scale_names
from tmclean_gui.text.numbers.units import converts, likely_conversions
from tmclean_gui.text.numbers.vocabulary import WORD
from tmclean_gui.text.numbers.words import has_number_words


def are_equivalent(one: Number, side: NumberedSide, other: Number, other_side: NumberedSide) -> bool:
    if not (one.values and other.values):
        return digit_runs(one.text) == digit_runs(other.text)
    return _restates(one, side, other, other_side) or _restates(other, other_side, one, side)


def _restates(one: Number, side: NumberedSide, other: Number, other_side: NumberedSide) -> bool:
    return (
        _is_same_hour(one, other, side)
        or (one.is_year and _is_short_for(other, one.values[0]))
        or (one.scale == 1 and _has_scale_elsewhere(one, side, other, other_side))
        or _spells_out_prefix(one, side, other, other_side)
        or is_conversion(one, other)
    )


def _is_same_hour(one: Number, other: Number, side: NumberedSide) -> bool:
    if not (one.is_hour or other.is_hour):
        return False
    gap = other.values[0] - one.values[0]
    if side.language.primary in HOURS_FROM_DAWN:
        return abs(gap) in (6, 12, 18)
    return gap == 12 and (one.form is not Form.MORNING_HOUR or not one.values[0])


def _is_short_for(number: Number, year: Decimal) -> bool:
    """The 90s, 2018/19, or the 19th century for the 1800s."""
    value = number.values[0]
    return len(number.text) == 2 and (value == year % 100 or (value - 1) * 100 == year)


def _has_scale_elsewhere(bare: Number, side: NumberedSide, other: Number, other_side: NumberedSide) -> bool:
    """The word for million serves a whole range, or stands before the figure, or is one that is not known."""
    scales = {each.scale for each in side.neighbours(bare) if each.scale} | side.wording.scales
    if any(value * scale in other.values for value, scale in product(bare.values, scales)):
        return True
    has_same_figure = not set(bare.values).isdisjoint(values_of(other.figure, other_side.language))
    return has_same_figure and (not has_number_words(side.language) or _abbreviates_scale(bare, side, other.scale))


def _abbreviates_scale(bare: Number, side: NumberedSide, scale: int) -> bool:
    """As "mlrd." does "milijardi": it starts alike, and leaves letters out."""
    word = WORD.match(side.text, bare.end + 1)
    if word is None or not 3 <= len(word[0]) <= 5:
        return False
    short = word[0].casefold()
    names = (name.casefold() for name, value in scale_names(side.language).items() if value == scale)
    return any(name[0] == short[0] and LCSseq.similarity(short, name) == len(short) for name in names)


def _spells_out_prefix(one: Number, side: NumberedSide, other: Number, other_side: NumberedSide) -> bool:
    """32 kilobases are 32,000 bases. Known units are left to conversion."""
    if other.any_units or not any(side.text.startswith(" kilo", each.end) for each in (one, *side.neighbours(one))):
        return False
    scales = {1, *(each.scale for each in other_side.neighbours(other))}
    return any(value * scale == one.values[0] * 1000 for value, scale in product(other.values, scales))


def is_conversion(one: Number, other: Number) -> bool:
    other_units = other.any_units or likely_conversions(one.any_units)
    values, other_values = (
        [-value if number.negative else value for value in number.values] for number in (one, other)
    )
    return any(converts(value, one.any_units, each, other_units) for value, each in product(values, other_values))


def settle_rejoined(side: NumberedSide, other: NumberedSide) -> None:
    """Figures that the other side splits or groups otherwise: 5.3. and 3/5, or a telephone number."""
    for number in side.open:
        runs = digit_runs(number.figure)
        if len(runs) > 1 and number.scale == 1 and "000" not in runs:
            values = set(map(Decimal, runs))
            parts = [each for each in other.open if each.figure.isdecimal() and not values.isdisjoint(_readings(each))]
            rest = values.difference([Decimal(0)], *map(_readings, parts))
            if parts and all(map(other.wording.states, rest)):
                side.settle([number])
                other.settle(parts)
    for (digits, chain), (other_digits, other_chain) in product(side.open_chains(), other.open_chains()):
        if digits == other_digits and len(chain) > 1 and len(digits) + len(other_chain[0].figure) > 4:
            side.settle(chain)
            other.settle(other_chain)


def _readings(number: Number) -> tuple[Decimal, ...]:
    return (number.values[0], (number.values[0] + 12) % 24) if number.is_hour else number.values
