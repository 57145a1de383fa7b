"""A pair as the checks see it."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

from tmclean_gui.checks.conventions import Conventions
from tmclean_gui.checks.references import References
from tmclean_gui.checks.side import Side
from tmclean_gui.text.edit import Role
from tmclean_gui.text.pair import Pair

Result = TypeVar("Result")


def sides_of(pair: Pair) -> tuple[Side, Side]:
    return Side(Role.SOURCE, pair.source, pair.source_lang), Side(Role.TARGET, pair.target, pair.target_lang)


class Analysis:
    def __init__(
        self, pair: Pair, conventions: Conventions, working_file: bool, references: References = References()
    ) -> None:
        self.source, self.target = self.sides = sides_of(pair)
        self.pair = pair
        self.details = pair.details
        self.conventions = conventions
        self.references = references
        self.working_file = working_file
        """True in a bilingual file that goes back to its tool, false in a memory."""
        self.results: dict[object, Any] = {}


def shared(find: Callable[[Analysis], Result]) -> Callable[[Analysis], Result]:
    """For work that several checks ask for: it is done once for each unit."""

    @wraps(find)
    def remembered(unit: Analysis) -> Result:
        result: Result | None = unit.results.get(find)
        if result is None:
            result = unit.results[find] = find(unit)
        return result

    return remembered
