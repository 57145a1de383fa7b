"""Replacing in many pairs. It is worked out first, and the pairs that she leaves ticked become one step."""

from collections import Counter
from collections.abc import Iterable, Mapping
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

import numpy as np

from tmclean_gui.errors import UserError
from tmclean_gui.text.edit import Role
from tmclean_gui.text.wording import counted
from tmclean_gui.workspace import actions
from tmclean_gui.workspace.bulletin import Ids
from tmclean_gui.workspace.decision import Decision, Step
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.entry import Entry
from tmclean_gui.workspace.progress import Report, Work
from tmclean_gui.workspace.search.hits import scores_among
from tmclean_gui.workspace.search.query import Mode, Query, pattern_of, too_slow
from tmclean_gui.workspace.search.standing import Standing
from tmclean_gui.workspace.search.substitution import substituted
from tmclean_gui.workspace.selection import OpenSelection, Selection

_SHARE_OF_SEARCH = 0.2


class Obstacle(Enum):
    """Why a match is left as it is."""

    TAG = auto()
    LOCKED = auto()
    WORKING_SOURCE = auto()
    REJECTED = auto()
    DAMAGED = auto()


class Replacements(NamedTuple):
    own: dict[int, Decision]
    """For each pair that changes."""
    shared: dict[int, Mapping[int, Decision | None]]
    """For a pair whose source changes, what that does to the other languages of its unit."""
    left: Counter[Obstacle]
    """How many pairs have a match that stays."""

    def step(self, chosen: Iterable[int]) -> Step:
        own = {pair_id: self.own[pair_id] for pair_id in chosen}
        decisions = {at: made for pair_id in self.shared if pair_id in own for at, made in self.shared[pair_id].items()}
        return Step(f"Replace in {counted(len(own), 'unit')}", decisions | own, shown_at=next(iter(own), 0))


def replace_work(document: Document, ids: Ids, query: Query, replacement: str) -> Work[Replacements]:
    """Within these pairs. The query is plain or a regular expression."""
    if not query.text:
        raise UserError("Say what to find.")
    if query.mode is Mode.REGEX:
        pattern_of(query)
    return partial(_work_out, Standing(document), Selection.of(document, ids), query, replacement)


def _work_out(standing: Standing, selection: Selection, query: Query, replacement: str, report: Report) -> Replacements:
    standing.digest.build(report)
    passes = np.zeros(standing.digest.size + 1, np.bool_)
    passes[selection.ids] = True
    scores = scores_among(standing, query, passes, lambda activity, share: report(activity, share * _SHARE_OF_SEARCH))
    found = Replacements({}, {}, Counter())
    with selection._replace(ids=np.flatnonzero(scores).astype(np.int32)).opened() as pairs:
        for entry in pairs.walk(
            "Replacing", lambda activity, share: report(activity, _SHARE_OF_SEARCH + share * (1 - _SHARE_OF_SEARCH))
        ):
            try:
                _replace_in(pairs, entry, query, replacement, found)
            except TimeoutError:
                raise too_slow(entry.number) from None
    return found


def _replace_in(pairs: OpenSelection, entry: Entry, query: Query, replacement: str, found: Replacements) -> None:
    wanted, obstacles = entry.pair, set()
    for side in query.sides:
        segment = getattr(entry.pair, side)
        new, is_blocked = substituted(segment, query, replacement)
        if new != segment and (obstacle := _obstacle(pairs, entry, side)):
            obstacles.add(obstacle)
            continue
        obstacles |= {Obstacle.TAG} if is_blocked else set()
        wanted = wanted._replace(source=new) if side is Role.SOURCE else wanted._replace(target=new)
    found.left.update(obstacles)
    if wanted != entry.pair:
        # A changed term does not mend a misaligned unit, but it may well end a duplicate or an inconsistency.
        is_cosmetic = not any(finding.related for finding in entry.record.findings)
        decisions = dict(actions.changing(pairs, entry, wanted, "Replace", is_cosmetic, actions.stamp_now()).decisions)
        own = decisions.pop(entry.id)
        assert own is not None
        found.own[entry.id] = own
        if decisions:
            found.shared[entry.id] = decisions


def _obstacle(pairs: OpenSelection, entry: Entry, side: Role) -> Obstacle | None:
    details = entry.pair.details
    if details.locked:
        return Obstacle.LOCKED
    if side is Role.SOURCE and pairs.facts[entry.record.file].working_file:
        return Obstacle.WORKING_SOURCE
    if entry.rejection:
        return Obstacle.REJECTED
    # Any change writes a damaged unit's repair, which she has not seen.
    return Obstacle.DAMAGED if details.damage and not details.repair_is_safe else None
