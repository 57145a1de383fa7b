"""A number as it stands in a text."""

from dataclasses import dataclass
from decimal import Decimal
from enum import Enum, auto

from tmclean_gui.text.numbers.units import Units


class Form(Enum):
    AMOUNT = auto()
    HOUR = auto()
    """On a clock, so 6 may be 18."""
    MORNING_HOUR = auto()
    MINUTES = auto()
    ERA_YEAR = auto()
    OLD_DATE = auto()
    """Part of a date in Japan's old lunar calendar, which a translation converts."""
    IN_CODE = auto()
    MONTH_NAME = auto()
    WORD = auto()


@dataclass(slots=True, eq=False)
class Number:
    start: int
    end: int
    text: str
    values: tuple[Decimal, ...]
    """What it may mean, likeliest first, without its sign. Empty for a version such as 1.2.3."""
    form: Form = Form.AMOUNT
    figure: str = ""
    """The digits and separators that the text starts with."""
    scale: int = 1
    """What a word after the figure multiplies it by. 0 where more is added to it, as in 1億2000万 or 1½."""
    negative: bool = False
    units: Units = ()
    unit_span: tuple[int, int] = (0, 0)
    shared_units: Units = ()
    """Those of the other end of its range."""
    remainder_of: "Number | None" = None

    @property
    def key(self) -> object:
        """Equal for numbers that are plainly the same."""
        return self.values[:1] or self.text, self.units[:1], self.negative

    @property
    def any_units(self) -> Units:
        return self.units or self.shared_units

    @property
    def is_hour(self) -> bool:
        return self.form is Form.HOUR or self.form is Form.MORNING_HOUR

    @property
    def is_year(self) -> bool:
        return len(self.text) == 4 and self.text.isdecimal() and 1000 <= self.values[0] < 2100
