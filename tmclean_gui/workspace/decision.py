"""What she decided about a pair, and the steps that she can undo."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from tmclean_gui.formats.format import Change, Joined
from tmclean_gui.formats.tmx_parts import part_id
from tmclean_gui.text.cuts import moved_cuts, parts_of
from tmclean_gui.text.pair import Pair
from tmclean_gui.workspace.acceptance import Acceptance


class Outcome(StrEnum):
    """What a decision comes to, in a word."""

    EDITED = "Edited"
    FIXED = "Fixed"
    SPLIT = "Split"
    JOINED = "Joined"
    REJECTED = "Rejected"


class Decision(NamedTuple):
    """All that differs from the pair as it was read."""

    change: Change = Change()
    is_cosmetic: bool = True
    """True while the wording is as it was, so that what the model and the comparisons found still holds."""

    @property
    def outcome(self) -> Outcome:
        change = self.change
        if change.rejection:
            return Outcome.JOINED if change.joined is Joined.LATER else Outcome.REJECTED
        if change.cuts or change.joined:
            return Outcome.SPLIT if change.cuts else Outcome.JOINED
        return Outcome.EDITED if change.stamp else Outcome.FIXED

    def applied_to(self, pair: Pair) -> Pair:
        """A pair that is to be split is still whole here; see `as_written`."""
        source, target = self.change.source, self.change.target
        details = pair.details._replace(damage="")
        # What the file said of the old target is void. Only her own edit ends a rejection.
        if self.change.stamp or (target and not pair.target.text and details.status != "rejected"):
            details = details._replace(status="", origin="")
        if merged := self.change.merged:
            details = details._replace(
                context=[*details.context, *((one.name, one.value) for one in merged if one.is_context)],
                fields=[*details.fields, *((one.name, one.value) for one in merged if not one.is_context)],
            )
        return pair._replace(
            source=pair.source if source is None else source,
            target=pair.target if target is None else target,
            details=details,
        )

    def leading_to(self, original: Pair, wanted: Pair, is_cosmetic: bool) -> "Decision":
        change = self.change._replace(
            source=None if wanted.source == original.source else wanted.source,
            target=None if wanted.target == original.target else wanted.target,
            rejection="",
            cuts=self.change.cuts and moved_cuts(self.change.cuts, self.applied_to(original), wanted),
            joined=Joined.NOT if self.change.joined is Joined.LATER else self.change.joined,
        )
        return Decision(change, self.is_cosmetic and is_cosmetic)

    def rejecting(self, reason: str) -> "Decision":
        return self._replace(change=self.change._replace(rejection=reason))


def stamped(pair: Pair, decision: Decision | None) -> Pair:
    """With the date and the user of her edit, as the saved file will have them."""
    if not (decision and (stamp := decision.change.stamp)):
        return pair
    return pair._replace(details=pair.details._replace(changed=stamp.date, changed_by=stamp.user))


def as_written(pair: Pair, decision: Decision | None) -> list[Pair]:
    """What a saved or exported file holds for a pair as it was read: itself, nothing, or its parts."""
    if decision is None:
        return [pair]
    if decision.change.rejection:
        return []
    first, *later = parts_of(stamped(decision.applied_to(pair), decision), decision.change.cuts)
    return [first] + [
        part._replace(details=part.details._replace(key=part_id(part.details.key, number, part)))
        for number, part in enumerate(later, start=2)
    ]


class Step(NamedTuple):
    """One action of hers, and one undo."""

    name: str
    decisions: Mapping[int, Decision | None] = {}
    """By pair id, or by `frame_id`. None puts the pair back as it was read."""
    acceptances: Mapping[Acceptance, bool] = {}
    """False revokes one."""
    shown_at: int = 0
    """The pair to show when the step is undone or redone, where it is about one."""


def frame_id(file: int) -> int:
    """Stands among the pair ids for the repair of a file's frame."""
    return -1 - file
