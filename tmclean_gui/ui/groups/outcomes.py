"""A ruling in her words: what becomes of each unit, and what is left alone."""

from collections.abc import Mapping

from PySide6.QtWidgets import QCheckBox

from tmclean_gui.text.wording import counted
from tmclean_gui.ui import plain
from tmclean_gui.ui.changes_table import Proposed
from tmclean_gui.ui.runs import Run
from tmclean_gui.ui.runs_table import badge
from tmclean_gui.workspace.decision import Decision
from tmclean_gui.workspace.entry import Entry
from tmclean_gui.workspace.keeping import Ruling

_MERGING = "Also take out the units of other contexts and clients, and put their contexts and fields on the one kept."
_IN_ANOTHER_PLACE = "in another context"
_WHY_LEFT = {"with other tags": "the tags do not match"}


def merge_box() -> QCheckBox:
    box = QCheckBox("&Merge contexts and fields")
    box.setToolTip(plain.tooltip(_MERGING))
    return box


def has_effect(ruling: Ruling) -> bool:
    return bool(ruling.decisions or ruling.acceptances)


def badges_of(ruling: Ruling, kept: Entry, working_file: bool) -> dict[int, Run]:
    fate = badge("Will change", "blue") if working_file else badge("Will be rejected", "red")
    own = {kept.id: badge("Will be used" if working_file else "Will be kept", "green")} if has_effect(ruling) else {}
    return dict.fromkeys(ruling.kept.get(kept.id, ()), fate) | own


def account_of_keeping(ruling: Ruling, kept: Entry, working_file: bool, merges: bool) -> str:
    noun = "segment" if working_file else "unit"
    name, others = f"{noun} {kept.number}", counted(ruling.changed, f"other {noun}")
    if working_file:
        said = [f"{others} will take the translation of {name}."] if ruling.changed else []
    else:
        said = [f"Unit {kept.number} will be kept, and {others} rejected."] if ruling.changed else []
        if kept.rejection:
            said.append(f"You rejected {name} earlier; it will come back.")
        if gained := _gained(ruling.decisions.get(kept.id), kept.decision):
            said.append(f"It will gain {_properties(gained)}.")
    said = said or [f"No other {noun} would change."]
    if working_file:
        elsewhere = "the source is not quite the same"
    elif merges:
        elsewhere = "the key, the file, the text or the other languages differ, and cannot be merged"
    else:
        elsewhere = "the context, fields, key, file or text differ. Merging takes in other contexts and fields"
    reasons = _WHY_LEFT | {_IN_ANOTHER_PLACE: elsewhere}
    said += (f"{counted(count, noun)} left alone: {reasons.get(why, why)}." for why, count in ruling.left.items())
    return "\n".join(said)


def account_of_rule(ruling: Ruling) -> str:
    settled = f"{counted(len(ruling.kept), 'group')} will be settled." if ruling.kept else "The rule settles no group."
    left = ", ".join(f"{counted(count, 'group')} {why}" for why, count in ruling.left.most_common())
    return f"{settled} Left to you: {left}." if left else settled


def changes_of(ruling: Ruling, decided: Mapping[int, Decision]) -> dict[int, Proposed]:
    """Each unit that is kept, followed by those that yield to it."""
    changes, undecided = {}, Decision()
    for kept, others in ruling.kept.items():
        decision = ruling.decisions.get(kept, decided.get(kept))
        gained = _gained(decision, decided.get(kept))
        changes[kept] = Proposed(decision or undecided, f"Kept, gains {_properties(gained)}" if gained else "Kept")
        for other in others:
            decision = ruling.decisions[other] or undecided
            changes[other] = Proposed(decision, "Rejected" if decision.change.rejection else "Takes the kept target")
    return changes


def _gained(after: Decision | None, before: Decision | None) -> int:
    return len(after.change.merged) - (len(before.change.merged) if before else 0) if after else 0


def _properties(count: int) -> str:
    return counted(count, "context or field", "contexts and fields")
