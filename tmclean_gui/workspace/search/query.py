"""What she searches for, and where that stands in a text."""

from enum import StrEnum
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from tmclean_gui.errors import UserError
from tmclean_gui.text.edit import Role
from tmclean_gui.workspace.search.searchable import FIXED_SPACES, WORD_CHARACTER, folded

if TYPE_CHECKING:
    import regex

SECONDS_A_UNIT = 1.0
BOTH_SIDES = (Role.SOURCE, Role.TARGET)

_NOT_WITHIN_WORD = f"(?:(?<!{WORD_CHARACTER})|(?!{WORD_CHARACTER}))"


class Mode(StrEnum):
    PLAIN = "plain"
    REGEX = "regex"
    FUZZY = "fuzzy"
    MEANING = "meaning"


class Query(NamedTuple):
    text: str = ""
    """Empty finds everything."""
    mode: Mode = Mode.PLAIN
    sides: tuple[Role, ...] = BOTH_SIDES
    match_case: bool = False
    whole_word: bool = False
    least_percent: int | None = None
    """For a ranked search, in place of its usual one."""

    @property
    def is_ranked(self) -> bool:
        return bool(self.text) and self.mode in (Mode.FUZZY, Mode.MEANING)

    @property
    def is_folded(self) -> bool:
        """Whether it is compared with folded text. A no-break space that she typed is meant as such."""
        is_exact = self.match_case or any(space in self.text for space in FIXED_SPACES)
        return self.mode in (Mode.PLAIN, Mode.FUZZY) and not is_exact

    @property
    def needle(self) -> str:
        return folded(self.text) if self.is_folded else self.text

    def matches(self, text: str, seconds: float) -> "list[regex.Match[str]]":
        """Of a plain or regex query. Raises TimeoutError."""
        compared = folded(text) if self.is_folded else text
        return list(pattern_of(self).finditer(compared, concurrent=True, timeout=seconds))


class TooSlowError(Exception):
    """Its argument is the id of the pair on which a regular expression used up its time."""


def too_slow(unit: str) -> UserError:
    return UserError(f"The regular expression took over a second on unit {unit}, and was stopped. Make it simpler.")


@lru_cache(maxsize=8)
def pattern_of(query: Query) -> "regex.Pattern[str]":
    import regex

    is_regex = query.mode is Mode.REGEX
    written = query.text if is_regex else regex.escape(query.needle)
    flags = regex.IGNORECASE if is_regex and not query.match_case else 0
    try:
        # Alone first, so that an error names a place in what she wrote.
        pattern = regex.compile(written, flags)
        return (
            regex.compile(f"{_NOT_WITHIN_WORD}(?:{written}){_NOT_WITHIN_WORD}", flags) if query.whole_word else pattern
        )
    except (regex.error, RecursionError, OverflowError, ValueError) as error:
        raise UserError(f"The regular expression is not valid: {error}.") from None
