"""Roman and Han numerals, and the arithmetic of numbers said in parts."""

from collections.abc import Iterable, Iterator
from decimal import Decimal

from tmclean_gui.text.numbers.scales import HAN_SCALES
from tmclean_gui.text.patterns import lazy_pattern

_ROMAN_DIGITS = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
# Russian typists use the Cyrillic letters that look the same.
_LOOK_ALIKES = str.maketrans("ХІ", "XI")
_ROMAN_CANDIDATE = lazy_pattern(r"[IVXLCDMХІ](?<![A-Za-zÀ-ӿ].)[IVXLCDMХІ]{0,14}+(?=(?:e|er|re|ème|th)?(?![A-Za-zÀ-ӿ]))")
_ROMAN = lazy_pattern(r"M{0,3}(?:C[MD]|D?C{0,3})(?:X[CL]|L?X{0,3})(?:I[XV]|V?I{0,3})")
_HAN_DIGITS = dict(zip("〇一二三四五六七八九零两兩壱弐参", (*range(10), 0, 2, 2, 1, 2, 3), strict=True))
_HAN = lazy_pattern(f"[{''.join((*_HAN_DIGITS, *HAN_SCALES))}]{{1,24}}")


def roman_numerals(text: str) -> Iterator[tuple[int, int, int]]:
    """Start, end and value."""
    for match in _ROMAN_CANDIDATE.finditer(text):
        numeral = match[0].translate(_LOOK_ALIKES)
        # Alone, most of the letters are words or initials.
        if _ROMAN.fullmatch(numeral) and (len(numeral) > 1 or numeral in "VX"):
            digits = [_ROMAN_DIGITS[letter] for letter in numeral]
            signed = (-digit if digit < after else digit for digit, after in zip(digits, [*digits[1:], 0], strict=True))
            yield *match.span(), sum(signed)


def han_numerals(text: str) -> Iterator[tuple[int, int, int]]:
    """Start, end and value. Digits in a row are read both as one number and singly: 二〇二四, but 二三日."""
    for match in _HAN.finditer(text):
        run = match[0]
        if all(sign in _HAN_DIGITS for sign in run):
            yield *match.span(), int("".join(str(_HAN_DIGITS[sign]) for sign in run))
            if len(run) == 2:
                yield from ((*match.span(), _HAN_DIGITS[sign]) for sign in run)
        else:
            parts = (Decimal(_HAN_DIGITS[sign]) if sign in _HAN_DIGITS else HAN_SCALES[sign] for sign in run)
            yield *match.span(), int(total(parts))


def total(parts: Iterable[Decimal | int]) -> Decimal:
    """Decimals are amounts and ints are scales. A scale multiplies all that is smaller before it: 3千5百万."""
    sums: list[tuple[Decimal, int]] = []
    for part in parts:
        if isinstance(part, Decimal):
            sums.append((part, 0))
            continue
        smaller = []
        while sums and sums[-1][1] <= part:
            smaller.append(sums.pop()[0])
        sums.append((sum(smaller, Decimal(0)) * part if smaller else Decimal(part), part))
    return sum((amount for amount, _ in sums), Decimal(0))
