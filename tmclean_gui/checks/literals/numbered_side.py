"""One side's numbers, while they are being paired with the other's."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import cached_property

from tmclean_gui.checks.side import Side
from tmclean_gui.text.numbers.notation import digit_runs
from tmclean_gui.text.numbers.number import Number
from tmclean_gui.text.numbers.reading import months_beside, read_numbers
from tmclean_gui.text.numbers.wording import Wording
from tmclean_gui.text.patterns import lazy_pattern

_JOINER = lazy_pattern(r"[\s\-–‑/.,'()·:]{1,3}")
_LONGEST_RANGE_WORD = 8


class NumberedSide:
    def __init__(self, side: Side) -> None:
        self.side = side
        self.text = side.prose
        self.language = side.language
        self.numbers = read_numbers(self.text, self.language)
        self.open = self.numbers[:]
        """The numbers that have no counterpart yet."""

    def settle(self, numbers: Iterable[Number]) -> None:
        settled = set(numbers)
        self.open = [number for number in self.open if number not in settled]

    @cached_property
    def wording(self) -> Wording:
        return Wording(self.text, self.language)

    @cached_property
    def months(self) -> list[Number]:
        return list(months_beside(self.numbers, self.text, self.language))

    @cached_property
    def values(self) -> set[Decimal]:
        return {value for number in self.numbers for value in number.values}

    def neighbours(self, number: Number, reach: int = _LONGEST_RANGE_WORD) -> Iterator[Number]:
        for each in self.numbers:
            if each is not number and max(each.start - number.end, number.start - each.end) <= reach:
                yield each

    def is_in_matched_series(self, number: Number) -> bool:
        """As the 1 of a score of 4-1 whose 4 the other side has in digits. It will hardly be in words."""
        joined = (each for each in self.neighbours(number, 1) if self.text[min(each.end, number.end)] in "-–:")
        return not number.any_units and any(each not in self.open for each in joined)

    def open_chains(self) -> list[tuple[str, list[Number]]]:
        """Figures with only spaces and punctuation between them, as in a telephone number, and all their digits."""
        chains: list[list[Number]] = []
        for number in self.numbers:
            if chains and _JOINER.fullmatch(self.text, chains[-1][-1].end, number.start):
                chains[-1].append(number)
            else:
                chains.append([number])
        still_open = set(self.open)
        return [(_digits(chain), chain) for chain in chains if not still_open.isdisjoint(chain)]


def _digits(chain: list[Number]) -> str:
    return "".join(str(int(digit)) for number in chain for run in digit_runs(number.figure) for digit in run)
