"""What Ctrl+1 to Ctrl+9 stand for on a unit."""

from collections.abc import Sequence
from typing import NamedTuple

from tmclean_gui.checks.completeness.sentences import sentence_cuts
from tmclean_gui.checks.finding import Finding
from tmclean_gui.checks.meaning.shifted import Shifted
from tmclean_gui.text.cuts import Cut
from tmclean_gui.workspace.entry import Entry
from tmclean_gui.workspace.likeness import is_fixed_alone
from tmclean_gui.workspace.search.similar import Similar

MOST_SUGGESTIONS = 9


class Split(NamedTuple):
    finding: Finding
    cuts: tuple[Cut, ...]


Suggestion = Finding | Split | Similar
"""A finding stands for its fix."""


def suggestions(entry: Entry, similar: Sequence[Similar] = ()) -> dict[int, Suggestion]:
    """By number. She comes to press Ctrl+1 without looking, so it is never a similar unit.

    On a shifted unit that number is kept for re-pairing the whole run.
    """
    listed: list[Suggestion] = []
    for finding in entry.findings:
        if is_fixed_alone(finding):
            listed.append(finding)
        elif finding.check == "sentence-count" and (cuts := sentence_cuts(entry.pair)):
            listed.append(Split(finding, cuts))
    first = 1 if listed and not is_shifted(entry) else 2
    return dict(zip(range(first, MOST_SUGGESTIONS + 1), [*listed, *similar], strict=False))


def is_shifted(entry: Entry) -> bool:
    return any(finding.check == Shifted.id for finding in entry.findings)


def has_several_issues(entry: Entry) -> bool:
    """Findings of one check and subject are accepted together."""
    return len({(finding.check, finding.subject) for finding in entry.findings}) > 1
