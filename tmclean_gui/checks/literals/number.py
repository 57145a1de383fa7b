from collections.abc import Iterable, Iterator
from decimal import Decimal

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import UnitCheck
from tmclean_gui.checks.finding import Finding, Fix, Severity
from tmclean_gui.checks.literals.differences import MOST_WEIGHED, difference
from tmclean_gui.checks.literals.number_doubts import may_be_adapted, may_be_explanation, may_be_reworded
from tmclean_gui.checks.literals.number_matching import Couple, match_numbers
from tmclean_gui.checks.side import Side
from tmclean_gui.text.edit import Edit
from tmclean_gui.text.numbers.calendar import HALF_OF_DAY
from tmclean_gui.text.numbers.notation import Separators, separators_in, separators_of, write
from tmclean_gui.text.numbers.number import Form, Number
from tmclean_gui.text.numbers.wording import Wording
from tmclean_gui.text.patterns import lazy_pattern

_DASH = lazy_pattern(r"[-−–—‑－▲△(]")


class NumberDiffers(UnitCheck):
    """A number that is changed, lost or added in the target.

    A wrong dose, price or date reads as well as the right one, and a memory repeats it in every match. It flags
    "22,6 von 38 Punkten" for "22.6 of 36 points", a lost minus sign, and "2 billion" for "2 Billionen".

    Values are compared, not spellings. These are all fine: 48 500 and 48,500; ۳۷ and 37; ten and 10; 2.5 million and
    250万; March 5 and 05.03.; 6 p.m. and 18 Uhr; XIX and 19th; 令和5年 and 2023; the 1990s and die 90er; 10 miles
    and 16 km. A 1 or 2 that only one side has is taken as wording, unless it is part of a date, a score or a range of
    measures. A lost 2 is a note, or major if it has a unit, as in 2 mg.

    What may well be the translator's choice is only a note: a time in another zone, a rough conversion, a date
    from Japan's old calendar, a decade put in words, and a figure that the target adds in brackets, as a year or the
    date of a weekday, or as a small count.

    The fix writes the source's value in the target's format. It is never safe, since the source may be at fault.
    """

    id = "number"
    title = "Number differs"
    severity = Severity.MAJOR
    risk = 0.8

    def run(self, unit: Analysis) -> Iterator[Finding]:
        same, changed, _, missing, added = match_numbers(unit)
        if not (same or changed or missing or added):
            return
        source, target = unit.sides
        resigned = [couple for couple in same if couple[0].negative != couple[1].negative and _loses_sign(couple, unit)]
        couples = changed + resigned
        in_source = [*(one for one, _ in couples), *missing]
        in_target = [*(other for _, other in couples), *added]
        if in_source or in_target:
            edits = [edit for couple in changed if (edit := _rewriting(*couple, unit))]
            mendable = len(edits) == len(couples) and not missing and not added
            is_doubtful = (
                len(in_source) + len(in_target) <= MOST_WEIGHED
                and all(may_be_adapted(couple, unit) for couple in couples)
                and all(may_be_reworded(number, unit) for number in missing)
                and all(may_be_explanation(number, unit) for number in added)
            )
            yield self.finding(
                difference(_shown(in_source), _shown(in_target)),
                [
                    side.span(n.start, n.end)
                    for side, numbers in ((source, in_source), (target, in_target))
                    for n in numbers
                ],
                Fix(tuple(edits)) if mendable else None,
                severity=Severity.NOTE if is_doubtful else None,
            )


def _shown(numbers: Iterable[Number]) -> list[str]:
    return ["-" * number.negative + number.text for number in numbers]


def _loses_sign(couple: Couple, unit: Analysis) -> bool:
    signed, unsigned, side = (*couple, unit.target) if couple[0].negative else (couple[1], couple[0], unit.source)
    if signed.start == 1 and all(each.dimension == "duration" for each in signed.units):
        return False  # A dash that opens a list item.
    return not _has_dash(unsigned, side) and not Wording(side.prose, side.language).says_below_zero


def _has_dash(number: Number, side: Side) -> bool:
    return bool(
        _DASH.search(side.text, max(0, number.start - 3), number.start) or side.text.startswith("-", number.end)
    )


def _rewriting(right: Number, wrong: Number, unit: Analysis) -> Edit | None:
    """None where the wrong number is not a plain figure, or counts something else."""
    target = unit.target
    in_other_units = right.any_units and wrong.any_units and set(right.any_units).isdisjoint(wrong.any_units)
    if (
        not (wrong.figure and wrong.scale)
        or wrong.form is Form.ERA_YEAR
        or in_other_units
        or right.negative != wrong.negative
    ):
        return None
    if not (right.values and wrong.values):
        return target.edit(wrong.start, wrong.end, right.text) if right.figure == right.text else None
    value, end = right.values[0], wrong.start + len(wrong.figure)
    if wrong.scale > 1 or right.scale != 1:
        value = (value / wrong.scale).normalize()
    elif right.is_hour or wrong.is_hour:
        value = _on_clock_of(wrong, right, target)
    used = separators_in(wrong.figure, (wrong.values[0] / wrong.scale) if wrong.scale > 1 else wrong.values[0])
    usual = separators_of(target.language) or Separators(".", ",")
    is_grouped = right.scale != 1 or separators_in(right.figure, right.values[0]).group
    separators = Separators(used.decimal or usual.decimal, used.group or (usual.group if is_grouped else ""))
    # Leading zeros belong to a code if the source has them, and to a date or a time if the target has.
    padded = [number.figure for number in (right, wrong) if number.figure.isdecimal() and not int(number.figure[0])]
    width = len(padded[0]) if padded else 2 * (wrong.form is Form.MINUTES)
    return target.edit(wrong.start, end, write(value, separators, wrong.figure[0], width))


def _on_clock_of(wrong: Number, right: Number, target: Side) -> Decimal:
    hour = right.values[0]
    if hour > 12 and HALF_OF_DAY.match(target.text, wrong.end):
        return hour - 12
    return hour + 12 if hour < 12 < wrong.values[0] and right.form is not Form.MORNING_HOUR else hour
