from collections.abc import Iterator

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import UnitCheck
from tmclean_gui.checks.finding import Finding, Fix, Severity
from tmclean_gui.checks.literals.differences import difference
from tmclean_gui.checks.literals.number_matching import Couple, match_numbers
from tmclean_gui.text.numbers.number import Number
from tmclean_gui.text.numbers.units import Units, units_of

# Years, hours and per cent shade into dates, times and points, so only a swap within the dimension tells.
_LOOSE_DIMENSIONS = {"duration", "share", "temperature"}


class UnitDiffers(UnitCheck):
    """A number with another unit or currency in the target.

    "5 mg" as "5 g" is a thousandfold overdose, and "$20" as "20 €" another price.

    A unit may be written in the target's way (32 MB and 32 Mo, km and км) or in words. It may be converted, if the
    result is right to the digits shown: 10 miles is 16 km, but not 20 km. The fix puts back the source's symbol where
    the value is unchanged. It is never safe.
    """

    id = "unit"
    title = "Unit differs"
    severity = Severity.MAJOR
    risk = 0.85

    def run(self, unit: Analysis) -> Iterator[Finding]:
        matching = match_numbers(unit)
        for couple in matching.same:
            if couple[0].units != couple[1].units and _conflict(couple[0].units, couple[1].units):
                yield self._finding(couple, unit, "", _restoring(*couple, unit))
        for couple in matching.misconverted:
            has_fixed_rate = all(each.size for each in couple[1].units)
            yield self._finding(couple, unit, " They are not the same amount." if has_fixed_rate else "", None)

    def _finding(self, couple: Couple, unit: Analysis, remark: str, fix: Fix | None) -> Finding:
        spans = [side.span(*_extent(number)) for number, side in zip(couple, unit.sides, strict=True)]
        one, other = (side.text[span.start : span.end] for span, side in zip(spans, unit.sides, strict=True))
        return self.finding(difference([one], [other]) + remark, spans, fix)


def _extent(number: Number) -> tuple[int, int]:
    return min(number.start, number.unit_span[0]), max(number.end, number.unit_span[1])


def _conflict(units: Units, others: Units) -> bool:
    if not (units and others and set(units).isdisjoint(others)):
        return False
    dimensions, other_dimensions = ({each.dimension for each in side} for side in (units, others))
    return not dimensions.isdisjoint(other_dimensions) or _LOOSE_DIMENSIONS.isdisjoint(dimensions | other_dimensions)


def _restoring(right: Number, wrong: Number, unit: Analysis) -> Fix | None:
    symbol = unit.source.text[slice(*right.unit_span)]
    known = units_of(unit.target.language).find(symbol)
    if known and known.exact and len(symbol) <= 3 and not set(known.meaning).isdisjoint(right.units):
        return Fix((unit.target.edit(*wrong.unit_span, symbol),))
    return None
