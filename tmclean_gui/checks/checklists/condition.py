"""One term of a rule, compiled."""

import re
import time
from collections.abc import Iterator, Mapping
from functools import lru_cache

import regex

from tmclean_gui.checks.checklists import power_search
from tmclean_gui.checks.checklists.clues import NO_CLUES, Clues, if_useful, of_all, of_any
from tmclean_gui.checks.checklists.expression import recall, translate
from tmclean_gui.checks.checklists.power_search import Not, Operand, Query
from tmclean_gui.errors import UserError
from tmclean_gui.formats.xbckl import Term
from tmclean_gui.text.edit import Role

Values = Mapping[str, str]
"""Of the variables that one expression stores and another recalls."""
Matches = list["regex.Match[str]"]


class Search:
    def __init__(self, text: str, term: Term) -> None:
        self.expression = translate(text, term)
        self._flags = regex.V0 | regex.DOTALL | (0 if term.case_sensitive else regex.IGNORECASE)
        # Compiled even where values are still to be filled in, so that a fault shows now.
        self._pattern = self._with(dict.fromkeys(self.expression.recalls, ""))

    def matches(self, text: str, values: Values, deadline: float) -> Matches:
        """Raises TimeoutError past the deadline, which is by `time.process_time`."""
        pattern = self._with(values) if self.expression.recalls else self._pattern
        if (seconds := deadline - time.process_time()) <= 0:
            raise TimeoutError
        matches = list(pattern.finditer(text, timeout=seconds))
        for variable in self.expression.stores.intersection(values) if values else ():
            matches = [match for match in matches if (match[f"v{variable}"] or "") == values[variable]]
        return matches

    def _with(self, values: Values) -> "regex.Pattern[str]":
        pattern = self.expression.pattern
        for variable in self.expression.recalls:
            pattern = pattern.replace(recall(variable), f"(?:{re.escape(values[variable])})")
        return _compiled(pattern, self._flags)


@lru_cache(maxsize=4096)
def _compiled(pattern: str, flags: int) -> "regex.Pattern[str]":
    return regex.compile(pattern, flags, cache_pattern=False)


class Condition:
    def __init__(self, side: Role, term: Term) -> None:
        self.side, self.term = side, term
        self.view_key = side, term.any_space, term.ignores_accents
        try:
            text = term.text if term.keeps_edge_spaces else _trimmed(term.text)
            self._query = power_search.parse(text) if term.power_search else Operand(text)
            self.searches = {operand: Search(operand, term) for operand, _ in _operands(self._query)}
        except (UserError, regex.error) as error:
            raise UserError(f"In the {side}: {error}") from None
        except RecursionError:
            raise UserError(f"In the {side}: the brackets are nested too deeply.") from None
        self.clues = self._clues_of(self._query)
        self.marks_text = any(is_wanted for _, is_wanted in _operands(self._query))

    def matches(self, text: str, values: Values, deadline: float) -> Matches | None:
        """None where the condition does not hold. One that asks only for an absence holds without matches."""
        return self._matches_of(self._query, text, values, deadline)

    def _matches_of(self, query: Query, text: str, values: Values, deadline: float) -> Matches | None:
        if isinstance(query, Operand):
            return self.searches[query.text].matches(text, values, deadline) or None
        if isinstance(query, Not):
            return [] if self._matches_of(query.inner, text, values, deadline) is None else None
        found: Matches | None = None
        for part in query.parts:
            if (matches := self._matches_of(part, text, values, deadline)) is not None:
                found = [*(found or ()), *matches]
            elif query.needs_all:
                return None
        return found

    def _clues_of(self, query: Query) -> Clues:
        if isinstance(query, Operand):
            return if_useful(self.searches[query.text].expression.clues)
        if isinstance(query, Not):
            return NO_CLUES
        return (of_all if query.needs_all else of_any)(map(self._clues_of, query.parts))


def is_condition(term: Term) -> bool:
    return bool(term.text if term.keeps_edge_spaces else _trimmed(term.text))


def _trimmed(text: str) -> str:
    # Nobody types a no-break space by accident.
    return text.strip(" \t\r\n")


def _operands(query: Query, is_wanted: bool = True) -> Iterator[tuple[str, bool]]:
    if isinstance(query, Operand):
        yield query.text, is_wanted
    elif isinstance(query, Not):
        yield from _operands(query.inner, is_wanted=False)
    else:
        for part in query.parts:
            yield from _operands(part, is_wanted)
