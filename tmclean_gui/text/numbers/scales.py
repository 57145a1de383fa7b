"""Words that multiply a number: thousand, Mio., 万, lakh."""

from collections.abc import Iterator
from functools import cache

from tmclean_gui.text.language import Language
from tmclean_gui.text.numbers.notation import locale_of
from tmclean_gui.text.numbers.vocabulary import WORD, Vocabulary

_HAN = {"十": 1, "百": 2, "千": 3, "万": 4, "萬": 4, "億": 8, "亿": 8, "兆": 12}
HAN_SCALES = {sign: 10**power for sign, power in _HAN.items()}
# Powers of ten that CLDR's compact formats leave out.
_MORE = {
    "ar": {"ألفا": 3, "الف": 3, "آلاف": 3, "ملايين": 6, "بليون": 9, "تريليون": 12},
    "de": {"tsd": 3, "mill": 6, "mia": 9},
    "el": {"εκατ": 6, "δισ": 9},
    "en": {"hundred": 2, "lakh": 5, "crore": 7, "mn": 6, "mln": 6, "bn": 9, "bln": 9, "tn": 12, "trn": 12},
    "es": {"millardo": 9},
    "fi": {"tuhannen": 3},
    "fr": {"millier": 3, "mds": 9, "mio": 6, "mrd": 9},
    "gl": {"mil": 3},
    "hi": {"मिलियन": 6, "बिलियन": 9, "ट्रिलियन": 12},
    "hu": {"ezres": 3},
    "it": {"mila": 3},
    "ja": _HAN,
    "ko": {"십": 1, "백": 2},
    "th": {"ร้อย": 2},
    "vi": {"ngàn": 3, "tỉ": 9, "vạn": 4},
    "yue": _HAN,
    "zh": _HAN,
}
_BORROWED = {"million": 10**6, "billion": 10**9}
_LETTERS = {"k": 10**3, "K": 10**3, "m": 10**6, "M": 10**6, "b": 10**9, "B": 10**9, "bn": 10**9}


@cache
def scales_of(language: Language) -> Vocabulary[int]:
    return Vocabulary([*scale_names(language).items(), *_BORROWED.items()], _LETTERS.items())


@cache
def scale_names(language: Language) -> dict[str, int]:
    more = {name: 10**power for name, power in _MORE.get(language.primary, {}).items()}
    # The smaller meaning counts: Spanish has "mil" in "mil millones" too, and Chinese 万 in 万亿.
    return dict(sorted(_compact_names(language), key=lambda named: -named[1])) | more


def _compact_names(language: Language) -> Iterator[tuple[str, int]]:
    locale = locale_of(language)
    for width in locale.compact_decimal_formats.values() if locale else ():
        for patterns in width.values():
            for magnitude, number_pattern in patterns.items():
                pattern = number_pattern.pattern.partition(";")[0]
                words = WORD.findall(pattern)
                if len(words) == 1 and "0" in pattern and not _is_symbol(words[0]):
                    yield words[0].lower(), int(magnitude) // 10 ** (pattern.count("0") - 1)


def _is_symbol(word: str) -> bool:
    """K or kM, which would pass for a unit in lower case."""
    return word.isascii() and (len(word) == 1 or word[-1].isupper())
