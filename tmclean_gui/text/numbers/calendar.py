"""Names of months and days, eras and the words that mark a time of day."""

import re
from collections.abc import Iterator
from functools import cache

from babel import Locale

from tmclean_gui.text.language import Language
from tmclean_gui.text.numbers.notation import locale_of
from tmclean_gui.text.numbers.vocabulary import WORD, Vocabulary
from tmclean_gui.text.patterns import lazy_pattern

# The year before each era's first.
ERAS = {"令和": 2018, "平成": 1988, "昭和": 1925, "大正": 1911, "明治": 1867, "民國": 1911, "民国": 1911}
YEAR_OFFSETS = {"th": 543, "lo": 543, "km": 543}
"""Languages that count years from the Buddha."""
OWN_CALENDAR = {"fa", "ps", "am", "ti", "ne"}
"""Languages whose translators may convert a date, so that day, month and year all change."""
HOURS_FROM_DAWN = {"sw", "am", "ti"}
"""Languages in which seven in the morning is one o'clock."""
MONTH_SIGNS = ("月", "월")
"""These make the name of a month out of the figure before them."""
# Countries whose month names are in use well beyond them.
_OTHER_MONTHS = {"ar": ("ar_SY", "ar_MA", "ar_DZ"), "de": ("de_AT",), "sr": ("sr_Latn",), "fa": ("fa_AF",)}

HALF_OF_DAY = lazy_pattern(r"(?:[:.]\d\d)?\s?[ap]\.?\s?m\b", re.IGNORECASE)
MORNING = lazy_pattern(r"\s?a\.?\s?m\b", re.IGNORECASE)
CLOCK_AFTER = lazy_pattern(
    r"\s?(?:[ap]\.?\s?m\b|h(?![^\W\d])|uhr|uur|heure|hora|ore\b|o.clock|час|ч\b|[時时点點시](?![間间간]))",
    re.IGNORECASE,
)
CLOCK_BEFORE = lazy_pattern(
    r"\b(?:kl|klo|kello|klokk?[ae]n|ore|alle|las|às|godz|godzin.|saat?|ora|pukul)\.?\s$", re.IGNORECASE
)
TIME_ZONE = lazy_pattern(r"\b(?:[ECMP][SD]?T|GMT|UTC|BST|CES?T|MES?Z|[JKI]ST|AE[SD]T|Eastern|Pacific)\b")
# Japan changed its calendar in 1873, and a translation converts the dates before that.
_BEFORE_THE_REFORM = lazy_pattern(r"旧暦|(?<!\d)(?:[5-9]\d\d|1[0-7]\d\d|18[0-6]\d|187[0-2])年")


def has_lunar_dates(text: str, language: Language) -> bool:
    return language.primary == "ja" and bool(_BEFORE_THE_REFORM.search(text))


@cache
def weekdays_of(language: Language) -> tuple[str, ...]:
    locale = locale_of(language)
    return tuple(locale.days["format"]["wide"].values()) if locale else ()


@cache
def months_of(language: Language) -> Vocabulary[int]:
    locale = locale_of(language)
    locales = [locale, *map(Locale.parse, _OTHER_MONTHS.get(language.primary, ()))] if locale else []
    names = [named for each in locales for named in _month_names(each, "wide")]
    short = [named for each in locales for named in _month_names(each, "abbreviated")]
    # Russian май and Polish maj are too short to have a stem, but CLDR has their other form.
    return Vocabulary(names, [*short, *((name.capitalize(), month) for name, month in short), ("Sept", 9)])


def _month_names(locale: Locale, width: str) -> Iterator[tuple[str, int]]:
    for context in ("format", "stand-alone"):
        words = {month: WORD.findall(name) for month, name in locale.months[context][width].items()}
        everywhere = [word for each in words.values() for word in each]
        # Not the "de" of "de gener", nor the 月 of 1月.
        yield from ((word, month) for month, each in words.items() for word in each if everywhere.count(word) == 1)
