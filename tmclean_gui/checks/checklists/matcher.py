"""One rule, compiled: where it matches a pair, and what its replacement would make of the target."""

import re
import time
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import regex

from tmclean_gui.checks.checklists.clues import rarity
from tmclean_gui.checks.checklists.condition import Condition, Values, is_condition
from tmclean_gui.checks.checklists.folding import View
from tmclean_gui.checks.finding import Fix
from tmclean_gui.errors import UserError
from tmclean_gui.formats.markup import FORBIDDEN_IN_XML
from tmclean_gui.formats.xbckl import Mode, Rule
from tmclean_gui.text.edit import Edit, Role, Span
from tmclean_gui.text.patterns import lazy_pattern
from tmclean_gui.text.segment import TAG, Segment

SECONDS_A_UNIT = 1.0
_IN_REPLACEMENT = lazy_pattern(r"@([0-9])|\\x([0-9A-Fa-f]{4}|[0-9A-Fa-f]{2})|\\(.)", re.DOTALL)


class Match(NamedTuple):
    spans: tuple[Span, ...]
    fix: Fix | None


class Views(dict[tuple[Role, bool, bool], View]):
    """A pair's two sides. Each view of them is made once, however many rules ask for it."""

    def __init__(self, source: Segment, target: Segment) -> None:
        self.source, self.target = source, target

    def __missing__(self, key: tuple[Role, bool, bool]) -> View:
        self[key] = View(self.source if key[0] is Role.SOURCE else self.target, key[1], key[2])
        return self[key]


class _Hit(NamedTuple):
    span: Span
    match: "regex.Match[str]"
    values: Values


class Matcher:
    def __init__(self, rule: Rule) -> None:
        """Raises UserError, with the side, the place and the cause, for a rule that cannot run."""
        self.rule = rule
        terms = (Role.SOURCE, rule.source), (Role.TARGET, rule.target)
        conditions = [Condition(side, term) for side, term in terms if is_condition(term)]
        if not conditions:
            raise UserError("It has nothing to search for in the source or the target.")
        self.conditions = sorted(conditions, key=lambda condition: -rarity(condition.clues))
        """The one least likely to hold comes first."""
        searches = [(condition, search) for condition in conditions for search in condition.searches.values()]
        self._stored = {variable for _, search in searches for variable in search.expression.stores}
        self._shared = sorted({variable for _, search in searches for variable in search.expression.recalls})
        self._storing = [(c, search) for c, search in searches if search.expression.stores.intersection(self._shared)]
        if missing := set(self._shared) - self._stored:
            raise UserError(f"It recalls @{min(missing)}, which no (…)={min(missing)} stores.")
        if any(search.expression.recalls for _, search in self._storing):
            raise UserError("An expression that stores a variable for another cannot recall one that it did not store.")
        self._has_variables = Mode.REGEX in (rule.source.mode, rule.target.mode)
        if rule.replacement is not None:
            self._refuse_bad_replacement(rule.replacement)

    def match(self, views: Views) -> Match | None:
        """Raises TimeoutError once the rule has taken its second."""
        # Not the wall clock: a busy or sleeping laptop must not switch a rule off.
        deadline = time.process_time() + SECONDS_A_UNIT
        hits: list[_Hit] | None = None
        for values in self._assignments(views, deadline) if self._shared else ({},):
            if (found := self._hits(views, values, deadline)) is not None:
                hits = hits or []
                hits += found
        if hits is None:
            return None
        spans = sorted({hit.span for hit in hits if hit.span.start < hit.span.end})
        return Match(tuple(spans), self._fix(hits, views))

    def _assignments(self, views: Views, deadline: float) -> Iterator[Values]:
        """Each value that a variable takes is tried, so a rule on numbers covers all of a segment's numbers."""
        taken: dict[str, dict[str, None]] = {variable: {} for variable in self._shared}
        for condition, search in self._storing:
            for match in search.matches(views[condition.view_key].text, {}, deadline):
                for variable in search.expression.stores.intersection(taken):
                    taken[variable][match[f"v{variable}"] or ""] = None
        for values in product(*(list(values) or [""] for values in taken.values())):
            yield dict(zip(taken, values, strict=True))

    def _hits(self, views: Views, values: Values, deadline: float) -> list[_Hit] | None:
        held = []
        for condition in self.conditions:
            view = views[condition.view_key]
            if (matches := condition.matches(view.text, values, deadline)) is None:
                return None
            held.append((condition.side, view, matches))
        return [
            _Hit(Span(side, *view.range_in_segment(*match.span())), match, values)
            for side, view, matches in held
            for match in matches
        ]

    def _fix(self, hits: list[_Hit], views: Views) -> Fix | None:
        if self.rule.replacement is None:
            return None
        first_stored = {k: v for hit in reversed(hits) for k, v in hit.match.groupdict().items() if v is not None}
        edits, done = [], -1
        for hit in sorted(hits, key=lambda hit: (hit.span.start, -hit.span.end)):
            side, start, end = hit.span
            if side is Role.SOURCE or start < done or end == done:
                continue
            old, done = views.target.text[start:end], end
            new = self._replacement(hit, old, first_stored, views)
            # Nothing says where a tag inside the match would belong in the new words.
            if TAG in old or TAG in new:
                return None
            if new != old:
                edits.append(Edit(side, start, end, Segment(new)))
        return Fix(tuple(edits)) if edits else None

    def _replacement(self, hit: _Hit, old: str, stored_elsewhere: Values, views: Views) -> str:
        term, new = self.rule.target, self.rule.replacement or ""
        if self._has_variables:
            stored = {**stored_elsewhere, **{f"v{variable}": value for variable, value in hit.values.items()}}
            view, text = views[Role.TARGET, term.any_space, term.ignores_accents], views.target.text
            for name, value in hit.match.groupdict().items():
                # From the segment itself, with the accents and spaces that the search ignored.
                stored[name] = text[slice(*view.range_in_segment(*hit.match.span(name)))] if value else ""
            new = _expanded(new, stored)
        begins_sentence = not term.case_sensitive and old[:1].isupper() and term.text.islower() and new.islower()
        return new[:1].upper() + new[1:] if begins_sentence else new

    def _refuse_bad_replacement(self, replacement: str) -> None:
        if not any(condition.side is Role.TARGET and condition.marks_text for condition in self.conditions):
            raise UserError("It has a replacement, but finds no text in the target to replace.")
        if self._has_variables:
            if missing := {sign[1] for sign in _IN_REPLACEMENT.finditer(replacement) if sign[1]} - self._stored:
                raise UserError(f"Its replacement recalls @{min(missing)}, which no (…)={min(missing)} stores.")
            replacement = _expanded(replacement, {})
        if control := FORBIDDEN_IN_XML.search(replacement):
            raise UserError(f"Its replacement has the control character U+{ord(control[0]):04X}.")


def _expanded(replacement: str, stored: Values) -> str:
    def meaning(sign: re.Match[str]) -> str:
        return stored.get(f"v{sign[1]}", "") if sign[1] else chr(int(sign[2], 16)) if sign[2] else sign[3]

    return _IN_REPLACEMENT.sub(meaning, replacement)
