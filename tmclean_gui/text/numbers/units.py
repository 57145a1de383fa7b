"""Units of measure and currencies: their names in each language, and how they convert."""

from collections.abc import Iterator
from decimal import Decimal
from functools import cache
from itertools import product
from typing import NamedTuple

from babel.numbers import get_currency_name
from babel.units import format_unit

from tmclean_gui.text.language import Language
from tmclean_gui.text.numbers.notation import locale_of
from tmclean_gui.text.numbers.vocabulary import WORD, Vocabulary, is_unspaced


class Unit(NamedTuple):
    name: str
    dimension: str
    size: float
    """In the dimension's base unit. 0 for a currency, which has no fixed rate."""
    zero: float = 0.0


Units = tuple[Unit, ...]
"""What one word may stand for: a pound is a weight or money."""

# CLDR's name, the size, and the symbols and English spellings that turn up in any language.
_TABLE = {
    "length": "nanometer 1e-9 nm; micrometer 1e-6 µm μm; millimeter .001 mm millimetre; centimeter .01 cm centimetre;"
    "meter 1 m metre; kilometer 1000 km Km KM kph kmh kilometre; inch .0254; foot .3048 ft; yard .9144 yd;"
    "mile 1609.344 mph milles; mile-scandinavian 1e4",
    "area": "hectare 1e4 ha; acre 4046.856",
    "volume": "milliliter 1e-6 ml mL millilitre; centiliter 1e-5 cl cL; deciliter 1e-4 dl dL; liter .001 l L litre;"
    "gallon .003785412 gal; pint .000473176",
    "mass": "microgram 1e-9 µg μg mcg ug; milligram 1e-6 mg; gram .001 g; kilogram 1 kg Kg KG kilo; tonne 1000 tons;"
    "ounce .02834952 oz; pound .45359237 lb lbs; stone 6.350293",
    "duration": "millisecond .001 ms; second 1 sec; minute 60 min; hour 3600 h; day 86400; week 604800;"
    "month 2629800; year 31557600",
    "digital": "kilobyte 1e3 kB KB kb Kb KiB; megabyte 1e6 MB Mb MiB; gigabyte 1e9 GB Gb GiB; terabyte 1e12 TB TiB",
    "frequency": "hertz 1 Hz; kilohertz 1e3 kHz; megahertz 1e6 MHz; gigahertz 1e9 GHz",
    "power": "milliwatt .001 mW; watt 1 W; kilowatt 1e3 kW; megawatt 1e6 MW; gigawatt 1e9 GW; horsepower 740 hp PS",
    "energy": "kilojoule 1e3 kJ; kilocalorie 4184 kcal; kilowatt-hour 3.6e6 kWh",
    "pressure": "hectopascal 100 hPa mbar; kilopascal 1e3 kPa; megapascal 1e6 MPa; bar 1e5 bar;"
    "pound-force-per-square-inch 6894.757 psi",
    "electric": "volt 1 V; ampere 0; milliampere 0 mA",
}
PERCENT = Unit("percent", "share", 0.01)
_CELSIUS = Unit("celsius", "temperature", 1)
_FAHRENHEIT = Unit("fahrenheit", "temperature", 5 / 9, 32)
_DEGREES = (_CELSIUS, _FAHRENHEIT)
_SIGNS: dict[str, Units] = {
    **dict.fromkeys("%％٪", (PERCENT,)),
    "‰": (Unit("permille", "share", 0.001),),
    **dict.fromkeys(("°C", "°С", "ºC", "℃"), (_CELSIUS,)),
    **dict.fromkeys(("°F", "ºF", "℉"), (_FAHRENHEIT,)),
    **dict.fromkeys(("°", "C", "F"), _DEGREES),
}
# Dollars of all countries count as one, and so do yen and yuan, since they share a sign.
_CURRENCIES = {
    "USD": "$ ＄ USD CAD AUD NZD HKD SGD MXN BRL dollar ドル 달러 美元 美金",
    "EUR": "€ EUR euro",
    "GBP": "£ ￡ GBP pound ポンド 파운드 英镑 英鎊",
    "JPY": "¥ ￥ JPY CNY RMB yen yuan 円 日元 엔",
    "CHF": "CHF franc",
    "RUB": "₽ RUB руб rouble",
    "INR": "₹ INR",
}
CURRENCY_SIGNS = "$＄€£￡¥￥₽₹"
_CENTIMETER = Unit("centimeter", "length", 0.01)
SUBDIVISIONS = {"foot": Unit("inch", "length", 0.0254), "meter": _CENTIMETER}
"""The unit of a bare figure that follows these."""
_CONVERTED_TO = {
    "inch": (_CENTIMETER, Unit("millimeter", "length", 0.001)),
    **dict.fromkeys(("foot", "yard"), (Unit("meter", "length", 1),)),
    "mile": (Unit("kilometer", "length", 1000),),
    "pound": (Unit("kilogram", "mass", 1),),
    "fahrenheit": (_CELSIUS,),
    "celsius": (_FAHRENHEIT,),
}
_SAMPLE_COUNTS = (1, 2, 5, 11, 100, Decimal("1.5"))
_POWERS = {"length": 1, "area": 2, "volume": 3}


@cache
def units_of(language: Language) -> Vocabulary[Units]:
    names: dict[str, Units] = {}
    symbols = dict(_SIGNS)
    for form, unit, is_symbol in _forms(language):
        table, form = (symbols, form) if is_symbol and not is_unspaced(form) else (names, form.lower())
        if unit not in table.get(form, ()):
            table[form] = (*table.get(form, ()), unit)
    # In some languages a symbol is also the name of another unit.
    symbols = {symbol: tuple(dict.fromkeys((*units, *names.get(symbol, ())))) for symbol, units in symbols.items()}
    return Vocabulary(names.items(), symbols.items())


def _forms(language: Language) -> Iterator[tuple[str, Unit, bool]]:
    for dimension, rows in _TABLE.items():
        for name, size, *spellings in map(str.split, rows.split(";")):
            unit = Unit(name, dimension, float(size))
            yield from ((spelling, unit, len(spelling) <= 4 and spelling != "kilo") for spelling in spellings)
            yield from _local_forms(f"{dimension}-{name}", unit, language)
    # CLDR has the money's name in fewer cases than the weight's.
    yield from _local_forms("mass-pound", Unit("GBP", "money", 0), language)
    for unit in (PERCENT, *_DEGREES):
        yield from _local_forms(f"{'concentr' if unit is PERCENT else unit.dimension}-{unit.name}", unit, language)
    locale = locale_of(language)
    for code, forms in _CURRENCIES.items():
        unit = Unit(code, "money", 0)
        yield from ((form, unit, not form.islower()) for form in forms.split())
        for count in _SAMPLE_COUNTS if locale else ():
            # Besides the currency, its name holds the country: "US dollars", "livres sterling".
            words = WORD.findall(get_currency_name(code, count, locale))
            yield from ((word, unit, False) for word in words if len(words) == 1 or _names_money(word, code, language))


def _names_money(word: str, code: str, language: Language) -> bool:
    """The currency's own word is the one that a namesake in another country shares."""
    namesake = {"USD": "CAD", "GBP": "EGP", "CHF": "DJF", "RUB": "BYN", "INR": "PKR"}.get(code)
    return namesake is not None and word[:4] in get_currency_name(namesake, locale=locale_of(language))


def _local_forms(cldr_name: str, unit: Unit, language: Language) -> Iterator[tuple[str, Unit, bool]]:
    if (locale := locale_of(language)) is None:
        return
    for count in _SAMPLE_COUNTS:
        for is_symbol in (False, True):
            text = format_unit(count, cldr_name, "short" if is_symbol else "long", locale=locale)
            words = WORD.findall(text)
            if unit in _DEGREES and not is_symbol and len(words) > 1:
                # "degrees" belongs to both scales; "Celsius" settles it.
                yield from ((word, unit, False) for word in words if len(word) > 2)
            elif len(words) == 1 and "°" not in text and not (is_symbol and _is_like_a_word(words[0])):
                yield words[0], unit, is_symbol


def _is_like_a_word(symbol: str) -> bool:
    """English "in", Swahili "ya". The international symbols are known anyway."""
    return len(symbol) <= 2 and symbol.isascii() and symbol.islower() and symbol != "ko"


def converts(value: Decimal, units: Units, other_value: Decimal, other_units: Units) -> bool:
    """True where the second quantity is the first in another unit, to the digits that it shows."""
    for unit, other in product(units, other_units):
        if unit != other and unit.size and other.size:
            for size, other_size in _comparable_sizes(unit, other):
                # A temperature may be a reading or a difference.
                results = (
                    (float(value) - unit.zero) * size / other_size + other.zero,
                    float(value) * size / other_size,
                )
                leeway = _leeway(other_value, other)
                if unit.dimension == other.dimension and size != unit.size:
                    # Lengths that are only supposed to be areas or volumes must agree closely.
                    leeway = min(leeway, abs(float(other_value)) * 0.1)
                if any(abs(result - float(other_value)) <= leeway for result in results):
                    return True
    return False


def is_roughly_celsius(fahrenheit: Decimal, value: Decimal) -> bool:
    """For weather, which is rounded freely. "The 80s" reach up to 89."""
    exact = (float(fahrenheit) - _FAHRENHEIT.zero) * _FAHRENHEIT.size
    return 0 < fahrenheit <= 120 and -2 <= float(value) - exact <= 6


def is_roughly_celsius_difference(fahrenheit: Decimal, value: Decimal) -> bool:
    return 0 < fahrenheit <= 40 and abs(float(value) - float(fahrenheit) * _FAHRENHEIT.size) <= 2


def likely_conversions(units: Units) -> Units:
    """What a translator would turn these into, for a figure whose own unit is not recognized."""
    return tuple(unit for each in units for unit in _CONVERTED_TO.get(each.name, ()))


def _leeway(value: Decimal, unit: Unit) -> float:
    exponent = int(value.as_tuple().exponent)
    if unit in _DEGREES:
        # Oven temperatures are rounded to tens.
        return 10.0**exponent if abs(value) < 100 else 10
    last_place = 10.0 ** (exponent if exponent < 0 else int(value.normalize().as_tuple().exponent))
    if last_place == 1 and value % 5 == 0:
        last_place = 2.5
    # A round figure may be rounded coarsely, but 10 miles is still not 20 km.
    size = abs(float(value))
    return max(size * 0.01, min(last_place, max(size * 0.12, 0.55 * min(last_place, 1))))


def _comparable_sizes(unit: Unit, other: Unit) -> Iterator[tuple[float, float]]:
    if unit.dimension == other.dimension:
        yield unit.size, other.size
    if unit.name in ("mile", "kilometer") and other.name == "meter":
        yield unit.size / 3600, other.size  # Per hour, and per second.
    if unit.dimension in _POWERS and other.dimension in _POWERS:
        # "Square" and "cubic" stand apart from the unit's word, so a length may be an area or a volume.
        for power in (2, 3):
            if all(each.dimension == "length" or _POWERS[each.dimension] == power for each in (unit, other)):
                yield unit.size ** (power / _POWERS[unit.dimension]), other.size ** (power / _POWERS[other.dimension])
