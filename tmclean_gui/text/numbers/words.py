"""Number words, from CLDR's spelling rules."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from tmclean_gui.text.language import Language
from tmclean_gui.text.numbers.vocabulary import WORD
from tmclean_gui.text.patterns import lazy_pattern

if TYPE_CHECKING:
    from unicode_rbnf import RbnfEngine

HALF = 0.5
# Words that imply a number without being a numeral. Each also stands for the words that begin with it.
_IMPLYING = {
    "ar": "0.5 نصف النصف ونصف; 50 نصف النصف; 2000 ألفي الفي; 2000000 مليوني مليونا",
    "cs": "0.5 půl polovin; 2 oba obě obou dvoj; 100 sta stolet stých sté",
    "da": "0.5 halv; 2 begge dobbel; 100 hundred århundred",
    "de": "0.5 halb hälfte anderthalb eineinhalb; 2 beide doppel paar; 3 drittel; "
    "12 dutzend mittag mitternacht; 15 viertel",
    "en": "0.5 half halves; 2 both twice doubl couple pair dual twin binary; 3 thrice tripl trio quarter; 4 quad "
    "quart; 6 half; 10 decade teen digit; 12 dozen noon midday midnight; 14 fortnight; 15 quarter fortnight; 16 "
    "hexadecimal; 20 decades; 24 clock midnight; 25 quarter; 30 half decades; 40 decades; 45 quarter; 50 half"
    " decades; 100 centur centen; 1000 millenni",
    "es": "0.5 medi mitad; 3 tercio; 2 ambos ambas doble; 10 década decen; 12 docena mediodía medianoche; 100 siglo",
    "fr": "0.5 demi moitié; 3 tiers; 4 quart; 10 décennie dizaine; 12 midi minuit; 15 quart; 100 siècle",
    "it": "0.5 mezz metà; 2 entramb doppi; 10 decenni decin; 12 dozzina mezzogiorno mezzanotte; 100 secol",
    "ja": "0.5 半; 11 イレブン; 12 正午 ダース",
    "ko": "0.5 반; 2 이틀; 3 사흘; 4 나흘; 15 보름",
    "nb": "0.5 halv; 2 begge dobbel; 100 hundre århundre; 1000 tusen",
    "nl": "0.5 half halve helft anderhalf anderhalve; 2 beide dubbel; 12 dozijn middernacht; 15 kwart",
    "pl": "0.5 pół połow; 2 oba obie obu drug; 3 trzec; 4 czwart; 5 piąt; 6 szóst; 7 siódm; 8 ósm; 100 setn",
    "pt": "0.5 meia meio metade; 2 ambos ambas dobro; 10 década dezena; 12 dúzia meio meia; 100 século",
    "ru": "0.5 пол; 2 оба обе дво вдвое дважды; "
    "3 трое трои втрое трижды; 4 четверо; 12 полдень полноч; 24 сут круглосут",
    "sv": "0.5 halv hälft; 2 båda bägge dubb; 100 hundra århundrad sekel; 1000 tusen",
    "zh": "0.5 半; 12 中午 午夜",
}
DOZEN = ("dozen", "dutzend", "douzaine", "docena", "dozzin", "dúzia", "dozijn", "дюжин", "ダース")
WITH_DUAL = frozenset({"ar", "he", "mt", "sl"})
"""Languages that can say “two” by the ending of a noun."""
_BELOW_ZERO = (
    "minus negativ below under sub unter moins sous bajo sotto abaixo ниже мороз отрицат "
    "零下 负 負 マイナス 氷点下 영하"
)
_ROMAN = "II III IV V VI VII VIII IX X XI XII XIII XIV XV XVI XVII XVIII XIX XX XXI"
_COMMON = (*range(101), *range(200, 1000, 100))


@cache
def _engine(language: Language) -> "RbnfEngine | None":
    from unicode_rbnf import RbnfEngine

    primary = {"nb": "no", "tl": "fil"}.get(language.primary, language.primary)
    for name in (f"{primary}_{language.script}", primary):
        with suppress(ValueError):
            return RbnfEngine.for_language(name)
    return None


def has_number_words(language: Language) -> bool:
    return _engine(language) is not None


@lru_cache(maxsize=8192)
def spellings(value: int, language: Language) -> frozenset[tuple[str, ...]]:
    """The words of each cardinal and ordinal form, in every gender and case."""
    return frozenset(words for text in _spelled(value, language) if (words := tuple(WORD.findall(fold(text)))))


def _spelled(value: int, language: Language) -> Iterator[str]:
    from unicode_rbnf.engine import RbnfError

    if (engine := _engine(language)) is None:
        return
    for name, rules in engine.rulesets.items():
        if name.startswith("spellout") and not rules.is_private:
            # Some rule sets cover only some numbers, and a few refer to themselves without end.
            with suppress(RbnfError, RecursionError):
                text = engine.format_number(value, ruleset_names=[name]).text
                if not any(map(str.isdecimal, text)):
                    yield text


@cache
def number_words(language: Language) -> dict[str, int]:
    """The numbers that are one word, up to a hundred and then by hundreds."""
    return {words[0]: value for value in reversed(_COMMON) for words in spellings(value, language) if len(words) == 1}


def counting_words(words: list[str], language: Language) -> set[int]:
    """The values above one of the plainest number words and Roman numerals. It is quick, and misses inflections."""
    known = _as_typed(language)
    return set() if known.keys().isdisjoint(words) else {known[word] for word in words if word in known}


@cache
def _as_typed(language: Language) -> dict[str, int]:
    words = {word: value for word, value in number_words(language).items() if value > 1}
    words |= {word.capitalize(): value for word, value in words.items()}
    words |= {numeral: value for value, numeral in enumerate(_ROMAN.split(), start=2) if len(numeral) > 1}
    return {word + mark: value for word, value in words.items() for mark in ("", ".", ",")}


@cache
def implying(language: Language) -> dict[float, list[str]]:
    rows = map(str.split, _IMPLYING.get(language.primary, "").split(";"))
    return {float(row[0]): row[1:] for row in rows if row}


@cache
def below_zero(language: Language) -> tuple[str, ...]:
    of_one = {word for words in spellings(1, language) for word in words}
    return (*_BELOW_ZERO.split(), *{word for words in spellings(-1, language) for word in words} - of_one)


_VARIANT_LETTERS = str.maketrans("ёأإآ’șț", "еااا'şţ", "\u00ad\u0307\u093c" + "".join(map(chr, range(0x64B, 0x653))))
_VARIANT_LETTER = lazy_pattern(f"[{''.join(map(chr, _VARIANT_LETTERS))}]")


def fold(text: str) -> str:
    """Lower case, without the marks that writers may leave out."""
    lower = text.lower()
    return lower.translate(_VARIANT_LETTERS) if _VARIANT_LETTER.search(lower) else lower
