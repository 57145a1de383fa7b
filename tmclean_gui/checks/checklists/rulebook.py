"""The rules of several checklists, compiled once in each process and run together."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from tmclean_gui.checks.checklists.folding import LOOSEST
from tmclean_gui.checks.checklists.inheritance import inherited_file
from tmclean_gui.checks.checklists.matcher import Match, Matcher, Views
from tmclean_gui.checks.references import Reference
from tmclean_gui.errors import UserError
from tmclean_gui.formats.xbckl import Rule, read_checklist, unknown_entries, unknown_options
from tmclean_gui.text.edit import Role
from tmclean_gui.text.segment import Segment


class Omission(NamedTuple):
    """A part of a checklist that does not run as it would in Xbench."""

    path: Path
    message: str
    rule: str = ""

    def __str__(self) -> str:
        return f"{self.path}: {self.message}"


class _Compiled(NamedTuple):
    matchers: list[Matcher]
    omissions: list[Omission]
    inherits: tuple[str, ...]


def omissions_in(references: Sequence[Reference]) -> list[Omission]:
    omissions, paths = [], {reference.path for reference in references}
    for reference in dict.fromkeys(references):
        compiled = _compiled(reference)
        for written in compiled.inherits:
            if inherited_file(reference.path, written) not in paths:
                name = PureWindowsPath(written).name
                message = f"The rules that it inherits from “{name}” did not run. Put that file in the same folder."
                omissions.append(Omission(reference.path, message))
        omissions += compiled.omissions
    return omissions


@lru_cache(maxsize=64)
def _compiled(reference: Reference) -> _Compiled:
    path, checklist = reference.path, read_checklist(reference.path)
    matchers = []
    omissions = [Omission(path, f"The entry “{entry}” is not understood.") for entry in unknown_entries(checklist)]
    for rule in (rule for rule in checklist.rules if rule.enabled):
        try:
            matchers.append(Matcher(rule))
        except UserError as error:
            omissions.append(Omission(path, f"Rule “{rule.label}” did not run. {error}", rule.label))
            continue
        if unknown := ", ".join(unknown_options(rule)):
            message = f"Rule “{rule.label}” ran without {unknown}, which is not understood."
            omissions.append(Omission(path, message, rule.label))
    return _Compiled(matchers, omissions, checklist.inherits)


class _ClueFinder:
    """Picks the rules whose clues are in one side's text."""

    def __init__(self, matchers: Sequence[Matcher], side: Role) -> None:
        from ahocorasick_rs import AhoCorasick

        by_clue: dict[str, list[int]] = {}
        for number, matcher in enumerate(matchers):
            for clue in matcher.conditions[0].clues if matcher.conditions[0].side is side else ():
                by_clue.setdefault(clue, []).append(number)
        self._rules = list(by_clue.values())
        self._automaton = AhoCorasick(list(by_clue))

    def rules_for(self, text: str) -> set[int]:
        if not self._rules:
            return set()
        found = self._automaton.find_matches_as_indexes(text.translate(LOOSEST), overlapping=True)
        return {number for clue in {clue for clue, _, _ in found} for number in self._rules[clue]}


class Rulebook:
    def __init__(self, matchers: Sequence[Matcher]) -> None:
        self._matchers = matchers
        self._in_source, self._in_target = (_ClueFinder(matchers, side) for side in Role)
        self._without_clues = {number for number, matcher in enumerate(matchers) if not matcher.conditions[0].clues}
        self._switched_off: dict[int, tuple[Segment, Segment]] = {}

    def matches(self, source: Segment, target: Segment) -> Iterator[tuple[Rule, Match | None]]:
        """The rules that match, in file order. None stands for one that this pair made run out of time."""
        views = Views(source, target)
        likely = self._in_source.rules_for(source.text) | self._in_target.rules_for(target.text)
        for number in sorted(likely | self._without_clues):
            matcher = self._matchers[number]
            if number not in self._switched_off:
                try:
                    if match := matcher.match(views):
                        yield matcher.rule, match
                    continue
                except TimeoutError:
                    self._switched_off[number] = source, target
            if self._switched_off[number] == (source, target):
                yield matcher.rule, None


@lru_cache(maxsize=64)
def rulebook_of(references: tuple[Reference, ...]) -> Rulebook:
    return Rulebook([matcher for reference in dict.fromkeys(references) for matcher in _compiled(reference).matchers])
