"""How the window names what a decision comes to."""

from tmclean_gui.ui.translation import tr
from tmclean_gui.workspace.decision import Outcome


def outcome_name(outcome: Outcome | None) -> str:
    """None stands for a decision that was taken back."""
    return {
        Outcome.EDITED: tr("Edited"),
        Outcome.FIXED: tr("Fixed"),
        Outcome.SPLIT: tr("Split"),
        Outcome.JOINED: tr("Joined"),
        Outcome.REJECTED: tr("Rejected"),
        None: tr("Restored"),
    }[outcome]
