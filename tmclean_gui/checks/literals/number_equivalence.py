"""The ways in which a good translation states a number differently, or not at all."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import cached_property

from tmclean_gui.checks.literals.differences import MOST_WEIGHED
from tmclean_gui.checks.side import Side
from tmclean_gui.text.numbers.calendar import OWN_CALENDAR
from tmclean_gui.text.numbers.notation import digit_runs, values_of
from tmclean_gui.text.numbers.reading import Form, Number, months_beside, read_numbers
from tmclean_gui.text.numbers.scales import scale_names
from tmclean_gui.text.numbers.units import Units, converts
from tmclean_gui.text.numbers.wording import Wording
from tmclean_gui.text.numbers.words import has_number_words

_DIGITS = re.compile(r"\d{1,28}")
_JOINER = re.compile(r"[\s\-–‑/.,'()·:]{1,3}")
_CENTURY_WORD = re.compile(r"\s?(?:世[纪紀]|세기)")
_HOURS = (Form.HOUR, Form.MORNING_HOUR)
_LONGEST_RANGE_WORD = 8
# 24/7, 100% and the like are as often put in words that hold no number.
_FIGURES_OF_SPEECH = {24, 100, 360, 365}


class NumberedSide:
    def __init__(self, side: Side) -> None:
        self.side = side
        self.numbers = read_numbers(side.prose, side.language)
        self.open = self.numbers
        """The numbers that have no counterpart yet."""

    @cached_property
    def wording(self) -> Wording:
        return Wording(self.side.prose, self.side.language)

    @cached_property
    def months(self) -> list[Number]:
        return list(months_beside(self.numbers, self.side.prose, self.side.language))

    @cached_property
    def values(self) -> set[Decimal]:
        return {value for number in self.numbers for value in number.values}

    @cached_property
    def hidden_values(self) -> set[Decimal]:
        """Digits that the other side may show as text: Turkish %5 looks like a placeholder."""
        return {
            Decimal(run)
            for literal in self.side.literals
            if len(literal.text) < 3
            for run in _DIGITS.findall(literal.text)
        }

    def take_rejoined(self, other: "NumberedSide") -> None:
        """Settles figures that the other side splits, or groups otherwise: 5.3. and 3/5, or a telephone number."""
        for number in list(self.open):
            runs = [Decimal(run) for run in digit_runs(number.figure)]
            if len(runs) > 1 and number.scale == 1:
                parts = [each for each in other.open if each.figure.isdecimal() and _is_among(each, runs)]
                found = {value % 12 if each.form in _HOURS else value for each in parts for value in each.values}
                rest = [run for run in runs if run and run not in found and run % 12 not in found]
                if parts and all(map(other.wording.states, rest)):
                    self.open = [each for each in self.open if each is not number]
                    other.open = [each for each in other.open if each not in parts]
        for digits, chain in self._chains():
            for other_digits, other_chain in other._chains():
                if digits == other_digits and len(chain) > 1 and len(digits) + len(other_chain[0].figure) > 4:
                    self.open = [each for each in self.open if each not in chain]
                    other.open = [each for each in other.open if each not in other_chain]

    def _chains(self) -> list[tuple[str, list[Number]]]:
        chains: list[list[Number]] = []
        for number in self.numbers:
            if chains and _JOINER.fullmatch(self.side.prose, chains[-1][-1].end, number.start):
                chains[-1].append(number)
            else:
                chains.append([number])
        still_open = (chain for chain in chains if any(number in self.open for number in chain))
        return [("".join(run for each in chain for run in digit_runs(each.figure)), chain) for chain in still_open]

    def stand_ins(self, other: "NumberedSide") -> list[Number]:
        """What a figure on the other side may have been changed from or to, besides an unexplained figure."""
        words = [*self.months, *self.wording.plain_numbers()]
        unmatched = [
            word
            for word in words[:20]
            if word.values[0] not in other.values and not other.wording.states(word.values[0])
        ]
        return unmatched + [number for number in self.open if not other.values.isdisjoint(number.values)]

    def can_change(self, number: Number, counterpart: Number, other: "NumberedSide") -> bool:
        if number.form is Form.IN_CODE:
            return counterpart.form is Form.AMOUNT and len(number.figure) == len(counterpart.figure)
        if number.form is Form.MONTH_NAME:
            return len(counterpart.text) <= 2 and counterpart.values[0] <= 12
        if number.form is Form.WORD:
            return has_number_words(other.side.language) and len(counterpart.text) <= 3 and 1 not in counterpart.values
        if number.text == "1" and number.scale == 1:
            # An article in one language is a figure in another.
            return (bool(counterpart.units) and number.units == counterpart.units) or _stand_alike(
                number, self, counterpart, other
            )
        return number.form is not Form.OLD_DATE

    def neighbours(self, number: Number, reach: int = _LONGEST_RANGE_WORD) -> Iterator[Number]:
        for each in self.numbers:
            if each is not number and max(each.start - number.end, number.start - each.end) <= reach:
                yield each


def _stand_alike(one: Number, side: NumberedSide, other: Number, other_side: NumberedSide) -> bool:
    return len(side.numbers) == len(other_side.numbers) and other.form is not Form.WORD


def _is_among(number: Number, runs: list[Decimal]) -> bool:
    return any(value in runs or (number.form in _HOURS and value + 12 in runs) for value in number.values)


def are_equivalent(one: Number, side: NumberedSide, other: Number, other_side: NumberedSide) -> bool:
    if not (one.values and other.values):
        return digit_runs(one.text) == digit_runs(other.text)
    return _restates(one, side, other, other_side) or _restates(other, other_side, one, side)


def _restates(one: Number, side: NumberedSide, other: Number, other_side: NumberedSide) -> bool:
    value, other_value = one.values[0], other.values[0]
    on_a_clock = one.form in _HOURS or other.form in _HOURS
    if on_a_clock and other_value - value == 12 and (one.form is not Form.MORNING_HOUR or not value):
        return True
    if _is_year(one) and _is_short_for(other, value):
        return True
    if one.scale == 1 and other.scale != 1:
        # The scale word serves a whole range, or stands where it is not looked for.
        scales = {each.scale for each in side.neighbours(one)} | side.wording.scales
        if any(each * scale in other.values for each in one.values for scale in scales):
            return True
        bare = values_of(other.figure, other_side.side.language)
        if not set(bare).isdisjoint(one.values) and not (
            scale_names(side.side.language) and has_number_words(side.side.language)
        ):
            return True
    elif one.scale == 1 and any(value * scale == other_value for scale in side.wording.scales):
        return True
    return _is_conversion(one, other)


def _is_year(number: Number) -> bool:
    return len(number.text) == 4 and number.text.isdecimal() and 1000 <= number.values[0] < 2100


def _is_short_for(number: Number, year: Decimal) -> bool:
    """The 90s, 2018/19, or the 19th century for the 1800s."""
    value = number.values[0]
    return len(number.text) == 2 and (value == year % 100 or (value - 1) * 100 == year)


def _is_conversion(one: Number, other: Number) -> bool:
    signed = ([-value if number.negative else value for value in number.values] for number in (one, other))
    values, other_values = signed
    return any(
        converts(value, one.units or one.shared_units, each, other.units or other.shared_units)
        for value in values
        for each in other_values
    )


def is_explained(number: Number, side: NumberedSide, other: NumberedSide) -> bool:
    """True where the other side has the number in another shape."""
    if not number.values:
        return False
    value = number.values[0]
    if not other.values.isdisjoint(number.values) or value in other.hidden_values:
        return True
    if (
        number.form is Form.MINUTES
        and value % 15 == 0
        and (not value or Form.MINUTES not in (n.form for n in other.open))
    ):
        return True
    if (value <= 31 or _is_year(number)) and any(each.form is Form.OLD_DATE for each in other.open):
        return not any(each.form is Form.AMOUNT and len(each.text) == len(number.text) for each in other.open)
    if side.side.text.endswith("24/7", 0, number.end):
        return True
    if any(map(other.wording.states, _spoken_values(number, side))):
        return True
    if _CENTURY_WORD.match(side.side.prose, number.end) and any(year // 100 + 1 == value for year in other.values):
        return True
    units = number.units or number.shared_units
    return bool(units) and _is_restated_quantity(number, units, side, other)


def _is_restated_quantity(number: Number, units: Units, side: NumberedSide, other: NumberedSide) -> bool:
    """A conversion beside the original, or one to or from a quantity in words."""
    bracketed = "(" in side.side.text[max(0, number.start - 12) : number.start]
    if bracketed and any(
        each.units and each.units != units and each not in side.open for each in side.neighbours(number, 24)
    ):
        return True
    if any(_is_conversion(each, number) for each in side.numbers[:MOST_WEIGHED] if each not in side.open):
        return True
    # Names of days and years are everywhere, so they excuse only a number that has no rival.
    return other.wording.names_other_unit(units) and not any(each.units == units for each in other.open)


def _spoken_values(number: Number, side: NumberedSide) -> Iterator[Decimal]:
    value = number.values[0]
    yield from number.values
    if number.scale > 1:
        yield value / number.scale
    yield from (value * each.scale for each in side.neighbours(number) if each.scale > 1)
    if number.form in _HOURS:
        # Half past six is "halb sieben".
        yield from (value % 12 or Decimal(12), value % 12 + 1)
    if _is_year(number) and value % 10 == 0:
        yield value % 100 or value // 100 + 1


def is_telling(number: Number, other: NumberedSide) -> bool:
    """True where a number that only one side has is unlikely to be a matter of wording."""
    if (
        number.form in (Form.IN_CODE, Form.ERA_YEAR, Form.OLD_DATE, Form.MINUTES)
        or other.side.language.primary in OWN_CALENDAR
    ):
        return False
    if not number.values:
        return True
    value = number.values[0]
    if value != int(value):
        return True
    if not has_number_words(other.side.language):
        return _is_year(number) or (value > 100 and value % 10 != 0)
    return value > 2 and value not in _FIGURES_OF_SPEECH
