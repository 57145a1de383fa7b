"""The numbers that a text states without digits."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import cached_property
from unicodedata import numeric

from tmclean_gui.text.language import Language
from tmclean_gui.text.numbers.calendar import months_of
from tmclean_gui.text.numbers.number import Form, Number
from tmclean_gui.text.numbers.numerals import han_numerals, roman_numerals
from tmclean_gui.text.numbers.scales import scale_names, scales_of
from tmclean_gui.text.numbers.units import Unit, Units, units_of
from tmclean_gui.text.numbers.vocabulary import WORD, is_unspaced
from tmclean_gui.text.numbers.words import DOZEN, HALF, below_zero, fold, implying, number_words, spellings
from tmclean_gui.text.patterns import lazy_pattern

_FRACTIONS = {"½": HALF, "¼": 0.25, "¾": 0.75}
_RAISED_OR_CIRCLED = lazy_pattern(r"[⁰¹²³⁴-⁹]+|[₀-₉]+|[①-⑳Ⅰ-Ⅻ]")
_AFTER_FIGURE = lazy_pattern(r"\d[\s-]?[^\s\d]+")
_LARGEST_SPELLED = 10**13
# Arabic and Hebrew join "and", "the" and prepositions to the front of a word.
_PREFIXING_SCRIPTS = {"Arab", "Hebr", "Ethi"}


class Wording:
    """Reading is generous, since its purpose is to explain a figure on the other side."""

    def __init__(self, text: str, language: Language) -> None:
        self._text = text
        self._language = language
        self._folded = fold(text)
        self._words = set(WORD.findall(self._folded))

    def states(self, value: Decimal) -> bool:
        if value in self.numerals or self._spells(value):
            return True
        # "a million", "two and a half Mio."
        return any(value == scale or self._spells(value / scale) for scale in self.scales if value * 2 >= scale)

    @property
    def says_below_zero(self) -> bool:
        return any(map(self._has_start, below_zero(self._language)))

    @cached_property
    def scales(self) -> set[int]:
        found = map(scales_of(self._language).find, [word for word in self._words if len(word) > 1])
        glued = (scale for name, scale in scale_names(self._language).items() if self._has_inside(name))
        return {*(entry.meaning for entry in found if entry), *glued}

    def names_other_unit(self, units: Units) -> bool:
        """True where a unit of the same kind has no figure before it: "a mile", "two months"."""
        dimensions = {unit.dimension for unit in units}
        return any(unit.dimension in dimensions for unit in self._bare_units) and not self.names_without_figure(units)

    def names_without_figure(self, units: Units) -> bool:
        return not self._bare_units.isdisjoint(units)

    @cached_property
    def _bare_units(self) -> set[Unit]:
        words = WORD.findall(_AFTER_FIGURE.sub(" ", self._text))
        found = (units_of(self._language).find(word) for word in words if len(word) > 3 and not is_unspaced(word))
        return {unit for entry in found if entry for unit in entry.meaning}

    def plain_numbers(self) -> Iterator[Number]:
        """The words and numerals that surely are numbers, and so can be named as the counterpart of a figure."""
        known = number_words(self._language)
        words = list(WORD.finditer(self._text))
        values = [known.get(fold(word[0])) for word in words]
        for at, (word, value) in enumerate(zip(words, values, strict=True)):
            # One is often an article, and a word near another may be only part of a number: "vingt et un".
            is_alone = sum(map(bool, values[max(0, at - 2) : at + 3])) == 1
            if value and value > 1 and is_alone and not is_unspaced(word[0]):
                if at > 1 and fold(words[at - 2][0]) in scale_names(self._language):
                    continue  # "a hundred and two"
                yield Number(*word.span(), word[0], (Decimal(value),), Form.WORD)
        for start, end, value in (*roman_numerals(self._text), *han_numerals(self._text)):
            if end - start > 1 and value < 40:
                yield Number(start, end, self._text[start:end], (Decimal(value),), Form.WORD)

    @cached_property
    def numerals(self) -> set[float]:
        """The values of month names and of numerals that are not plain digits."""
        months = map(months_of(self._language).find, WORD.findall(self._text))
        return {
            *(value for _, _, value in (*roman_numerals(self._text), *han_numerals(self._text))),
            *(month.meaning for month in months if month),
            *(value for sign, value in _FRACTIONS.items() if sign in self._text),
            *(_value_of_signs(signs[:9]) for signs in _RAISED_OR_CIRCLED.findall(self._text)),
        }

    def _spells(self, value: Decimal) -> bool:
        if any(map(self._has_start, implying(self._language).get(float(value), ()))):
            return True
        whole = int(value)
        if value != whole:
            has_half = any(map(self._has_start, implying(self._language).get(HALF, ())))
            return value - whole == HALF and has_half and (whole < 2 or self._spells(Decimal(whole)))
        if whole > _LARGEST_SPELLED:
            return False
        if whole > 12 and whole % 12 == 0 and any(map(self._has_start, DOZEN)) and self._spells(value / 12):
            return True
        forms = spellings(whole, self._language)
        # In a compound such as "četrdesetdvogodišnji", the last digit takes a form of its own.
        if 20 < whole < 100 and any(len(words) > 1 and self._has_compound(words[0], words[-1]) for words in forms):
            return True
        ones = {words[0] for words in spellings(1, self._language)} if whole >= 100 else ()
        # "a hundred and five" has no "one".
        return any(all(word in ones or self._has(word, whole) for word in words) for words in forms)

    def _has_compound(self, tens: str, ones: str) -> bool:
        if tens + ones[:2] in self._folded:
            return True
        # The tens may change their ending too: "czterdziestodwuletni", "trzydziesty czwarty".
        inflected = rf"(?!{re.escape(tens)}){re.escape(tens[:-3])}\w{{2,4}}?\s?{re.escape(ones[:2])}"
        return len(tens) > 9 and tens[:-3] in self._folded and bool(re.search(inflected, self._folded))

    def _has(self, word: str, value: int) -> bool:
        """The word is there with any ending, and not as the start of another number: "six" is not in "sixteen"."""
        if word in self._words or self._has_inside(word):
            return True
        stem = word[: max(3, len(word) - 2)] if len(word) > 3 else word
        if stem not in self._folded:
            return False
        known = number_words(self._language)
        holding = (
            each for each in self._words if each.startswith(stem) or ((len(stem) > 3 or value > 20) and stem in each)
        )
        return any(known.get(each, value) in (value, known.get(word)) for each in holding)

    def _has_inside(self, word: str) -> bool:
        joined = is_unspaced(word) or (self._language.script in _PREFIXING_SCRIPTS and len(word) > 1)
        return joined and word in self._folded

    def _has_start(self, start: str) -> bool:
        return start in self._folded and (is_unspaced(start) or any(word.startswith(start) for word in self._words))


def _value_of_signs(signs: str) -> int:
    return int("".join(str(int(numeric(sign))) for sign in signs))
