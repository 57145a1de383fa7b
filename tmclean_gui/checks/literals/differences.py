"""What one side has and the other lacks, and how to word it."""

from collections.abc import Callable, Sequence
from itertools import product
from typing import NamedTuple, TypeVar

from rapidfuzz.distance import DamerauLevenshtein

from tmclean_gui.checks.analysis import Analysis
from tmclean_gui.checks.check import Check
from tmclean_gui.checks.finding import Finding, Fix, Severity

Item = TypeVar("Item")

MOST_WEIGHED = 40
"""Comparing each with each is quadratic, and a pair with more differences than this is wrong anyway."""
_MOST_LISTED = 5
_LONGEST_SHOWN = 80


class Token(NamedTuple):
    start: int
    end: int
    text: str
    key: str
    """Equal for tokens that count as the same."""


def without_counterpart(tokens: Sequence[Token], others: Sequence[Token]) -> list[Token]:
    keys = {other.key for other in others}
    return [token for token in tokens if token.key not in keys]


def take_couples(
    ones: list[Item], others: list[Item], distance: Callable[[Item, Item], float], belong: Callable[[Item, Item], bool]
) -> list[tuple[Item, Item]]:
    """Takes the couples that belong together out of both lists, the most alike first."""
    couples = []
    if len(ones) + len(others) <= MOST_WEIGHED:
        for one, other in sorted(product(ones, others), key=lambda couple: distance(*couple)):
            if one in ones and other in others and belong(one, other):
                ones.remove(one)
                others.remove(other)
                couples.append((one, other))
    return couples


def spelling_distance(one: Token, other: Token) -> float:
    return DamerauLevenshtein.normalized_distance(one.text[:200], other.text[:200])


def report(
    check: Check,
    unit: Analysis,
    changed: Sequence[tuple[Token, Token]],
    missing: Sequence[Token] = (),
    added: Sequence[Token] = (),
    severity: Severity | None = None,
) -> Finding:
    """Where tokens were only changed, the fix puts back the source's."""
    in_source = sorted((*(one for one, _ in changed), *missing))
    in_target = sorted((*(other for _, other in changed), *added))
    edits = tuple(unit.target.edit(wrong.start, wrong.end, right.text) for right, wrong in changed)
    return check.finding(
        difference([token.text for token in in_source], [token.text for token in in_target]),
        (
            side.span(t.start, t.end)
            for side, tokens in zip(unit.sides, (in_source, in_target), strict=True)
            for t in tokens
        ),
        None if missing or added else Fix(edits),
        severity=severity,
    )


def difference(in_source: Sequence[str], in_target: Sequence[str]) -> str:
    if in_source and in_target:
        return f"Source has {listed(in_source)}, target has {listed(in_target)}."
    if in_source:
        return f"Source has {listed(in_source)}, which the target lacks."
    return f"Target has {listed(in_target)}, which the source lacks."


def listed(items: Sequence[str]) -> str:
    shown = [item if len(item) <= _LONGEST_SHOWN else item[:_LONGEST_SHOWN] + "…" for item in items[:_MOST_LISTED]]
    if len(items) > _MOST_LISTED:
        shown.append(f"{len(items) - _MOST_LISTED} more")
    return " and ".join(filter(None, (", ".join(shown[:-1]), shown[-1])))
