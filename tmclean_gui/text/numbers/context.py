"""Reads what stands around a figure: its sign, its scale, its unit, and whether it tells a time or a year."""

from decimal import Decimal

from tmclean_gui.text.language import Language
from tmclean_gui.text.numbers.calendar import CLOCK_AFTER, CLOCK_BEFORE, ERAS, MORNING, YEAR_OFFSETS
from tmclean_gui.text.numbers.notation import FIGURE, values_of
from tmclean_gui.text.numbers.number import Form, Number
from tmclean_gui.text.numbers.numerals import total
from tmclean_gui.text.numbers.scales import scales_of
from tmclean_gui.text.numbers.units import CURRENCY_SIGNS, units_of
from tmclean_gui.text.numbers.vocabulary import LETTER, WORD, is_unspaced
from tmclean_gui.text.patterns import lazy_pattern

_NEXT_WORD = lazy_pattern(rf"[\s\u200e\u200f\ufffc-]{{0,2}}([%％٪‰℃℉{CURRENCY_SIGNS}]|[°º]\s?[CСF]\b|°|{LETTER}+)")
_SCALE_WORD = lazy_pattern(rf"(?:[\s-]|\sde\s|\+\s|\s?[多余餘여]\s?)?({LETTER}+)")
_UNIT_BEFORE = lazy_pattern(rf"([%{CURRENCY_SIGNS}A-Z](?<![\d.,].)(?<!\d\s.)(?:(?<![A-Z])|(?<!\w.)[A-Z]{{2}}))\s?$")
_DASHES = set("-−–")
_MINUS = lazy_pattern(rf"(?:[^\d\s%°)]\s|[(=（:：]|[\u3040-\u9fff]|^)[-−–][{CURRENCY_SIGNS}]?$")
_MINUTES = lazy_pattern(r"[0-5]\d(?!\d)")
_ERA_NAME = lazy_pattern(r"[\u4e00-\u9fff]{2}[)）]?$")
_LUNAR_NOTE = lazy_pattern(r"(?:月\d\d?)?[月日]\s?[(（]旧暦")
_VULGAR_FRACTION = {"½": Decimal("0.5"), "¼": Decimal("0.25"), "¾": Decimal("0.75")}
# Japanese and Chinese count shares in tenths, and a Chinese discount names what is left to pay.
_TENTHS = {"割": 0, "成": 0, "折": 100}
# French miles.
_NOT_SCALES = {"milles"}
_LONGEST_ERA = 64
_LEADING_WORDS = {"de", "d", "di", "us", "square", "sq", "cubic", "кв", "квадратных"}


def is_clock(number: Number, text: str) -> bool:
    return bool(
        CLOCK_AFTER.match(text, number.end) or CLOCK_BEFORE.search(text, max(0, number.start - 10), number.start)
    )


def hour_form(text: str, end: int) -> Form:
    return Form.MORNING_HOUR if MORNING.match(text, end) else Form.HOUR


def read_context(number: Number, text: str, language: Language, previous: Number | None) -> None:
    start, end, value = number.start, number.end, number.values[0]
    before, after = text[max(0, start - 6) : start], text[end : end + 1]
    if not _DASHES.isdisjoint(before[-2:]):
        number.negative = _MINUS.search(before) is not None and not (previous and start - previous.end < 6)
    if len(number.figure) <= 2:
        if (
            previous
            and previous.is_hour
            and start - previous.end <= 3
            and (text[previous.end : start].strip() in tuple(":：h時时点點시"))
        ):
            number.form = Form.MINUTES
            return
        if value <= 24 and after in (":", "：") and _MINUTES.match(text, end + 1):
            number.form = hour_form(text, end + 3)
            return
        if value <= 24 and is_clock(number, text):
            number.form = hour_form(text, end)
    if after in _VULGAR_FRACTION:
        number.values = (value + _VULGAR_FRACTION[after], value)
        number.end, number.text, number.scale = end + 1, number.text + after, 0
    elif after in _TENTHS:
        number.values += (abs(_TENTHS[after] - value * 10), abs(_TENTHS[after] - value))
    elif after == "年" and before[-2:] in ERAS:
        number.values, number.form = (value + ERAS[before[-2:]], value), Form.ERA_YEAR
    elif (after == "年" and value <= _LONGEST_ERA and language.primary == "ja" and _ERA_NAME.search(before)) or (
        after in ("月", "日") and _is_lunar(number, text, previous)
    ):
        number.form = Form.OLD_DATE
    elif language.primary in YEAR_OFFSETS and len(number.figure) == 4:
        number.values += (value - YEAR_OFFSETS[language.primary],)
    _read_scale(number, text, language)
    _read_unit(number, text, language)


def _is_lunar(number: Number, text: str, previous: Number | None) -> bool:
    if previous and previous.form is Form.OLD_DATE and number.start - previous.end == 1:
        return True
    return text.endswith("旧暦", 0, number.start) or _LUNAR_NOTE.match(text, number.end) is not None


def _read_scale(number: Number, text: str, language: Language) -> None:
    """Takes in all of "2.5 million", "3 mil millones" or "1億2000万"."""
    rest: list[Decimal | int] = []
    at, doubtful = number.end, False
    while len(rest) < 12 and (word := _SCALE_WORD.match(text, at)) and (scale := scales_of(language).find(word[1])):
        unit = units_of(language).find(word[1])
        is_unit = unit and unit.length > 1 and (unit.length > scale.length or (unit.exact and not scale.exact))
        if is_unit or word[1] in _NOT_SCALES:
            break
        # 5m may be metres, and Korean 3조 "article 3".
        doubtful = not rest and (unit is not None or (scale.length == 1 and not "一" <= word[1][0] <= "鿿"))
        rest.append(scale.meaning)
        at = word.start(1) + scale.length
        gap = text[at : at + 1] == " "
        more = FIGURE.match(text, at + gap)
        amounts = values_of(more[0], language) if more else ()
        if more and amounts and amounts[0] < scale.meaning and (not gap or is_unspaced(word[1])):
            rest.append(amounts[0])
            at, doubtful = more.end(), False
    if rest:
        scaled = tuple(total([value, *rest]) for value in number.values)
        number.values = scaled + number.values if doubtful else scaled
        number.scale = int(total(rest)) if all(isinstance(part, int) for part in rest) else 0
        number.end, number.text = at, text[number.start : at]


def _read_unit(number: Number, text: str, language: Language) -> None:
    before = text[max(0, number.start - 6) : number.start]
    find = units_of(language).find
    if (
        (sign := _UNIT_BEFORE.search(before))
        and (entry := find(sign[1]))
        and entry.meaning[0].dimension in ("money", "share")
    ):
        offset = number.start - len(before)
        number.units, number.unit_span = entry.meaning, (offset + sign.start(1), offset + sign.end(1))
        return
    scale_is_unit = number.text[len(number.figure) :].strip() == "m"
    word = _NEXT_WORD.match(text, number.start + len(number.figure) if scale_is_unit else number.end)
    if word is None:
        return
    entry = find(word[1].replace(" ", ""))
    # The telling word may come second: "degrees Celsius", "de dollars", "square miles".
    if (
        (entry is None or len(entry.meaning) > 1)
        and (second := WORD.match(text, word.end() + 1))
        and len(second[0]) > 3
    ):
        leads = entry is not None or word[1].lower() in _LEADING_WORDS
        if leads and (named := find(second[0])) and (entry is None or set(named.meaning) < set(entry.meaning)):
            number.units, number.unit_span = named.meaning, (word.start(1), second.end())
            return
    if entry:
        number.units, number.unit_span = entry.meaning, (word.start(1), word.start(1) + entry.length)
