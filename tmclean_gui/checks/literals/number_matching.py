"""Pairs the numbers of a source with those of its target. `number`, `number-format` and `unit` share the result."""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from rapidfuzz.distance import DamerauLevenshtein

from tmclean_gui.checks.analysis import Analysis, shared
from tmclean_gui.checks.literals.differences import MOST_WEIGHED, take_couples
from tmclean_gui.checks.literals.number_equivalence import are_equivalent, settle_rejoined
from tmclean_gui.checks.literals.number_excuses import can_become, is_explained, is_telling, stand_ins
from tmclean_gui.checks.literals.numbered_side import NumberedSide
from tmclean_gui.checks.side import Side
from tmclean_gui.text.numbers.notation import DIGIT
from tmclean_gui.text.numbers.number import Form, Number
from tmclean_gui.text.numbers.words import counting_words

Couple = tuple[Number, Number]


class Matching(NamedTuple):
    same: list[Couple]
    changed: list[Couple]
    misconverted: list[Couple]
    """Another value in another unit of the same kind."""
    missing: list[Number]
    added: list[Number]


_NO_NUMBERS = Matching([], [], [], [], [])


@shared
def match_numbers(unit: Analysis) -> Matching:
    words_differ = _words_differ(*unit.sides)
    if not (words_differ or DIGIT.search(unit.source.signs) or DIGIT.search(unit.target.signs)):
        return _NO_NUMBERS
    source, target = NumberedSide(unit.source), NumberedSide(unit.target)
    same = _take_equal(source, target)
    words_differ = words_differ or _months_differ(source, target)
    if not (source.open or target.open or words_differ):
        return Matching(same, [], [], [], [])
    if len(source.open) + len(target.open) > MOST_WEIGHED:
        return Matching(same, [], [], source.open, target.open)
    take_couples(source.open, target.open, _distance, lambda one, other: are_equivalent(one, source, other, target))
    for side, other_side in ((source, target), (target, source)):
        settle_rejoined(side, other_side)
    lost = [number for number in source.open if not is_explained(number, source, target)]
    new = [number for number in target.open if not is_explained(number, target, source)]
    changed = _take_changed(lost, new, source, target)
    if words_differ and not (changed or lost or new):
        changed = take_couples(stand_ins(source, target), stand_ins(target, source), _distance, _are_alike_words)
    missing = [number for number in lost if is_telling(number, source, target)]
    added = [number for number in new if is_telling(number, target, source)]
    misconverted = [couple for couple in changed if _is_misconverted(*couple)]
    return Matching(same, [couple for couple in changed if couple not in misconverted], misconverted, missing, added)


def _words_differ(source: Side, target: Side) -> bool:
    """A quick look for a number word on each side that the other lacks."""
    if not (in_source := counting_words(source.tokens, source.language)):
        return False
    in_target = counting_words(target.tokens, target.language)
    return bool(in_source - in_target and in_target - in_source)


def _months_differ(source: NumberedSide, target: NumberedSide) -> bool:
    if not (target.numbers and source.months and target.months):
        return False
    return {month.values for month in source.months} != {month.values for month in target.months}


def _are_alike_words(one: Number, other: Number) -> bool:
    return one.form is other.form and one.form in (Form.WORD, Form.MONTH_NAME)


def _take_equal(source: NumberedSide, target: NumberedSide) -> list[Couple]:
    """Equal values, in order. Of several, one with the same sign and unit goes first."""
    if [number.key for number in source.open] == [number.key for number in target.open]:
        same = list(zip(source.open, target.open, strict=True))
        source.open, target.open = [], []
        return same
    same = []
    keys: tuple[Callable[[Number], list[object]], ...] = (
        lambda number: [number.key],
        lambda number: [*number.values] or [number.text],
    )
    for keys_of in keys:
        waiting = defaultdict(list)
        for number in reversed(target.open):
            for key in keys_of(number):
                waiting[key].append(number)
        taken: set[Number] = set()
        for number in source.open:
            for candidates in (waiting[key] for key in keys_of(number)):
                while candidates and candidates[-1] in taken:
                    candidates.pop()
                if candidates:
                    same.append((number, candidates.pop()))
                    taken.update(same[-1])
                    break
        for side in (source, target):
            side.settle(taken)
        if not (source.open and target.open):
            break
    return same


def _distance(one: Number, other: Number) -> float:
    digits = (f"{number.values[0]:f}" if number.values else number.text[:40] for number in (one, other))
    return DamerauLevenshtein.normalized_distance(*digits) - (one.units == other.units) / 2


def _is_misconverted(one: Number, other: Number) -> bool:
    dimensions = {unit.dimension for unit in one.units} & {unit.dimension for unit in other.units}
    return set(one.units).isdisjoint(other.units) and bool(dimensions - {"duration"})


def _take_changed(lost: list[Number], new: list[Number], source: NumberedSide, target: NumberedSide) -> list[Couple]:
    def both_matter(one: Number, other: Number) -> bool:
        return can_become(one, source, other, target) and can_become(other, target, one, source)

    changed = take_couples(lost, new, _distance, both_matter)
    # Reading the words is slow, and a lone 1 is too often an article to be paired with one.
    if any(number.text != "1" or number.units for number in lost):
        changed += take_couples(lost, stand_ins(target, source), _distance, both_matter)
    if any(number.text != "1" or number.units for number in new):
        changed += take_couples(stand_ins(source, target), new, _distance, both_matter)
    return sorted(changed, key=lambda couple: couple[0].start)
