"""A ruling in her words: what becomes of each unit, and what is left alone."""

from collections.abc import Mapping

from PySide6.QtWidgets import QCheckBox

from tmclean_gui.ui import plain
from tmclean_gui.ui.changes_table import Proposed
from tmclean_gui.ui.runs import Run
from tmclean_gui.ui.runs_table import badge
from tmclean_gui.ui.translation import tr, trn
from tmclean_gui.workspace.decision import Decision
from tmclean_gui.workspace.entry import Entry
from tmclean_gui.workspace.keeping import TRACKED, Ruling
from tmclean_gui.workspace.keeping_rule import Left

_MERGING = tr(
    "Also take out the units of other contexts and clients, and put their contexts and fields on the one kept."
)
_IN_ANOTHER_PLACE = "in another context"  # Not translated: a ruling's own name for the reason.
_WHY_LEFT = {  # Not translated: the keys.
    "with other tags": tr("the tags do not match"),
    "locked": tr("locked"),
    TRACKED: tr("with tracked changes"),
}
_GROUPS_LEFT = {
    Left.FLAGGED: tr("with problems in every unit"),
    Left.UNDATED: tr("with an unknown date"),
    Left.NO_WINNER: tr("with no unit that fits the rule"),
    Left.TIE: tr("with a tie"),
    Left.DECIDED: tr("with a unit that you have edited or accepted"),
    Left.FIXED: tr("with a segment that is locked or left out"),
    Left.MULTILINGUAL: tr("of multilingual units, which are ranked only by date"),
    Left.TAGS: tr("with tags that do not match"),
    Left.REFERENCE: tr("with a translation in a reference memory"),
    TRACKED: tr("with tracked changes"),
}


def merge_box() -> QCheckBox:
    box = QCheckBox(tr("&Merge contexts and fields"))
    box.setToolTip(plain.tooltip(_MERGING))
    return box


def has_effect(ruling: Ruling) -> bool:
    return bool(ruling.decisions or ruling.acceptances)


def badges_of(ruling: Ruling, kept: Entry, working_file: bool) -> dict[int, Run]:
    fate = badge(tr("Will change"), "blue") if working_file else badge(tr("Will be rejected"), "red")
    own = (
        {kept.id: badge(tr("Will be used") if working_file else tr("Will be kept"), "green")}
        if has_effect(ruling)
        else {}
    )
    return dict.fromkeys(ruling.kept.get(kept.id, ()), fate) | own


def account_of_keeping(ruling: Ruling, kept: Entry, working_file: bool, merges: bool) -> str:
    said = _spreading(ruling, kept) if working_file else _keeping(ruling, kept)
    if working_file:
        elsewhere = tr("the source is not quite the same")
    elif merges:
        elsewhere = tr("the key, the file, the text or the other languages differ, and cannot be merged")
    else:
        elsewhere = tr("the context, fields, key, file or text differ. Merging takes in other contexts and fields")
    reasons = _WHY_LEFT | {_IN_ANOTHER_PLACE: elsewhere}
    for why, count in ruling.left.items():
        if working_file:
            left = trn("{n:,} segment left alone: {reason}.", "{n:,} segments left alone: {reason}.", count)
        else:
            left = trn("{n:,} unit left alone: {reason}.", "{n:,} units left alone: {reason}.", count)
        said.append(left.format(n=count, reason=reasons.get(why, why)))
    return "\n".join(said)


def account_of_rule(ruling: Ruling) -> str:
    count = len(ruling.kept)
    settled = trn("{n:,} group will be settled.", "{n:,} groups will be settled.", count).format(n=count)
    said = [settled if count else tr("The rule settles no group.")]
    left = ", ".join(
        trn("{n:,} group {reason}", "{n:,} groups {reason}", n).format(n=n, reason=_GROUPS_LEFT.get(why, why))
        for why, n in ruling.left.most_common()
    )
    return " ".join([*said, tr("Left to you: {groups}.").format(groups=left)] if left else said)


def changes_of(ruling: Ruling, decided: Mapping[int, Decision]) -> dict[int, Proposed]:
    """Each unit that is kept, followed by those that yield to it."""
    changes, undecided = {}, Decision()
    for kept, others in ruling.kept.items():
        decision = ruling.decisions.get(kept, decided.get(kept))
        gained = _gained(decision, decided.get(kept))
        gains = trn("Kept, gains {n:,} context or field", "Kept, gains {n:,} contexts and fields", gained)
        changes[kept] = Proposed(decision or undecided, gains.format(n=gained) if gained else tr("Kept"))
        for other in others:
            decision = ruling.decisions[other] or undecided
            changes[other] = Proposed(
                decision, tr("Rejected") if decision.change.rejection else tr("Takes the kept target")
            )
    return changes


def _gained(after: Decision | None, before: Decision | None) -> int:
    return len(after.change.merged) - (len(before.change.merged) if before else 0) if after else 0


def _spreading(ruling: Ruling, kept: Entry) -> list[str]:
    text = trn(
        "{n:,} other segment will take the translation of segment {number}.",
        "{n:,} other segments will take the translation of segment {number}.",
        ruling.changed,
    )
    return [
        text.format(n=ruling.changed, number=kept.number) if ruling.changed else tr("No other segment would change.")
    ]


def _keeping(ruling: Ruling, kept: Entry) -> list[str]:
    said = []
    if count := ruling.changed:
        text = trn(
            "Unit {number} will be kept, and {n:,} other unit rejected.",
            "Unit {number} will be kept, and {n:,} other units rejected.",
            count,
        )
        said.append(text.format(number=kept.number, n=count))
    if kept.rejection:
        said.append(tr("You rejected unit {number} earlier; it will come back.").format(number=kept.number))
    if gained := _gained(ruling.decisions.get(kept.id), kept.decision):
        text = trn("It will gain {n:,} context or field.", "It will gain {n:,} contexts and fields.", gained)
        said.append(text.format(n=gained))
    return said or [tr("No other unit would change.")]
